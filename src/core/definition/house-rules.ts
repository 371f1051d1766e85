/** House rules, as rules read them. */
import { remembering } from '../remember'
import type { Rules } from './game'
import {
  houseNumberText,
  listHouseRules,
  chosenReading,
  type Ruling,
  type Rulings,
} from './rulings'

type NumbersIn<R> = R extends { numbers: infer N } ? N : never
type AnyKey<N> = N extends unknown ? keyof N : never
type NumberValue<N, Id> =
  N extends Record<Id & string, { value: infer V }>
    ? V extends number
      ? number
      : number[]
    : N extends Record<Id & string, { names: unknown }>
      ? string[]
      : never

/** Each ruling's reading and each figure, by its id. */
export type Settings<R extends Rulings> = { [Id in keyof R]: R[Id]['readings'][number]['id'] } & {
  [Id in AnyKey<NumbersIn<R[keyof R]>>]: NumberValue<NumbersIn<R[keyof R]>, Id>
}

/** A ruling with several readings, each under its id. The first is the default. */
export function houseRule<Id extends string, const N extends Ruling['numbers'] = undefined>(
  title: string,
  texts: Record<Id, string>,
  numbers?: N,
) {
  type Reading = { id: Id; text: string }
  const readings = Object.entries(texts).map(([id, text]) => ({ id, text }))
  return { title, readings: readings as [Reading, ...Reading[]], numbers: numbers as NoInfer<N> }
}

/** A ruling with one reading, and any figures that a campaign can change. */
export function settled<const N extends Ruling['numbers'] = undefined>(
  title: string,
  text: string,
  numbers?: N,
) {
  return houseRule<'ours', N>(title, { ours: text }, numbers)
}

/** A figure of ours that a campaign can change. */
export function houseNumber(label: string, value: number, min: number, max: number) {
  return { label, value, min, max }
}

/** Every house rule and figure, at the campaign's choice or else its default. */
export function fullRules(rulings: Rulings, chosen: Rules = {}): Record<string, string> {
  const rules: Record<string, string> = {}
  for (const [id, ruling] of listHouseRules(rulings)) {
    if (ruling.readings.length > 1) rules[id] = chosenReading(ruling, chosen[id]).id
    for (const [key, number] of Object.entries(ruling.numbers ?? {}))
      rules[key] = houseNumberText(number, chosen[key])
  }
  return rules
}

/** Gives a reader of `fight.rules`. It works each set of rules out once. */
export function settingsReader<const R extends Rulings>(rulings: R): (rules: Rules) => Settings<R> {
  return remembering((rules: Rules) => {
    const entries = Object.entries(rulings).flatMap(([id, ruling]) => [
      [id, chosenReading(ruling, rules[id]).id],
      ...Object.entries(ruling.numbers ?? {}).map(([key, number]) => {
        const list = houseNumberText(number, rules[key]).split('/')
        if ('names' in number) return [key, list]
        return [key, typeof number.value === 'number' ? Number(list[0]) : list.map(Number)]
      }),
    ])
    return Object.fromEntries(entries) as Settings<R>
  })
}
