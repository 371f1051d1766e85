/** Finds Run & Gun's weapons and items among the phrases of a stat line. */
import type { FoundGear, GearList, Phrase, Vocabulary } from '../../../definition/vocabulary'
import { catchRefusal, reply } from '../../../refusal'
import { LONGEST_PHRASE, unquoted } from '../../../text/phrases'
import { readingValue } from '../../../text/values'
import { readItem } from './item-line'
import type { Gear } from './schema'
import {
  AMMO,
  hasDice,
  RANGE,
  readAmmo,
  readRangeAndDice,
  readWeaponPhrases,
  readWeaponType,
  splitHead,
} from './weapon-line'

type Called = (name: string) => Gear | undefined

function foundWeapon(...phrases: Phrase[]): FoundGear<Gear> {
  const ammo = phrases.at(-1)?.next
  if (ammo && AMMO.test(ammo.text)) phrases.push(ammo)
  return { phrases, read: () => readWeaponPhrases(phrases) }
}

/** Finds a type, then a range and dice, and then any ammo, be they right or wrong. */
function findWeapon(head: Phrase): FoundGear<Gear> | undefined {
  const dice = head.next
  if (dice?.label?.toLowerCase() === 'range' && readWeaponType(splitHead(head.text).type))
    return foundWeapon(head, dice)
  if (!dice || dice.text.length > LONGEST_PHRASE || !hasDice(dice.text) || hasDice(head.text))
    return undefined
  const isPlainly = !/\d/.test(head.text) && RANGE.test(dice.text)
  const isStray = /^\p{L}*[ :]*d?\d[^/]*\/ ?\*/u.test(dice.text) && !/\d/.test(head.text)
  return isPlainly || isStray || readWeaponType(splitHead(head.text).type)
    ? foundWeapon(head, dice)
    : undefined
}

/** Finds `Plate Vest (+3 armor)`, `Plate Vest: +3 armor`, or the armory's `Sidearm (Ammo 5)`. */
function findDescribed(phrase: Phrase, called: Called): FoundGear<Gear> | undefined {
  const { text } = phrase
  const [, name = '', does = ''] =
    /^(.+?) ?\(((?:[^()]|\([^()]*\))+)\)$/.exec(text) ?? /^(.+): ?(.+)$/.exec(text) ?? []
  if (!name) return undefined
  const weapon = AMMO.test(does) && called(name)
  if (weapon && weapon.kind === 'weapon')
    return {
      phrases: [phrase],
      read: () => ({ ...weapon, ammo: readingValue(text, () => readAmmo(does)) }),
    }
  const read = () => readItem(unquoted(name.trim()), does)
  const { value: item, refusal } = reply(read)
  return (item ?? refusal) ? { phrases: [phrase], read: () => item ?? read() } : undefined
}

function find(head: Phrase, list: GearList | undefined, called: Called) {
  const found = findWeapon(head) ?? findDescribed(head, called)
  if (found) return found
  // A weapon in one phrase. Dice without a type and a range are refused as one.
  if (hasDice(head.text) && (head.text.includes('*') || /\(.*,/.test(head.text)))
    return foundWeapon(head)
  // A type and a range without dice are no weapon, and the range Medium is no vehicle's Bulk.
  const range = head.next
  const isDiceless =
    !list && range && range.text.length < 10 && RANGE.test(range.text) && readWeaponType(head.text)
  return isDiceless ? { phrases: [head, range], read: () => undefined } : undefined
}

/** The dice stand after the range, in a figure of their own, or in one for each die. */
function labelledWeapon(figures: Readonly<Record<string, string>>): string | undefined {
  const { size = '', type = '', range = '', dice, attack, damage, payload, ammo } = figures
  if (!RANGE.test(range) || !readWeaponType(type)) return undefined
  const sides = [dice, attack, damage, payload].filter(Boolean).join('/*/')
  const reach = `${range} ${sides}`.trim()
  // Without dice, only the label shows that it is a weapon, to be refused for what it lacks.
  if (!hasDice(reach)) return `${type}, Range: ${reach}`
  const line = `${size} ${type}, ${reach}`.trim()
  return ammo ? `${line}, Ammo ${ammo}` : line
}

export const GEAR_WORDS: Vocabulary<Gear>['gear'] = {
  find,
  labelled: {
    labels: ['size', 'type', 'range', 'dice', 'attack', 'damage', 'payload', 'ammo'],
    toLine: labelledWeapon,
  },
  isPart: (text) =>
    readWeaponType(text) !== undefined ||
    AMMO.test(text) ||
    (hasDice(text) && !catchRefusal(() => readRangeAndDice(text))),
  named: (name) => ({ kind: 'item', name, use: 'other' }),
}
