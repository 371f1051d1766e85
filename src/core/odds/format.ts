/** Chances, totals and means as the screen and the terminal print them. */
import { plain, withCommas } from '../words'

/** `83%`. Only what is certain shows as 100%, and only what is impossible as 0%. */
export function percent(chance: number, decimals = 0): string {
  const step = 10 ** -decimals
  const value = chance * 100
  if (chance <= 0) return '0%'
  if (chance >= 1) return '100%'
  if (value < step) return `<${step.toFixed(decimals)}%`
  if (value > 100 - step) return `>${(100 - step).toFixed(decimals)}%`
  return `${value.toFixed(decimals)}%`
}

/** A total, with commas and a true minus sign. */
export function whole(value: number): string {
  return Math.abs(value) < 10_000 ? plain(value) : withCommas(value).replace('-', '−')
}

/** A mean, to one decimal while that still tells something. */
export function average(value: number): string {
  if (value > 0 && value < 0.1) return '<0.1'
  if (Math.abs(value) >= 1000) return whole(Math.round(value))
  return plain(Number(value.toFixed(1)))
}

/** `83% to hit · 27.2 damage · 12% to drop`. */
export function oddsText(odds: {
  hitChance: number
  meanDamage?: number | undefined
  dropChance: number
}): string {
  const damage = odds.meanDamage === undefined ? [] : [`${average(odds.meanDamage)} damage`]
  return [
    `${percent(odds.hitChance)} to hit`,
    ...damage,
    `${percent(odds.dropChance)} to drop`,
  ].join(' · ')
}
