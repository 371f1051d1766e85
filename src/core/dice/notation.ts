/** Reading, writing and rolling dice notation. */
import { LIMITS } from '../limits'
import { Refusal } from '../refusal'
import { plain, withCommas } from '../words'
import { withinFrame } from './budget'
import type { Dice } from './dice'
import { limitedDice, rollDiceTerm, scoreBounds } from './dice-term'
import { ofRoll } from './distribution'
import { operate, parseRoll, unreadable } from './syntax'
import type { DiceTerm, Pool, Product, Roll, Term } from './syntax'

export { hasDice, type Pool, type Roll } from './syntax'

/** What the most dice of the largest size make. No product may make more. */
const LARGEST_TOTAL = LIMITS.diceInRoll * LIMITS.number
const TOO_LARGE = `totals go up to ${withCommas(LARGEST_TOTAL)}`

/** What a virtual tabletop has its players type before their dice. */
const CHAT_COMMAND = /^\s*\/(?:r|roll) /i

/** Reads `3d6+2`, `d%`, `(1d4+1)*2`, `4d6kh3`, `2d6!`, `5d10>=8`, `4dF`, `d66` or a whole number. */
export function readRoll(text: string): Roll {
  if (text.trim() === '') throw new Refusal('Type a number, or dice such as 2d6+1.')
  const roll = parseRoll(text.replace(CHAT_COMMAND, ''))
  checkProducts(roll, text)
  return roll
}

function checkProducts({ terms = [] }: Roll, text: string): void {
  for (const { term } of terms) {
    if (term.kind !== 'product') continue
    checkProducts(term.left, text)
    checkProducts(term.right, text)
    const { min, max } = bounds(term.right)
    if (term.operator === '/' && min <= 0 && max >= 0)
      throw unreadable(text, `it ${min === max ? 'divides' : 'could divide'} by zero`)
    if (termBounds(term).some((end) => Number.isFinite(end) && Math.abs(end) > LARGEST_TOTAL))
      throw unreadable(text, TOO_LARGE)
  }
}

/** `d6`, `19d10`. */
export function poolText(count: number, sides: DiceTerm['sides']): string {
  return `${count === 1 ? '' : count}d${sides}`
}

export function diceText({ count, sides, explodes, keep, target }: DiceTerm): string {
  return [
    // The zero tells the die of 66 sides from tens and units.
    sides === 66 || sides === 666
      ? poolText(count, sides).replace('d', 'd0')
      : poolText(count, sides),
    explodes ? '!' : '',
    keep ? `k${keep.end.charAt(0)}${keep.count}` : '',
    target === undefined ? '' : `>=${target}`,
  ].join('')
}

/** All of a sum but its bonus, in order. */
export function termsIn({ pools, terms = [] }: Roll): NonNullable<Roll['terms']> {
  const asTerm = ({ count, sides }: Pool) =>
    ({ sign: count < 0 ? -1 : 1, term: { kind: 'dice', count: Math.abs(count), sides } }) as const
  return [...pools.map(asTerm), ...terms]
}

/** `spell` words each lot of dice, in the order in which they are rolled, and `gap` goes around signs. */
export function writeRoll(roll: Roll, spell: (dice: DiceTerm) => string, gap = ''): string {
  const joined = (mark: string, text: string) => `${gap}${mark}${gap}${text}`
  function side(inner: Roll, isRight: boolean): string {
    const text = writeRoll(inner, spell, gap)
    const terms = termsIn(inner)
    const isSum = terms.length + Number(inner.bonus !== 0) > 1 || text.startsWith('-')
    return isSum || (isRight && terms[0]?.term.kind === 'product') ? `(${text})` : text
  }
  const productText = ({ operator, left, right }: Product) =>
    side(left, false) + joined(operator, side(right, true))

  const parts = termsIn(roll).map(({ sign, term }) =>
    joined(sign < 0 ? '-' : '+', term.kind === 'dice' ? spell(term) : productText(term)),
  )
  if (roll.bonus !== 0 || parts.length === 0)
    parts.push(joined(roll.bonus < 0 ? '-' : '+', `${Math.abs(roll.bonus)}`))
  return parts.join('').replace(/^ ?(?:\+ ?)?/, '')
}

