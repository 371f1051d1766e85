/** What the screen and the terminal both say of a forecast. */
import type { Bar } from '../odds/bars'
import type { Forecast, MemberForecast } from './summary'

export function marginText({ marginOfError }: Forecast): string {
  const points = marginOfError * 100
  // Rounded up, so that it never claims more than is known.
  return `± ${points >= 3 ? Math.ceil(points) : (Math.ceil(points * 10) / 10).toFixed(1)}`
}

export function memberName({ name, size }: MemberForecast): string {
  return size > 1 ? `${name} ×${size}` : name
}

/** The ways that the party fails to win, of those that came up. */
export function sideNotes(forecast: Forecast): { name: string; chance: number }[] {
  return [
    { name: 'Party loses', chance: forecast.partyLoses },
    { name: 'Both sides fall', chance: forecast.draws },
    { name: `Stalemate at ${forecast.roundCap} rounds`, chance: forecast.stalemates },
  ].filter(({ chance }) => chance > 0)
}

/** Stalemates have a bar of their own, which is marked. */
export function roundBars({ rounds, stalemates, roundCap }: Forecast): Bar[] {
  const bars = rounds.map(({ rounds: length, win, loss, draw }) => ({
    label: `${length}`,
    value: win + loss + draw,
  }))
  const ended = bars.slice(0, bars.findLastIndex(({ value }) => value > 0) + 1)
  return stalemates > 0
    ? [...ended, { label: `${roundCap}+`, value: stalemates, marked: true }]
    : ended
}
