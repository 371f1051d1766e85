/** Makes a character, a vehicle or a boss of what a stat line says. */
import type { Values } from '../../../definition/stats'
import type { Armory, Parsed, Vocabulary } from '../../../definition/vocabulary'
import { oncePer } from '../../../memo'
import { parseStatLine, readSheet, withArmory, type Grammar } from '../../../text/grammar'
import type { Statements, StatLine } from '../../../text/parser'
import { matchKey } from '../../../text/phrases'
import { firstFault, newProblem } from '../../../text/problems'
import { quoted } from '../../../words'
import { checkProfile, USUAL_CHASSIS } from './profiles'
import type {
  Character,
  Chassis,
  Failure,
  Flight,
  Gear,
  Profile,
  Stats,
  Talent,
  Vehicle,
} from './schema'
import { TALENTS } from './talents'
import { SHEET_STATS, vocabularyWith } from './vocabulary'

export interface Options {
  /** The name, where it is not in the text. Otherwise the text starts with it, if it has one. */
  name?: string
  talents?: readonly Talent[]
  armory?: Armory
  /** What is known besides the text, such as from a spreadsheet's other cells. */
  given?: Values
}

/** The values that Run & Gun's vocabulary gives. */
type Stated = Partial<
  Stats &
    Chassis &
    Flight &
    Pick<Character, 'level' | 'dropSpeed'> & {
      fails: string
      vehicle: true
      flying: true
      hovers: true
    }
>

const LISTED = SHEET_STATS.filter(({ kind }) => kind !== 'word').map(({ key }) => key)
const CHASSIS = Object.keys(USUAL_CHASSIS)
const VEHICLE = ['vehicle', ...CHASSIS]
const FLIGHT = ['flying', 'pattern', 'strikes', 'length']

const hasAny = (values: Stated, keys: string[]) => keys.some((key) => key in values)

function only(values: Values, keys: string[]): Stated {
  const kept: Values = {}
  for (const key of keys) if (values[key] !== undefined) kept[key] = values[key]
  return kept
}

function toCharacter({ name, values, ranked, gear }: Statements<Gear>): Character {
  const { level = 'fodder', dropSpeed = null }: Stated = values
  return {
    kind: 'character',
    name,
    level,
    listed: only(values, LISTED),
    talents: ranked,
    weapons: gear.filter((one) => one.kind === 'weapon'),
    items: gear.filter((one) => one.kind === 'item'),
    flight: null,
    dropSpeed,
  }
}

function toVehicle(stated: Statements<Gear>): Vehicle {
  const chassis = Object.assign({ ...USUAL_CHASSIS }, only(stated.values, CHASSIS))
  return { ...toCharacter(stated), kind: 'vehicle', chassis }
}

/** What stands before a boss's first section holds for all of them, but for its Super Massive bulk. */
function toSection(whole: Statements<Gear>, section: Statements<Gear>): Vehicle {
  const { bulk = 'massive' }: Stated = whole.values
  const inherited = { bulk: bulk === 'super-massive' ? 'massive' : bulk }
  return toVehicle({
    ...section,
    values: Object.assign({}, whole.values, inherited, section.values, { dropSpeed: null }),
    ranked: [...whole.ranked, ...section.ranked],
    gear: [...whole.gear, ...section.gear],
  })
}

function toFlight({ pattern, hovers, strikes = [1], length }: Stated): Flight {
  return {
    pattern: pattern ?? (hovers ? 'hover-every' : 'strafe'),
    length: length ?? Math.max(1, ...strikes),
    strikes,
  }
}

/** Unless it says otherwise, a boss fails with a section named Core, or else with all. */
function readFailure(text: string | undefined, sections: Vehicle[]): Failure | undefined {
  const wanted = matchKey(text ?? 'core')
  const section = sections.findIndex(({ name }) => matchKey(name) === wanted)
  if (section >= 0) return { when: 'core', section }
  if (text === undefined || sections.length === 0 || /^all\b/i.test(text)) return { when: 'all' }
  const [, count] = /^any (\d{1,6})\b/i.exec(text) ?? []
  return count ? { when: 'any', count: Number(count) } : undefined
}

function statedKeys({ values }: Statements<Gear>, sheet: Character | Vehicle): string[] {
  const keys = Object.keys(values)
  if ('dodge' in values) keys.push('dodgeDie')
  if ('drive' in values) keys.push('driveDie')
  if (sheet.flight) keys.push('flight')
  for (const list of ['weapons', 'items', 'talents'] as const)
    if (sheet[list].length > 0) keys.push(list)
  return keys
}

function toProfile(vocabulary: Vocabulary, line: StatLine<Gear>): Parsed<Profile> {
  const { whole, sections: parts } = line
  const [name, problems] = [whole.name || 'Unnamed', [...line.problems]]
  const firstWith = (...keys: string[]) =>
    [whole, ...parts].find(({ values }) => hasAny(values, keys))
  const flown = firstWith(...FLIGHT)
  const flight = flown ? toFlight(flown.values) : null
  const failing = firstWith('fails')
  if (parts.length === 0 && !failing) {
    const sheet = hasAny(whole.values, VEHICLE) ? toVehicle(whole) : toCharacter(whole)
    Object.assign(sheet, { name, flight })
    return { sheet, problems, stated: statedKeys(whole, sheet) }
  }

  const sections = parts.map((section) => toSection(whole, section))
  const { dropSpeed = null }: Stated = firstWith('dropSpeed')?.values ?? {}
  const { fails: typed }: Stated = failing?.values ?? {}
  const fails = readFailure(typed, sections)
  if (!fails && failing?.phrases.fails) {
    const fault = `A boss fails with one of its sections, “any 2” or “all”, and it has no section ${quoted(typed ?? '')}.`
    problems.push(newProblem(vocabulary, failing.phrases.fails, fault))
    problems.sort((one, other) => one.from - other.from)
  }
  return {
    sheet: { kind: 'boss', name, flight, dropSpeed, sections, fails: fails ?? { when: 'all' } },
    problems,
  }
}

/** It refuses a profile that was understood but cannot fight. */
export const fighterGrammar = oncePer((talents: readonly Talent[]): Grammar<Profile, Gear> => {
  const vocabulary = vocabularyWith(talents)
  return {
    vocabulary,
    build(line) {
      const parsed = toProfile(vocabulary, line)
      if (!firstFault(parsed.problems)) checkProfile(parsed.sheet)
      return parsed
    },
  }
})

export const readFighter = (
  text: string,
  { name, talents = TALENTS, armory = [], given }: Options,
) => readSheet(withArmory(fighterGrammar(talents), armory), text, name, given)

/** Takes a profile that cannot fight yet, as a builder must. */
export function readProfile(text: string, { name, talents = TALENTS, armory = [] }: Options = {}) {
  const { vocabulary } = withArmory(fighterGrammar(talents), armory)
  return toProfile(vocabulary, parseStatLine(vocabulary, text, name))
}
