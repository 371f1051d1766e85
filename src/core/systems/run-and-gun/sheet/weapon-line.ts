import type { Phrase } from '../../../definition/vocabulary'
import { memoised } from '../../../memo'
import { Refusal, reply } from '../../../refusal'
import { byName, LONGEST_PHRASE, matchKey, splitPhrases, unquoted } from '../../../text/phrases'
import { wholeNumber } from '../../../text/values'
import { capitalised, listed, quoted } from '../../../words'
import { BAND_NAMES, readBand } from '../bands'
import type { Quality, Size, Weapon, WeaponType } from './schema'
import { QUALITIES, QUALITY_IDS, SIZES, WEAPON_TYPE_IDS, WEAPON_TYPES } from './weapon-traits'

const EXAMPLE = 'Long Arm, Medium 8R/*/6A, Ammo 8'
const TYPE_NAMES = WEAPON_TYPE_IDS.map((type) => WEAPON_TYPES[type].name)
const TYPES_BY_KEY = byName(WEAPON_TYPE_IDS, (type) => type)
const AMMO_WORDS = String.raw`\(?(?:ammo\b[: =-]*(?:\d+(?:\/\d+)?|inf(?:inite)?|unlimited|∞)|\d+ (?:ammo|rounds|shots))\)?`
/** `Ammo 4`, `ammo: infinite`, `(4 ammo)`. */
export const AMMO = new RegExp(`^${AMMO_WORDS}$`, 'i')
export const RANGE = new RegExp(`^(?:${BAND_NAMES.join('|')})\\b`, 'i')
/** The spaces at which a comma may have been left out: before the range and dice, and the ammo. */
const GAP = new RegExp(
  `(?<=\\p{L}) (?=(?:${BAND_NAMES.join('|')}) d?\\d\\S*\\/)|(?<=\\/\\S{1,12}) (?=${AMMO_WORDS}$)`,
  'iu',
)

/** `Carbine (Long Arm, Medium 8/6)`, which ammo may follow. */
export const BRACKETED = new RegExp(
  String.raw`^(".*"|[^()/]+?) ?\((.*?\/.*?)\)(?: (${AMMO_WORDS}))?$`,
  'i',
)

export const hasDice = (text: string) =>
  text.includes('/') &&
  /\d[^/]{0,20}\/[ */]*d?\d/i.test(text) &&
  !/^(?:[hbf]p|hit ?points|ammo)\b[^/]*\/[^*]*$/i.test(text)

export function readAmmo(text: string): Weapon['ammo'] {
  const rounds = text.match(/\d+/g)?.at(-1)
  return rounds ? wholeNumber(rounds) : 'infinite'
}

/** Parts `Carbine: Long Arm` or `Carbine - Long Arm`. */
export function splitHead(head: string): { name: string; type: string } {
  const [, name = '', type = head] = /^(.*)(?::| [-–—] )(.*)$/.exec(head) ?? []
  return { name: unquoted(name.trim()), type: type.trim() }
}

/** The name and type, the range and dice, and what follows, however they were parted. */
function weaponParts([first = '', ...rest]: string[]): string[] {
  const [, name, inside = '', ammo] = BRACKETED.exec(first) ?? []
  const parts = name ? `${inside},${ammo ?? ''}`.split(/ ?[,;] ?/).filter(Boolean) : [first]
  const [head = '', ...others] = [...parts, ...rest].flatMap((part) => part.split(GAP))
  return [name ? `${name}: ${head}` : head, ...others]
}

/** `Large Crazy`, `Long Arm`, `heavy weapon`. */
export const readWeaponType = memoised((text): { type: WeaponType; size: Size } | undefined => {
  const key = matchKey(text).replace(/weapon$/, '')
  const size = SIZES.find((word) => key.startsWith(word))
  const name = key.slice(size?.length ?? 0)
  const type = TYPES_BY_KEY.get(name)
  return type && { type, size: size ?? WEAPON_TYPES[type].size }
})

function readDie(text: string): [number, Quality[]] {
  const [, sides, letters = ''] = /^(?:1?d)?(\d+)(\D*)$/i.exec(text.replace(/[\s()]+/g, '')) ?? []
  // The letters of a word such as `hit` are no qualities, and a second number is no more digits.
  const goesOn = /\d\S* +\p{L}*\p{Ll}{2}|\d[\s()]+\d/u.test(text)
  if (sides === undefined || Number(sides) === 0 || goesOn) {
    throw new Refusal(`${quoted(text.trim())} is not a die size, such as 8 or d8`)
  }
  const qualities = [...letters.toUpperCase()].map((letter) => {
    const quality = QUALITY_IDS.find((id) => QUALITIES[id].letter === letter)
    if (quality) return quality
    const known = QUALITY_IDS.map((id) => QUALITIES[id].letter).join(' ')
    throw new Refusal(`${quoted(letter)} is not a quality. The letters are ${known}`)
  })
  return [wholeNumber(sides), qualities]
}

