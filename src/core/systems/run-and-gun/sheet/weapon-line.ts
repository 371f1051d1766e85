import { LIMITS } from '../../../limits'
import { Refusal } from '../../../refusal'
import { LONGEST_PHRASE, matchKey, splitPhrases } from '../../../text/phrases'
import { capitalised, listed, quoted, withCommas } from '../../../words'
import { BAND_NAMES, readBand } from '../bands'
import type { Quality, Size, Weapon, WeaponType } from './schema'
import { QUALITIES, QUALITY_IDS, SIZES, WEAPON_TYPE_IDS, WEAPON_TYPES } from './weapons'

const EXAMPLE = 'Long Arm, Medium 8R/*/6A, Ammo 8'
const TYPE_NAMES = WEAPON_TYPE_IDS.map((type) => WEAPON_TYPES[type].name)
const TYPES_BY_KEY = new Map(WEAPON_TYPE_IDS.map((type) => [matchKey(type), type]))

/** `Large Crazy`, `Long Arm`, `heavy weapon`. */
export function readWeaponType(text: string): { type: WeaponType; size: Size } | undefined {
  const key = matchKey(text).replace(/weapon$/, '')
  const size = SIZES.find((word) => key.startsWith(word))
  const name = key.slice(size?.length ?? 0)
  const type = TYPES_BY_KEY.get(name)
  return type && { type, size: size ?? WEAPON_TYPES[type].size }
}

/** A whole number within the limit for a stat. */
export function readCount(digits: string, what: string): number {
  const value = Number(digits)
  if (value <= LIMITS.number) return value
  throw new Refusal(`${what} goes up to ${withCommas(LIMITS.number)}, not ${quoted(digits)}.`)
}

/** `Ammo 4`, `ammo: infinite`. */
export function readAmmo(text: string): Weapon['ammo'] | undefined {
  const [, amount] = /^ammo\b[: ]*(\d+|inf(?:inite)?|unlimited|∞)$/i.exec(text.trim()) ?? []
  return amount === undefined
    ? undefined
    : /\d/.test(amount)
      ? readCount(amount, 'Ammo')
      : 'infinite'
}

function readDie(text: string, refuse: (why: string) => Refusal): [number, Quality[]] {
  const [, sides, letters = ''] = /^(?:1?d)?(\d+)(\D*)$/i.exec(text.replace(/[\s()]+/g, '')) ?? []
  if (sides === undefined || Number(sides) === 0) {
    throw refuse(`${quoted(text.trim())} is not a die size, such as 8 or d8`)
  }
  const qualities = [...letters.toUpperCase()].map((letter) => {
    const quality = QUALITY_IDS.find((id) => QUALITIES[id].letter === letter)
    if (quality) return quality
    const known = QUALITY_IDS.map((id) => QUALITIES[id].letter).join(' ')
    throw refuse(`${quoted(letter)} is not a quality. The letters are ${known}`)
  })
  return [readCount(sides, 'A die'), qualities]
}

/** Reads `[Name:] [size] Type, Range ATTACK/＊/PAYLOAD[, Ammo N]`. */
export function readWeapon(line: string, name?: string): Weapon {
  const refuse = (why: string) =>
    new Refusal(`Cannot read the weapon ${quoted(line.trim())}: ${why}.`)
  if (line.trim().length > 3 * LONGEST_PHRASE) throw refuse(`write it as ${quoted(EXAMPLE)}`)
  const [head = '', body = '', ...rest] = splitPhrases(line, ',;').map(({ text }) => text)
  const colon = head.lastIndexOf(':')
  const kind = readWeaponType(head.slice(colon + 1))
  if (!body) throw refuse(`write it as ${quoted(EXAMPLE)}`)
  if (!kind)
    throw refuse(
      `${quoted(head.slice(colon + 1).trim())} is not a type. The types are ${listed(TYPE_NAMES)}`,
    )

  const [, rangeWord = '', dice = ''] = /^(\p{L}*)(?: range\b)?[: ]*(.*)$/isu.exec(body) ?? []
  const range = readBand(rangeWord)
  if (range === undefined) {
    throw refuse(
      `${quoted(rangeWord || body)} is not a range. The ranges are ${listed(BAND_NAMES)}`,
    )
  }

  const sides = dice.includes('*')
    ? dice.split('*').map((side) => side.split('/').filter((text) => text.trim()))
    : dice.split('/').map((side) => [side])
  if (sides.length > 2 || sides.some((side) => side.length > 1)) {
    throw refuse(
      'it chains several dice on one side, as the Metal Slug System does. Run & Gun has one attack die and one payload die',
    )
  }
  const [attack, payload] = sides.map((side) => side[0])
  if (!attack?.trim() || !payload?.trim())
    throw refuse('it needs an attack die and a payload die, as in 8/*/6')
  const [attackDie, attackQualities] = readDie(attack, refuse)
  const [payloadDie, payloadQualities] = readDie(payload, refuse)

  const ammo = rest[0] === undefined ? 'infinite' : readAmmo(rest[0])
  const extra = ammo === undefined ? rest[0] : rest[1]
  if (ammo === undefined || extra !== undefined) {
    throw refuse(`${quoted(extra ?? '')} is not known. Only ammo can follow the dice, as in Ammo 8`)
  }
  return {
    kind: 'weapon',
    name: name ?? (head.slice(0, Math.max(0, colon)).trim() || WEAPON_TYPES[kind.type].name),
    type: kind.type,
    size: kind.size,
    range,
    attackDie,
    payloadDie,
    qualities: QUALITY_IDS.filter(
      (id) => attackQualities.includes(id) || payloadQualities.includes(id),
    ),
    ammo,
  }
}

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
