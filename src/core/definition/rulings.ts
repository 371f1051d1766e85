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

export type HouseNumber = Amount | Names

interface Amount {
  label: string
  /** The default. A list, such as a damage map, is written `1/1/2`. */
  value: number | readonly number[]
  min: number
  max: number
}

/** Names for something that is counted, such as range brackets, written `Close/Near`. */
interface Names {
  label: string
  names: readonly string[]
}

export interface Reading {
  id: string
  text: string
}

export type Rulings = Readonly<Record<string, Ruling>>

/** The reading in force: the chosen one if the ruling has it, else the default. */
export function chosenReading(ruling: Ruling, chosen: string | undefined): Reading {
  return ruling.readings.find(({ id }) => id === chosen) ?? ruling.readings[0]
}

export function isHouseRule(ruling: Ruling): boolean {
  return ruling.readings.length > 1 || ruling.numbers !== undefined
}

export function listHouseRules(rulings: Rulings): [string, Ruling][] {
  return Object.entries(rulings).filter(([, ruling]) => isHouseRule(ruling))
}

const LONGEST_LIST = 30

const LONGEST_NAME = 20
const NAME = new RegExp(String.raw`^\p{L}[\p{L}\p{M}\p{N} '’-]{0,${LONGEST_NAME - 1}}$`, 'u')

function tidiedNames(typed: string): string | undefined {
  const names = typed.split(/[,/]/).map((name) => name.trim().replace(/\s+/g, ' '))
  const different = new Set(names.map((name) => name.toLowerCase().replace(/[ -]/g, '')))
  const fits =
    names.length <= LONGEST_LIST &&
    different.size === names.length &&
    names.every((name) => NAME.test(name))
  return fits ? names.join('/') : undefined
}

function tidied(number: HouseNumber, typed: string): string | undefined {
  if ('names' in number) return tidiedNames(typed)
  const { value, min, max } = number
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
  if ('names' in number)
    throw new Refusal(
      `${number.label} takes different names, parted by slashes, not ${quoted(typed)}. Each starts with a letter and has at most ${LONGEST_NAME}.`,
    )
  const what =
    typeof number.value === 'number' ? 'a whole number' : `up to ${LONGEST_LIST} whole numbers`
  throw new Refusal(
    `${number.label} takes ${what} from ${number.min} to ${number.max}, not ${quoted(typed)}.`,
  )
}

/** The figure in force, as text: the chosen one if it fits, else the default. */
export function houseNumberText(number: HouseNumber, chosen: string | undefined): string {
  return (
    tidied(number, chosen ?? '') ??
    ['names' in number ? number.names : number.value].flat().join('/')
  )
}
