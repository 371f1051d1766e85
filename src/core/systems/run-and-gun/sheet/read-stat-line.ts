import { closest } from 'fastest-levenshtein'
import { LIMITS } from '../../../limits'
import { memoised } from '../../../memo'
import { Refusal } from '../../../refusal'
import { quoted } from '../../../words'
import { BAND_NAMES } from '../bands'
import { readItem } from './item-line'
import { knownWords, readLevel, readPhrase, type Draft } from './phrases'
import { newCharacter, newVehicle } from './profiles'
import type { Character, Failure, Flight, Profile, Talent, Vehicle } from './schema'
import { findTalent, keyOf, TALENTS } from './talents'
import { LONGEST_PHRASE, readAmmo, readWeapon, readWeaponType } from './weapon-line'

export interface StatLine {
  profile: Profile
  /** Phrases that mean nothing to the rules, as they were typed. */
  unknown: string[]
}

export interface Options {
  /** The name, where it is not in the text. Otherwise the text starts with it, if it has one. */
  name?: string
  talents?: readonly Talent[]
}

const HEADING = /^(?:(talents?|weapons?)|(equipment|gear|items?)) ?: ?/i
const SECTION = /^section\b[: ]*/i
const RANGE = new RegExp(`^(?:${BAND_NAMES.join('|')})\\b`, 'i')
const WEAPON_DICE = /\d[^/]{0,20}\/[ */]*d?\d/i

const hasDice = (phrase: string) => phrase.includes('/') && WEAPON_DICE.test(phrase)

