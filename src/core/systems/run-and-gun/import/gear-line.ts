/** Finds a weapon or an item that has a line of a paste to itself. */
import type { Parsed } from '../../../definition/vocabulary'
import type { GearLine } from '../../../import/line-kinds'
import { Refusal, reply } from '../../../refusal'
import { listUnder } from '../../../text/gear-names'
import type { StatLine } from '../../../text/parser'
import { splitPhrases, unquoted } from '../../../text/phrases'
import { newProblem } from '../../../text/problems'
import { readItem } from '../sheet/item-line'
import type { Gear, Item, Weapon } from '../sheet/schema'
import { vocabularyWith } from '../sheet/vocabulary'
import { BRACKETED, hasDice, readWeaponPhrases, splitHead } from '../sheet/weapon-line'

const WITHOUT_TALENTS = vocabularyWith([])

/** A weapon's line, and the remarks after it. One about ammo is a figure that must be right. */
function weaponLine(text: string): GearLine | undefined {
  const phrases = splitPhrases(text, ',;')
  const [head] = phrases
  const length = phrases.findIndex((phrase) => hasDice(phrase.text)) + 1
  if (!head || length > 2 || listUnder(head.label)) return undefined
  const remarks = new Set(phrases.slice(length).filter(({ text }) => !/\bammo\b|^\d/i.test(text)))
  const stats = phrases.filter((phrase) => !remarks.has(phrase))
  const read = (name?: string): Parsed<Weapon> => ({
    sheet: readWeaponPhrases(stats, name),
    problems: [...remarks].map((remark) => newProblem(WITHOUT_TALENTS, remark)),
  })
  const bracketed = BRACKETED.exec(head.text)?.[1]
  return {
    is: 'gear',
    name: (bracketed ? unquoted(bracketed) : splitHead(head.text).name) || undefined,
    read,
  }
}

/** `Heals the wounded` is a sentence, not an item with bad dice. */
const itemDoing = (text: string) => reply(() => readItem('', text)).value

function itemLine(text: string, [named]: readonly Gear[]): GearLine | undefined {
  const item =
    named?.kind === 'item' && /[(:]/.test(text) && named.use !== 'other' ? named : itemDoing(text)
  if (!item) return undefined
  const read = (name?: string): Parsed<Item> => {
    if (!name) throw new Refusal('An item needs a name on the line above it.')
    return { sheet: { ...item, name }, problems: [] }
  }
  return { is: 'gear', name: item.name || undefined, read }
}

export function gearLine(text: string, { roles, whole }: StatLine<unknown>): GearLine | undefined {
  // Anything known besides the gear makes it someone's stat line.
  if (roles[0] === 'section' || roles.slice(1).some((role) => role !== 'unknown')) return undefined
  if (hasDice(text) && roles[0] === 'stat' && Object.keys(whole.values).length === 0)
    return weaponLine(text)
  return roles.length === 1 ? itemLine(text, whole.gear as Gear[]) : undefined
}
