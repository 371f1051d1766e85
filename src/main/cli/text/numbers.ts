import { withCommas } from '@core/words'
import { InvalidArgumentError } from 'commander'

/** A parser for an option that takes a whole number. `what` starts the complaint. */
export function wholeNumber(what: string, least: number, most: number): (text: string) => number {
  return (text) => {
    const value = /^[+-]?\d+$/.test(text.trim()) ? Number(text) : NaN
    if (value >= least && value <= most) return value
    throw new InvalidArgumentError(
      `${what} is a whole number from ${withCommas(least)} to ${withCommas(most)}.`,
    )
  }
}

export const readSeed = wholeNumber('A seed', Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER)
