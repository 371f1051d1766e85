import { Refusal } from '../refusal'
import { quoted } from '../words'

/** A reading of ours, where a rule text is silent or unclear. */
export interface Ruling {
  title: string
  /** The first is the default. A ruling with several is a house rule that a campaign can set. */
  readings: readonly [Reading, ...Reading[]]
  /** Its figures, which a campaign can change. Each is kept in `rules` under its own id. */
  numbers?: Readonly<Record<string, HouseNumber>>
  /** The game itself offers this choice, so it is not labelled as ours. */
  printed?: boolean
  /** Whether it has any bearing under a campaign's other choices. If not, it is not listed. */
  when?(rules: Readonly<Record<string, string>>): boolean
}

export interface HouseNumber {
  label: string
  /** The default. A list, such as a damage map, is written `1/1/2`. */
  value: number | readonly number[]
  min: number
  max: number
}

export interface Reading {
  id: string
  text: string
}

export type Rulings = Readonly<Record<string, Ruling>>

/** The reading in force: the chosen one if the ruling has it, else the default. */
export function readingOf(ruling: Ruling, chosen: string | undefined): Reading {
  return ruling.readings.find(({ id }) => id === chosen) ?? ruling.readings[0]
}

export function isHouseRule(ruling: Ruling): boolean {
  return ruling.readings.length > 1 || ruling.numbers !== undefined
}

export function houseRulesOf(rulings: Rulings): [string, Ruling][] {
  return Object.entries(rulings).filter(([, ruling]) => isHouseRule(ruling))
}

const LONGEST_LIST = 30

function tidied({ value, min, max }: HouseNumber, typed: string): string | undefined {
  const pieces = typed
    .replace(/−/g, '-')
    .split(/[\s,/]+/)
    .filter(Boolean)
  const fits =
    pieces.length > 0 &&
    pieces.length <= (typeof value === 'number' ? 1 : LONGEST_LIST) &&
    pieces.every((piece) => /^[+-]?\d+$/.test(piece) && +piece >= min && +piece <= max)
  return fits ? pieces.map(Number).join('/') : undefined
}

/** What was typed for a house rule's figure, as it is stored. */
export function readHouseNumber(number: HouseNumber, typed: string): string {
  const text = tidied(number, typed)
  if (text !== undefined) return text
  const what =
    typeof number.value === 'number' ? 'a whole number' : `up to ${LONGEST_LIST} whole numbers`
  throw new Refusal(
    `${number.label} takes ${what} from ${number.min} to ${number.max}, not ${quoted(typed)}.`,
  )
}

/** The figure in force, as text: the chosen one if it fits, else the default. */
export function houseNumberText(number: HouseNumber, chosen: string | undefined): string {
  return tidied(number, chosen ?? '') ?? [number.value].flat().join('/')
}
