/** Tells Run & Gun's stat lines, weapons and items from names and notes in pasted text. */
import type { Reading } from '../../../definition/vocabulary'
import type { BlockFormat, LineKind } from '../../../import/line-kinds'
import { memoised } from '../../../memo'
import { Refusal, reply } from '../../../refusal'
import { newProblem } from '../../../text/grammar'
import { splitPhrases } from '../../../text/phrases'
import { firstFault } from '../../../text/problems'
import { readItem } from '../sheet/item-line'
import { checked, readFighter, readProfile, UNNAMED } from '../sheet/read-stat-line'
import type { Item, Profile, Talent, Weapon } from '../sheet/schema'
import { vocabularyWith } from '../sheet/vocabulary'
import { readWeaponPhrases } from '../sheet/weapon-line'

/** A type, then a range and dice, whether or not the words are right. */
const WEAPON =
  /^(?:([^,;]{1,200}):)?[^\d,;:]{1,40}[,;][^,;/]{0,40}\d[^,;/]{0,20}\/[^,;]*(?:[,;](.*))?$/
const LABEL = /^(?:weapons?|gear|equipment|items?)\b/i
/** A stat is followed by its value, where the name `Armor Trooper` or `Drive Unit 7` is not. */
const HAS_VALUE = /[:=,]|^(?:level|bulk|mobility|[gb]d|[hbf]p) |^\p{L}+ ?[-+d]?\d/iu
const WITHOUT_TALENTS = vocabularyWith([])

/** A weapon's line, and the remarks after it. One about ammo is a figure that must be right. */
function readLoneWeapon(text: string, name?: string): Reading<Weapon> {
  const phrases = splitPhrases(text, ',;')
  const remarks = new Set(phrases.slice(2).filter(({ text }) => !/\bammo\b|^\d/i.test(text)))
  const stats = phrases.filter((phrase) => !remarks.has(phrase))
  return {
    sheet: readWeaponPhrases(stats, name),
    problems: [...remarks].map((remark) => newProblem(WITHOUT_TALENTS, remark)),
  }
}

/** `Heals the wounded` is a sentence, not an item with bad dice. */
const itemDoing = (text: string) => reply(() => readItem('', text)).value

function itemLine(text: string): LineKind | undefined {
  const [, label = '', does = ''] = /^([^,;:(]{1,200})[:(] ?([^,;()]+)\)?$/.exec(text) ?? []
  const unnamed = itemDoing(text)
  const item = unnamed ?? (LABEL.test(label) ? undefined : itemDoing(does))
  if (!item) return undefined
  const read = (name?: string): Reading<Item> => {
    if (!name) throw new Refusal('An item needs a name on the line above it.')
    return { sheet: { ...item, name }, problems: [] }
  }
  return { is: 'gear', name: unnamed ? undefined : label.trim(), read }
}

/** Words such as `Veteran` or `Hardy`, which may as well be a name. */
const hasTraits = (sheet: Exclude<Profile, { kind: 'boss' }>) =>
  sheet.talents.length > 0 ||
  sheet.level !== 'fodder' ||
  sheet.kind === 'vehicle' ||
  sheet.flight !== null

/** Whether a line that starts like a weapon's is nothing more, be it right or wrong. */
function isOnlyWeapon({ sheet, problems }: Reading<Profile>, rest: string | undefined): boolean {
  if (sheet.kind === 'boss' && sheet.sections.length > 0) return false
  if (rest === undefined) return true
  if (firstFault(problems)) return !rest.includes(',')
  if (sheet.kind === 'boss' || hasTraits(sheet)) return false
  return Object.keys(sheet.listed).length + sheet.items.length === 0 && sheet.weapons.length === 1
}

function statsLine(text: string, { sheet, problems }: Reading<Profile>): LineKind {
  const stats = { is: 'stats' as const, keys: [], startsSection: false }
  if (firstFault(problems)) {
    const named = text.includes(',')
    return HAS_VALUE.test(text) ? { ...stats, named } : { is: 'words', known: false }
  }
  const named = problems[0]?.from === 0
  if (sheet.kind === 'boss') return { ...stats, named, startsSection: /^section\b/i.test(text) }
  const keys = Object.keys(sheet.listed)
  const isStats =
    keys.length + sheet.weapons.length + sheet.items.length > 0 ||
    sheet.dropSpeed !== null ||
    (hasTraits(sheet) && !named && /[\d:,]|^level /i.test(text)) ||
    /^(?:talents? ?:.|level:? fodder)/i.test(text)
  if (!isStats) return { is: 'words', known: hasTraits(sheet) && problems.length === 0 }
  const alone = (name: string) => checked({ sheet: { ...sheet, name }, problems })
  return {
    is: 'stats',
    keys,
    named,
    startsSection: false,
    alone: sheet.name === UNNAMED ? alone : undefined,
  }
}

export function classify(text: string, talents: readonly Talent[]): LineKind {
  const read = (words: string) => readProfile(words, { name: '', talents })
  const reading = read(text)
  const [isWeapon, title, rest] = WEAPON.exec(text) ?? []
  if (isWeapon && !LABEL.test(title ?? '') && isOnlyWeapon(reading, rest)) {
    return { is: 'gear', name: title?.trim(), read: (name) => readLoneWeapon(text, name) }
  }
  const kind = itemLine(text) ?? statsLine(text, reading)
  // In `Sniper: Gd d12`, the first stat hides behind the name.
  const [, name = '', behind] = /^([^,;:]{1,60}): ?(.+)$/.exec(text) ?? []
  if (kind.is !== 'words' || !behind || /^(?:notes?|name|tags?)$/i.test(name)) return kind
  const inner = read(behind)
  if (firstFault(inner.problems)) return statsLine(text, inner)
  const hidden = statsLine(behind, inner)
  return hidden.is === 'stats' && hidden.keys.length > 0
    ? { ...hidden, named: true, alone: undefined }
    : kind
}

/** Blocks with the same line share parts of their sheets, which are never changed in place. */
export const blockFormat = (talents: readonly Talent[]): BlockFormat => ({
  classify: memoised((text) => classify(text, talents)),
  read: (text, name) => readFighter(text, { name, talents }),
})
