/** Reads the options that a system adds to `rangefinder odds`. */
import { fullRules } from '../definition/house-rules'
import { readHouseNumber, type Rulings } from '../definition/rulings'
import { Refusal } from '../refusal'
import { matchKey } from '../text/phrases'
import { listed, quoted } from '../words'
import type { Flag, Question } from './odds'

/** Every system has it among its flags, and `createDuel` reads it. */
export const houseRulesFlag = (example: string): Flag => ({
  name: 'house-rules',
  value: 'list',
  text: `such as ${example}`,
})

export const textFlag = ({ flags }: Question, name: string) => flags?.[name]?.toString()

export function numberFlag(question: Question, name: string, most: number): number {
  const text = textFlag(question, name) ?? '0'
  if (/^\d+$/.test(text) && Number(text) <= most) return Number(text)
  throw new Refusal(`--${name} takes a whole number from 0 to ${most}, not ${quoted(text)}.`)
}

const findWord = <Word extends string>(words: readonly Word[], typed: string) =>
  words.find((word) => matchKey(word) === matchKey(typed))

export function wordFlag<Word extends string>(
  question: Question,
  name: string,
  words: readonly Word[],
): Word | undefined {
  const typed = textFlag(question, name)
  if (typed === undefined) return undefined
  const word = findWord(words, typed)
  if (word) return word
  throw new Refusal(`--${name} takes ${listed(words, 'or')}, not ${quoted(typed)}.`)
}

/** Reads `jams=off` or `rifleShots=8`. */
function readHouseRule(rulings: Rulings, pair: string): [id: string, value: string] {
  const [name = '', value = ''] = pair.split('=').map((piece) => piece.trim())
  const ids = Object.keys(fullRules(rulings))
  const id = findWord(ids, name)
  if (!id) throw new Refusal(`There is no house rule ${quoted(name)}. There are ${listed(ids)}.`)
  const number = Object.values(rulings).find(({ numbers }) => numbers?.[id])?.numbers?.[id]
  if (number) return [id, readHouseNumber(number, value)]
  const readings = rulings[id]?.readings.map((reading) => reading.id) ?? []
  const reading = findWord(readings, value)
  if (reading) return [id, reading]
  throw new Refusal(`The house rule ${id} takes ${listed(readings, 'or')}, not ${quoted(value)}.`)
}

/** The campaign's house rules, with those of the flag on top. */
export function askedRules(rulings: Rulings, question: Question): Record<string, string> {
  const pairs = (textFlag(question, 'house-rules') ?? '').split(',').filter((pair) => pair.trim())
  const typed = pairs.map((pair) => readHouseRule(rulings, pair))
  return { ...question.rules, ...Object.fromEntries(typed) }
}
