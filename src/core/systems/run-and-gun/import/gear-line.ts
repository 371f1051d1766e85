/** Finds a weapon or an item that has a line of a paste to itself. */
import type { Parsed } from '../../../definition/vocabulary'
import type { GearLine } from '../../../import/line-kinds'
import { Refusal, reply } from '../../../refusal'
import { newProblem, type StatLine } from '../../../text/grammar'
import { splitPhrases } from '../../../text/phrases'
import { readItem } from '../sheet/item-line'
import type { Item, Weapon } from '../sheet/schema'
import { vocabularyWith } from '../sheet/vocabulary'
import { readWeaponPhrases } from '../sheet/weapon-line'

/** A type, then a range and dice, whether or not the words are right. */
const WEAPON =
  /^(?:([^,;]{1,200}):)?[^\d,;:]{1,40}[,;][^,;/]{0,40}\d[^,;/]{0,20}\/[^,;]*(?:[,;](.*))?$/
const LABEL = /^(?:weapons?|gear|equipment|items?)\b/i
const WITHOUT_TALENTS = vocabularyWith([])

/** A weapon's line, and the remarks after it. One about ammo is a figure that must be right. */
function readLoneWeapon(text: string, name?: string): Parsed<Weapon> {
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

function itemLine(text: string): GearLine | undefined {
  const [, label = '', does = ''] = /^([^,;:(]{1,200})[:(] ?([^,;()]+)\)?$/.exec(text) ?? []
  const unnamed = itemDoing(text)
  const item = unnamed ?? (LABEL.test(label) ? undefined : itemDoing(does))
  if (!item) return undefined
  const read = (name?: string): Parsed<Item> => {
    if (!name) throw new Refusal('An item needs a name on the line above it.')
    return { sheet: { ...item, name }, problems: [] }
  }
  return { is: 'gear', name: unnamed ? undefined : label.trim(), read }
}

export function gearLine(text: string, { roles }: StatLine<unknown>): GearLine | undefined {
  const [isWeapon, title, rest] = WEAPON.exec(text) ?? []
  // Anything known besides the weapon makes it someone's stat line.
  const isAlone = rest === undefined || roles.slice(1).every((role) => role === 'unknown')
  return isWeapon && isAlone && roles[0] !== 'section' && !LABEL.test(title ?? '')
    ? { is: 'gear', name: title?.trim(), read: (name) => readLoneWeapon(text, name) }
    : itemLine(text)
}