export const rollText = (roll: Roll) => writeRoll(roll, diceText)

/** One die that makes each total from the lowest to the highest. */
export const flatDice = (lowest: number, highest: number) =>
  rollText({ pools: [{ count: 1, sides: highest - lowest + 1 }], bonus: lowest - 1 })

export function rollFromPools(...pools: Pool[]): Roll {
  return { pools, bonus: 0 }
}

function termBounds(term: Term): number[] {
  if (term.kind === 'dice')
    return scoreBounds(term).map((end) => end * (term.keep?.count ?? term.count))
  const [left, right] = [bounds(term.left), bounds(term.right)]
  // A divisor that explodes is only ever very large. Nothing times Infinity is still nothing.
  const finite = (end: number) =>
    term.operator === '/' && !Number.isFinite(end) ? Math.sign(end) * Number.MAX_VALUE : end
  return [left.min, left.max].flatMap((one) =>
    [right.min, right.max].map((other) => operate(term.operator, one, finite(other)) || 0),
  )
}

/** The lowest and highest total. Exploding dice make one of them infinite. */
export function bounds(roll: Roll): { min: number; max: number } {
  let [min, max] = [roll.bonus, roll.bonus]
  for (const { sign, term } of termsIn(roll)) {
    const ends = termBounds(term).map((end) => sign * end)
    min += Math.min(...ends)
    max += Math.max(...ends)
  }
  return { min, max }
}

/** `2 to 12`, `7`, or `2 or more` where dice explode. */
export function boundsText({ min, max }: { min: number; max: number }, write = plain): string {
  if (max === Infinity) return min === -Infinity ? 'any total' : `${write(min)} or more`
  if (min === -Infinity) return `${write(max)} or less`
  return min === max ? write(min) : `${write(min)} to ${write(max)}`
}

/** Works a roll out from what `roller` gives for each lot of dice, from left to right. */
export function evaluate(roll: Roll, roller: (dice: DiceTerm, sign: number) => number): number {
  return termsIn(roll).reduce((total, { sign, term }) => {
    if (term.kind === 'dice') return total + sign * roller(term, sign)
    const value = operate(term.operator, evaluate(term.left, roller), evaluate(term.right, roller))
    if (Math.abs(value) > LARGEST_TOTAL) throw new Refusal(`This roll is too high: ${TOO_LARGE}.`)
    return total + sign * value
  }, roll.bonus)
}

export function rollTotal(dice: Dice, roll: Roll): number {
  if (roll.terms) {
    const limited = limitedDice(dice)
    return evaluate(roll, (term) => rollDiceTerm(limited, term).total)
  }
  return roll.pools.reduce(
    (total, { count, sides }) => total + Math.sign(count) * dice.roll(Math.abs(count), sides),
    roll.bonus,
  )
}

/**
 * Gives a function that narrows a span to the totals that a roll can make, or to nothing. A d66 or
 * `d10x10` leaves some out. Dice that are too many to work out are taken to leave none out.
 */
export function totalsWithin(
  roll: Roll,
): (from: number, to: number) => [number, number] | undefined {
  const { min, max } = bounds(roll)
  const totals = roll.terms && withinFrame((budget) => ofRoll(roll, budget))
  const isHole = (total: number) => totals?.chances[total - totals.min] === 0
  return (first, last) => {
    let [from, to] = [Math.max(first, min), Math.min(last, max)]
    while (from <= to && isHole(from)) from++
    while (from <= to && isHole(to)) to--
    return from <= to ? [from, to] : undefined
  }
}

/** A warning when the dice cannot make this total. */
export function impossibleTotal(roll: Roll, total: number): string | undefined {
  if (totalsWithin(roll)(total, total)) return undefined
  const ends = bounds(roll)
  const within = total > ends.min && total < ends.max
  return `${rollText(roll)} makes ${boundsText(ends)}, ${within ? 'but never' : 'not'} ${plain(total)}.`
}
