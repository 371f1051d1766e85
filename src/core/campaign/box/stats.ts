/** Finds how far a stat line runs that follows a name with no brackets round it. */
import type { Context } from './context'
import { isJoiner, type Scanner } from './scanner'
import type { Token } from './tokens'

/** A stat line has no more phrases than this, and a phrase no more tokens. */
const LONGEST = 60
/** A weapon may take this many phrases before it can be read. */
const WEAPON_PHRASES = 3

/** A number before one of these is a stat, as in `with 50 HP`, and no count. `+10 HP` is no total. */
const HEALTH = /^(?:hp|health|armou?r)$/

const endsPhrase = (token?: Token) => !token || token.key === ',' || token.key === ';'

export function nextComma(tokens: readonly Token[], start: number): number {
  let end = start
  while (!endsPhrase(tokens[end])) end++
  return end
}

/** Whether a joiner and another force start here. The plus of `Dodge 3+d6` joins nothing. */
function joinsForce(scanner: Scanner, index: number): boolean {
  const found = scanner.phrase(index, 'after')
  if (!isJoiner(found) || found.means.joins === 'colon') return false
  const { tokens } = scanner
  return scanner.isCount(scanner.phrase(found.end, 'before'))
    ? tokens[found.end]?.from !== tokens[index]?.to
    : scanner.nameEnd(found.end) > found.end
}

function phraseEnd(scanner: Scanner, start: number): number {
  let end = start
  while (end < start + LONGEST && !endsPhrase(scanner.tokens[end]) && !joinsForce(scanner, end))
    end++
  return end
}

/** Whether a phrase is a force or its details, although a stat line might take it too. */
function isNoStat({ names }: Context, scanner: Scanner, start: number, isFirst: boolean): boolean {
  const { tokens } = scanner
  if (tokens[start]?.kind === 'bracket' || scanner.standsAlone(start)) return true
  if (tokens[start]?.kind === 'figure' && HEALTH.test(tokens[start + 1]?.key ?? ''))
    return scanner.startsForce(start) || /^(?:\+|plus)$/.test(tokens[start - 1]?.key ?? '')
  const end = scanner.wordsEnd(start)
  if (scanner.isCount(scanner.phrase(start, 'before')) || scanner.nameEnd(start) >= end) return true
  // In `ganger, sniper`, the sniper is someone in the roster rather than a gun.
  return isFirst && tokens[end]?.kind !== 'figure' && names.fitting(tokens.slice(start, end)).isSure
}

/** The end of the most phrases that the system reads as a stat line, or `start` if it reads none. */
export function statsEnd(context: Context, scanner: Scanner, start: number): number {
  let [longest, from, unread] = [start, start, 0]
  for (let count = 0; count < LONGEST && unread < WEAPON_PHRASES; count++) {
    if (from === scanner.tokens.length || isNoStat(context, scanner, from, count === 0)) break
    const end = phraseEnd(scanner, from)
    // Details may follow the last stat, as in `HP 90 at long`.
    let cut = Math.min(from + 1, end)
    while (cut < end && !scanner.standsAlone(cut)) cut++
    const read = [end, cut].find((to) => to > from && context.isStats(scanner.text(start, to)))
    longest = read ?? longest
    unread = read ? 0 : unread + 1
    if (scanner.tokens[end]?.key !== ',' || (read ?? end) < end) break
    from = end + 1
  }
  return longest
}
