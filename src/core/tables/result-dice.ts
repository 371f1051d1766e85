/** Dice in a row's text. Those that say how many are rolled with the row, and a weapon's are not. */
import type { Dice } from '../dice/dice'
import { hasDice, readRoll, rollTotal, type Roll } from '../dice/notation'
import { diceLength } from '../dice/tokens'
import { reply } from '../refusal'

/** A link or quoted words, which are passed over, or else a place where dice could start. */
const STOPS =
  /\[\[[^[\]]*\]\]|"[^"]{0,200}"|“[^“”]*”|(?<![\p{L}\d.*/+-])(?<lead>[+x×-]?)(?=[\d(dwкд])(?!\([^()]*\)(?! ?[x×*/]))/giu

const oneOf = (words: string) => new RegExp(`^(?:${words.replaceAll(' ', '|')})$`, 'i')

/** Before dice that belong to a thing, or that someone is told to roll. */
const NAMES_DICE = oneOf(
  'a an the heals? healing restores? deals? dealing does doing (?:re)?rolls? rolling damage dmg die dice',
)
/** After dice that count nothing here and now. */
const NO_NOUN = oneOf(
  'die dice tables? rolls? per each every and or at to in on for with vs against',
)
const HARM = oneOf('damage dmg payload piercing slashing bludgeoning lethal')
const SUFFERS = oneOf('takes? taking suffers? loses?')
const LEADS_TO_COUNT = oneOf('and or with of by for in plus finds? gains? gets? takes? loses?')
/** Before dice that end their phrase, as in `Guards (2d6)` and `Number: 1d4`. */
const COUNTED = oneOf('[a-z]*[a-rt-z]s count number qty quantity amount')

/** Whether these dice say how many of something there are, going by the words around them. */
function isCount(before: string, notation: string, after: string): boolean {
  const [, previous = '', mark = ''] = /(\p{L}+)([ :(]*)[+-]?$/u.exec(before) ?? []
  const [, next, second = ''] = /^%?[ -](\p{L}+)(?: (\p{L}+))?/u.exec(after) ?? []
  if (NAMES_DICE.test(previous)) return false
  if (/(?:[$€£¥×]|\bx) ?$/.test(before)) return true
  if (next === undefined) {
    const isAlone = before === '' && /^\.?$/.test(after)
    return isAlone || /[x×*]/i.test(notation) || (/[:(]/.test(mark) && COUNTED.test(previous))
  }
  if (NO_NOUN.test(next)) return false
  if (HARM.test(next) || HARM.test(second)) return before === '' || SUFFERS.test(previous)
  // A stat line runs on from a name to its dice and the next name: `Gd d8 Dodge 1+d4`.
  const runsOn = mark === ' ' && !LEADS_TO_COUNT.test(previous)
  return !runsOn || (/^\(?\d+\p{L}/u.test(notation) && /^\p{Ll}/u.test(next))
}

export interface CountDice {
  start: number
  notation: string
  roll: Roll
}

/** Enough on either side of some dice to hold the words that matter. */
const CONTEXT = 40

export function countDice(text: string): CountDice[] {
  const found: CountDice[] = []
  let readTo = 0
  for (const { index, groups } of text.matchAll(STOPS)) {
    if (groups?.lead === undefined || index < readTo) continue
    const start = index + groups.lead.length
    readTo = start + diceLength(text, start)
    const notation = text.slice(start, readTo)
    const before = text.slice(Math.max(0, start - CONTEXT), start)
    if (!notation || !isCount(before, notation, text.slice(readTo, readTo + CONTEXT))) continue
    const roll = reply(() => readRoll(notation)).value
    if (roll && hasDice(roll)) found.push({ start, notation, roll })
  }
  return found
}

/** Turns `2d6 guards` into `7 guards`. `working` says what was rolled, as in `2d6 rolls 7`. */
export function rollResult(text: string, dice: Dice): { text: string; working: string[] } {
  const working: string[] = []
  let [rolled, copied] = ['', 0]
  for (const { start, notation, roll } of countDice(text)) {
    const count = Math.max(0, rollTotal(dice, roll))
    working.push(`${notation} rolls ${count}`)
    rolled += text.slice(copied, start) + count
    copied = start + notation.length
  }
  return { text: rolled + text.slice(copied), working }
}