/** Reads `Medium 8R/＊/6`. */
export const readRangeAndDice = memoised((text) => {
  const [, rangeWord = '', dice = ''] =
    /^(?:range ?: ?)?(\p{L}*)(?: range\b)?[: ]*(.*)$/isu.exec(text) ?? []
  const range = readBand(rangeWord)
  if (range === undefined) {
    throw new Refusal(
      `${quoted(rangeWord || text)} is not a range. The ranges are ${listed(BAND_NAMES)}`,
    )
  }
  const sides = dice.includes('*')
    ? dice.split('*').map((side) => side.split('/').filter((text) => text.trim()))
    : dice.split('/').map((side) => [side])
  if (sides.length > 2 || sides.some((side) => side.length > 1)) {
    throw new Refusal(
      'it chains several dice on one side, as the Metal Slug System does. Run & Gun has one attack die and one payload die',
    )
  }
  const [attack, payload] = sides.map((side) => side[0])
  if (!attack?.trim() || !payload?.trim())
    throw new Refusal('it needs an attack die and a payload die, as in 8/*/6')
  const [attackDie, attackQualities] = readDie(attack)
  const [payloadDie, payloadQualities] = readDie(payload)
  const written = [...attackQualities, ...payloadQualities]
  return {
    range,
    attackDie,
    payloadDie,
    qualities: QUALITY_IDS.filter((id) => written.includes(id)),
  }
})

/** It refuses with the end of a sentence. */
function toWeapon(texts: string[]): Weapon {
  const isShort = texts.slice(0, 4).every(({ length }) => length <= LONGEST_PHRASE)
  const [head = '', body = '', ammo = 'Ammo ∞', more] = isShort
    ? weaponParts(texts.slice(0, 4))
    : []
  if (!body) throw new Refusal(`write it as ${quoted(EXAMPLE)}`)
  const { name: own, type: typeName } = splitHead(head)
  const kind = readWeaponType(typeName)
  if (!kind)
    throw new Refusal(`${quoted(typeName)} is not a type. The types are ${listed(TYPE_NAMES)}`)
  const { range, attackDie, payloadDie, qualities } = readRangeAndDice(body)
  const extra = AMMO.test(ammo) ? more : ammo
  if (extra)
    throw new Refusal(`${quoted(extra)} is not known. Only ammo can follow the dice, as in Ammo 8`)
  return {
    kind: 'weapon',
    name: own || WEAPON_TYPES[kind.type].name,
    type: kind.type,
    size: kind.size,
    range,
    attackDie,
    payloadDie,
    qualities,
    ammo: readAmmo(ammo),
  }
}

/** Takes a weapon's phrases with a line for each. A long roster has the same few weapons. */
const knownWeapon = memoised((lines) => {
  const texts = lines.split('\n')
  const { value, refusal } = reply(() => toWeapon(texts))
  if (refusal === undefined) return value
  throw new Refusal(`Cannot read the weapon ${quoted(texts.join(', '))}: ${refusal}.`)
})

export function readWeaponPhrases(phrases: readonly Phrase[], name?: string): Weapon {
  const weapon = knownWeapon(phrases.map(({ text }) => text).join('\n'))
  return { ...weapon, name: name ?? weapon.name, qualities: [...weapon.qualities] }
}

/** Reads `[Name:] [size] Type, Range ATTACK/＊/PAYLOAD[, Ammo N]`. */
export const readWeapon = (line: string, name?: string) =>
  readWeaponPhrases(splitPhrases(line, ',;'), name)

/** `8R` or `6A`: a die's size with its quality letters. */
export function dieText(weapon: Weapon, die: 'attack' | 'payload'): string {
  const letters = weapon.qualities
    .filter((id) => QUALITIES[id].die === die)
    .map((id) => QUALITIES[id].letter)
  return `${die === 'attack' ? weapon.attackDie : weapon.payloadDie}${letters.join('')}`
}

/** A weapon's stat line, without its name. */
export function weaponText(weapon: Weapon): string {
  const { name, size } = WEAPON_TYPES[weapon.type]
  const prefix = weapon.size === size ? '' : `${capitalised(weapon.size)} `
  const ammo = weapon.ammo === 'infinite' ? '' : `, Ammo ${weapon.ammo}`
  const dice = `${dieText(weapon, 'attack')}/*/${dieText(weapon, 'payload')}`
  return `${prefix}${name}, ${BAND_NAMES[weapon.range]} ${dice}${ammo}`
}
