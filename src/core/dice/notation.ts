import { LIMITS } from '../limits'
import { Refusal } from '../refusal'
import { plain, quoted, withCommas } from '../words'
import { checkDiceCount, type Dice } from './dice'

/** Some dice of one size. A negative count is subtracted. */
export interface Pool {
  count: number
  sides: number
}

export interface Roll {
  pools: Pool[]
  bonus: number
}

const TERM = /([+-]?)(?:(\d*)d(\d+|%)|(\d+))/y

/** Reads `3d6+2`, `d10 + d8`, `-2d6`, `d%` or a whole number. */
export function readRoll(text: string): Roll {
  const refuse = (why: string) => new Refusal(`Cannot read ${quoted(text.trim())}: ${why}.`)
  const tooLarge = () => refuse(`numbers go up to ${withCommas(LIMITS.number)}`)
  const spaced = text.trim().toLowerCase().replace(/[−–]/g, '-').replace(/\s+/g, ' ')
  const source = spaced.replace(/ ?([+-]) ?/g, '$1')
  if (source === '') throw new Refusal('Type a number, or dice such as 2d6+1.')

  const roll: Roll = { pools: [], bonus: 0 }
  let dice = 0
  for (let position = 0; position < source.length; position = TERM.lastIndex) {
    TERM.lastIndex = position
    const term = TERM.exec(source)
    if (!term || (position > 0 && !term[1])) throw refuse(whyUnreadable(source, position))
    const sign = term[1] === '-' ? -1 : 1
    const count = term[2] ? Number(term[2]) : 1
    const size = term[3] === '%' ? 100 : Number(term[3] ?? term[4])
    if (size > LIMITS.number) throw tooLarge()
    if (term[3] === undefined) {
      roll.bonus += sign * size
      if (Math.abs(roll.bonus) > LIMITS.number) throw tooLarge()
      continue
    }
    if (size === 0) throw refuse('a die needs at least one side')
    checkDiceCount((dice += count))
    if (count > 0) roll.pools.push({ count: sign * count, sides: size })
  }
  return roll
}

function whyUnreadable(source: string, position: number): string {
  const rest = source.slice(position)
  if (/^[+-]$/.test(rest)) return `a number or dice must follow the ${rest}`
  if (/^[+-]?\d*d$/.test(rest)) return 'the die needs a size, as in 2d6'
  if (/^[.,]\d/.test(rest)) return 'use whole numbers'
  if (/^ [\dd]/.test(rest)) return `put + or - before ${quoted(rest.trim())}`
  return position === 0
    ? 'type a number, or dice such as 2d6+1'
    : `${quoted(rest.trim())} is not a number or dice`
}

/** `d6`, `19d10`. */
export function poolText(count: number, sides: number): string {
  return `${count === 1 ? '' : count}d${sides}`
}

export function rollText({ pools, bonus }: Roll): string {
  const terms = pools.map(
    ({ count, sides }) => (count < 0 ? '-' : '+') + poolText(Math.abs(count), sides),
  )
  if (bonus !== 0 || terms.length === 0) terms.push(bonus < 0 ? `${bonus}` : `+${bonus}`)
  return terms.join('').replace(/^\+/, '')
}

export function rollFromPools(...pools: Pool[]): Roll {
  return { pools, bonus: 0 }
}

export function bounds({ pools, bonus }: Roll): { min: number; max: number } {
  let min = bonus
  let max = bonus
  for (const { count, sides } of pools) {
    min += Math.min(count, count * sides)
    max += Math.max(count, count * sides)
  }
  return { min, max }
}

export function rollTotal(dice: Dice, { pools, bonus }: Roll): number {
  return pools.reduce(
    (total, { count, sides }) => total + Math.sign(count) * dice.roll(Math.abs(count), sides),
    bonus,
  )
}

/** A warning when the dice cannot make this total. */
export function impossibleTotal(roll: Roll, total: number): string | undefined {
  const { min, max } = bounds(roll)
  if (total >= min && total <= max) return undefined
  return `${rollText(roll)} makes ${plain(min)} to ${plain(max)}, not ${plain(total)}.`
}
