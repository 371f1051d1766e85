import { Refusal } from '../../../refusal'
import { readItem } from '../sheet/item-line'
import { readStatLine, type StatLine } from '../sheet/read-stat-line'
import type { Talent } from '../sheet/schema'

/**
 * What one line is, taken by itself. `faulty` says that it tries to be that and cannot be read.
 * `read` is the whole line as someone's stats, without a name.
 */
export type Sense = { faulty?: boolean; read?: StatLine } &
  /** `known` is a word of the rules, such as `Veteran`, that could also be a name. */
  (
    | { is: 'words'; known?: boolean }
    | { is: 'weapon'; name?: string }
    | { is: 'item'; name?: string; text: string }
    | { is: 'stats'; stats: string[]; named: boolean; section: boolean; armed?: boolean }
  )

const WORDS: Sense = { is: 'words' }
/** A type, then a range and dice, whether or not the words are right. */
const WEAPON =
  /^(?:([^,;]{1,200}):)?[^\d,;:]{1,40}[,;][^,;/]{0,40}\d[^,;/]{0,20}\/[^,;]*(?:[,;](.*))?$/
const LABEL = /^(?:weapons?|gear|equipment|items?)\b/i
/** A stat is followed by its value, where the name `Armor Trooper` or `Drive Unit 7` is not. */
const HAS_VALUE = /[:=,]|^(?:level|bulk|mobility|[gb]d|[hbf]p) |^\p{L}+ ?[-+d]?\d/iu

/** `armed` says that the line has nothing but one weapon, and perhaps words that are not known. */
function gearSense(text: string, faulty: boolean, armed: boolean): Sense | undefined {
  const weapon = WEAPON.exec(text)
  if (weapon && !LABEL.test(weapon[1] ?? '')) {
    const [, name, rest] = weapon
    if (rest === undefined || armed || (faulty && !rest.includes(','))) {
      return { is: 'weapon', name: name?.trim(), faulty }
    }
  }
  const [, name, does = text] = /^([^,;:(]{1,200})[:(] ?([^,;()]+)\)?$/.exec(text) ?? []
  try {
    if (readItem('', text)) return { is: 'item', text }
    if (name && !LABEL.test(name) && readItem('', does)) {
      return { is: 'item', name: name.trim(), text: does }
    }
  } catch (error) {
    // `Heals the wounded` is a sentence, not an item with bad dice.
    if (!(error instanceof Refusal)) throw error
  }
  return undefined
}

function statsSense(text: string, talents: readonly Talent[]): Sense {
  const read = readStatLine(text, { name: '', talents })
  const { profile, unknown } = read
  const section = /^section\b/i.test(text)
  if (profile.kind === 'boss') {
    return {
      is: 'stats',
      stats: [],
      named: !section && unknown.length > 0 && text.startsWith(unknown[0] ?? ''),
      section,
      read,
    }
  }
  const stats = Object.keys(profile.listed)
  const strong =
    stats.length + profile.weapons.length + profile.items.length > 0 || profile.dropSpeed !== null
  const weak =
    profile.talents.length > 0 ||
    profile.level !== 'fodder' ||
    profile.kind === 'vehicle' ||
    profile.flight !== null
  const first = unknown[0]
  const named = first !== undefined && text.startsWith(first)
  if (
    strong ||
    (weak && !named && /[\d:,]|^level /i.test(text)) ||
    /^(?:talents? ?:.|level:? fodder)/i.test(text)
  ) {
    const armed = !weak && stats.length + profile.items.length === 0 && profile.weapons.length === 1
    return { is: 'stats', stats, named, section, armed, read }
  }
  return { is: 'words', known: weak && unknown.length === 0 }
}

export function senseOf(text: string, talents: readonly Talent[]): Sense {
  let sense: Sense
  try {
    sense = statsSense(text, talents)
    // In `Sniper: Gd d12`, the first stat hides behind the name.
    const [, name, rest] = /^([^,;:]{1,60}): ?(.+)$/.exec(text) ?? []
    if (name && rest && sense.is === 'words' && !/^(?:notes?|name|tags?)$/i.test(name)) {
      const inner = statsSense(rest, talents)
      if (inner.is === 'stats' && inner.stats.length > 0)
        sense = { ...inner, named: true, read: undefined }
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    sense = HAS_VALUE.test(text)
      ? { is: 'stats', stats: [], named: text.includes(','), section: false, faulty: true }
      : WORDS
  }
  return (
    gearSense(text, sense.faulty === true, sense.is === 'stats' && sense.armed === true) ?? sense
  )
}