/** From past its bullet to the next comma, semicolon or bar outside brackets. */
const PHRASE = /(?=[^ •◦▪·*–—,;|-])(?:[^,;|(]+|\([^()]*\)|\()+/g

function phrasesOf(line: string): string[] {
  const phrases: string[] = []
  for (const found of line.replace(/\s{2,}|[^\S ]/g, ' ').match(PHRASE) ?? []) {
    const phrase = found.trimEnd()
    if (phrase !== '.') phrases.push(phrase.endsWith('.') ? phrase.slice(0, -1).trimEnd() : phrase)
  }
  return phrases
}

/** The weapon that starts a list of phrases, and how many of them it takes. */
const weaponIn = memoised((list) => {
  const [head = '', dice = '', ammo = ''] = list.split('\n')
  const typed = readWeaponType(head.slice(head.lastIndexOf(':') + 1))
  if (!typed && (/\d/.test(head) || !(RANGE.test(dice) || dice.includes('*')))) return undefined
  const phrases = readAmmo(ammo) === undefined ? [head, dice] : [head, dice, ammo]
  return { weapon: readWeapon(phrases.join(', ')), taken: phrases.length }
})

/** Reads the weapon that starts at a phrase, and gives how many phrases it took. */
function takeWeapon(sheet: Character, head: string, dice = '', next = ''): number {
  if (dice.length > LONGEST_PHRASE || !hasDice(dice)) return 0
  const found = weaponIn(`${head}\n${dice}\n${/^ammo/i.test(next) ? next : ''}`)
  if (found) sheet.weapons.push({ ...found.weapon, qualities: [...found.weapon.qualities] })
  return found?.taken ?? 0
}

/** Reads `Plate Vest (+3 armor)` or `Plate Vest: +3 armor`. */
function takeItem(sheet: Character, phrase: string): boolean {
  if (!phrase.includes(':') && !phrase.includes('(')) return false
  const cut = Math.max(phrase.lastIndexOf('('), phrase.lastIndexOf(':'))
  const item =
    cut > 0 && readItem(phrase.slice(0, cut).trim(), phrase.slice(cut + 1).replace(/\)$/, ''))
  if (item) sheet.items.push(item)
  return Boolean(item)
}

/** A list of gear ends at a stat or a talent, so that a line can come in any order. */
function endsGear(draft: Draft, phrase: string, talents: readonly Talent[]): boolean {
  if (!/[\d:(]/.test(phrase) && !findTalent(talents, phrase)) return false
  try {
    return readPhrase(draft, phrase, talents, false)
  } catch (error) {
    if (error instanceof Refusal) return false
    throw error
  }
}

/** A weapon's type and range without its dice. Its `Medium` is no vehicle's Bulk. */
function isDiceless(phrase: string, next = ''): boolean {
  return next.length < 10 && RANGE.test(next) && readWeaponType(phrase) !== undefined
}

/**
 * Reads a character, a vehicle or a boss from `Name value` pairs, talents, weapons and items, in
 * any order. `Section Gun` starts a boss's section, and what stands before the first is for all.
 */
export function readStatLine(text: string, { name, talents = TALENTS }: Options = {}): StatLine {
  const whole: Draft = { sheet: newCharacter(name ?? '') }
  const sections: Draft[] = []
  const unknown: string[] = []
  let mayBeName = name === undefined

  for (const line of text.split(/[\r\n]+/)) {
    const phrases = phrasesOf(line)
    let listsGear = false
    for (let index = 0; index < phrases.length; index++) {
      const draft = sections.at(-1) ?? whole
      let phrase = phrases[index] ?? ''
      if (phrase.length > LONGEST_PHRASE) {
        unknown.push(phrase)
        continue
      }
      const heading = phrase.includes(':') ? HEADING.exec(phrase) : null
      if (heading) listsGear = heading[2] !== undefined || /^w/i.test(phrase)
      phrase = phrase.slice(heading?.[0].length ?? 0)
      const first = mayBeName && !heading
      mayBeName = false

      const taken = takeWeapon(draft.sheet, phrase, phrases[index + 1], phrases[index + 2])
      const colon = phrase.indexOf(':')
      if (taken > 0) index += taken - 1
      else if (phrase === '' || takeItem(draft.sheet, phrase)) continue
      else if (hasDice(phrase) && phrase.includes('*')) readWeapon(phrase)
      else if (colon > 0 && /^name ?:/i.test(phrase))
        draft.sheet.name = phrase.slice(colon + 1).trim()
      else if (SECTION.test(phrase) && !first && !heading) {
        const [title = '', ...rest] = phrase.replace(SECTION, '').split(':')
        checkSectionCount(whole, sections.push(sectionOf(whole, title.trim())))
        listsGear = false
        if (rest.length > 0) phrases[index--] = rest.join(':').trim()
      } else if (listsGear) {
        if (!heading && endsGear(draft, phrase, talents)) listsGear = false
        else draft.sheet.items.push({ kind: 'item', name: phrase, use: 'other' })
      } else if (isDiceless(phrase, phrases[index + 1]))
        unknown.push(`${phrase}, ${phrases[++index]}`)
      else if (first && /^\p{L}+$/u.test(phrase)) {
        // One word at the start is a name, even if it is Hardy or Tiny. A Veteran is one, too.
        whole.sheet.name = phrase
        whole.sheet.level = readLevel(phrase) ?? 'fodder'
      } else if (readPhrase(draft, phrase, talents, first)) continue
      else if (!first) unknown.push(phrase)
      else if (colon < 0) whole.sheet.name = phrase
      else {
        // `Sniper: Gd d12` is a name and then a phrase.
        whole.sheet.name = phrase.slice(0, colon).trim()
        phrases[index--] = phrase.slice(colon + 1).trim()
      }
    }
  }
  return { profile: profileOf(whole, sections), unknown }
}

/** Each section copies all that stands before the first, so the two together must be bounded. */
function checkSectionCount({ sheet }: Draft, sections: number): void {
  const shared = sheet.talents.length + sheet.weapons.length + sheet.items.length
  if (sections > LIMITS.combatants || sections * shared > LIMITS.number) {
    throw new Refusal(`${quoted(sheet.name || 'Unnamed')} has too many sections for a fight.`)
  }
}

function sectionOf({ sheet, chassis }: Draft, name: string): Draft {
  return {
    sheet: {
      ...newCharacter(name),
      level: sheet.level,
      listed: { ...sheet.listed },
      talents: [...sheet.talents],
      weapons: [...sheet.weapons],
      items: [...sheet.items],
    },
    chassis: {
      ...chassis,
      bulk: !chassis?.bulk || chassis.bulk === 'super-massive' ? 'massive' : chassis.bulk,
    },
  }
}

function vehicleOf({ sheet, chassis }: Draft): Vehicle {
  return Object.assign(newVehicle('', chassis), sheet, { kind: 'vehicle' as const })
}

function flightOf({ pattern = 'strafe', strikes = [1], length }: Partial<Flight>): Flight {
  return {
    pattern,
    length: length ?? strikes.reduce((last, round) => Math.max(last, round), 1),
    strikes,
  }
}

function profileOf(whole: Draft, sections: Draft[]): Profile {
  const drafts = [whole, ...sections]
  const flown = drafts.find((draft) => draft.flight)?.flight
  const flight = flown ? flightOf(flown) : null
  const fails = drafts.find((draft) => draft.fails !== undefined)?.fails
  const name = whole.sheet.name || 'Unnamed'
  if (sections.length === 0 && fails === undefined) {
    return Object.assign(whole.chassis ? vehicleOf(whole) : whole.sheet, { name, flight })
  }
  return {
    kind: 'boss',
    name,
    flight,
    dropSpeed: drafts.find((draft) => draft.sheet.dropSpeed !== null)?.sheet.dropSpeed ?? null,
    sections: sections.map((draft) => Object.assign(vehicleOf(draft), { dropSpeed: null })),
    fails: failureOf(
      fails,
      sections.map((draft) => draft.sheet.name),
    ),
  }
}

/** Unless it says otherwise, a boss fails with a section named Core, or else with all. */
function failureOf(text: string | undefined, names: string[]): Failure {
  const wanted = keyOf(text ?? 'core')
  const section = names.findIndex((name) => keyOf(name) === wanted)
  if (section >= 0) return { when: 'core', section }
  if (text === undefined || names.length === 0 || /^all\b/i.test(text)) return { when: 'all' }
  const [, count] = /^any (\d{1,6})\b/i.exec(text) ?? []
  if (count) return { when: 'any', count: Number(count) }
  throw new Refusal(
    `A boss fails with one of its sections, “any 2” or “all”, and it has no section ${quoted(text)}.`,
  )
}

/** Says that a phrase is not known, and suggests the nearest word that is. */
export function unknownText(phrase: string, talents: readonly Talent[] = TALENTS): string {
  const words = knownWords(talents)
  const lower = words.map((word) => word.toLowerCase())
  const typed =
    phrase
      .slice(0, 60)
      .toLowerCase()
      .split(/[:(]| d?\d/)[0] ?? ''
  return `${quoted(phrase)} is not known. Did you mean ${quoted(words[lower.indexOf(closest(typed, lower))] ?? '')}?`
}
