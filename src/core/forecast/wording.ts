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

/** The longest fights share one bar, for as long as it stays under this. */
const TAIL = 0.01

/** Stalemates have a bar of their own, which is marked. */
export function roundBars({ rounds, stalemates }: Forecast): Bar[] {
  const all = rounds.map(({ rounds: length, win, loss, draw }) => ({
    label: `${length}`,
    value: win + loss + draw,
  }))
  const bars = all.slice(0, all.findLastIndex(({ value }) => value > 0) + 1)
  for (;;) {
    const [before, last] = bars.slice(-2)
    if (!before || !last || before.value + last.value >= TAIL) break
    bars.splice(-2, 2, { label: `${before.label}+`, value: before.value + last.value })
  }
  return stalemates > 0 ? [...bars, { label: 'No end', value: stalemates, marked: true }] : bars
}
