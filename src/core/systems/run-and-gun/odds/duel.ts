/** A question about odds, as a fight and the attack that is planned in it. */
import { LIMITS } from '../../../limits'
import { at } from '../../../lookup'
import { createDuel } from '../../../odds/duel'
import { textFlag } from '../../../odds/flags'
import type { Question } from '../../../odds/odds'
import { Refusal } from '../../../refusal'
import { matchKey } from '../../../text/phrases'
import { strictly } from '../../../text/problems'
import { listed, quoted, withCommas } from '../../../words'
import { BAND_NAMES, readBand, type Band } from '../bands'
import { planAttack } from '../fight/attack/attack'
import { giveCover, markClosing } from '../fight/effects'
import type { Attack, Fight } from '../fight/schema'
import { game } from '../game'
import { readFighter } from '../sheet/read-stat-line'
import type { Character, Profile, Vehicle, Weapon } from '../sheet/schema'
import { readWeapon } from '../sheet/weapon-line'

type Role = 'attacker' | 'target'

function readProfile(role: Role, text: string): Profile {
  const refuse = (why: string) => new Refusal(`In the ${role} ${quoted(text.trim())}: ${why}`)
  if (text.trim() === '')
    throw new Refusal(`The ${role} is empty. Give a stat line, such as “Rookie, Gd d8, Dodge 2”.`)
  try {
    // With a name given, a misspelt first word is reported rather than taken for one.
    return strictly(readFighter(text, { name: `The ${role}` }))
  } catch (error) {
    throw error instanceof Refusal ? refuse(error.message) : error
  }
}

/** A boss attacks and is attacked by one section: the one named, its core, or else its first. */
function fighterIn(profile: Profile, section?: string): Character | Vehicle {
  if (profile.kind !== 'boss') {
    if (section !== undefined)
      throw new Refusal('Only a boss has sections, and the target is none.')
    // The question gives the range, so the air has no say in it.
    return { ...profile, flight: null, dropSpeed: null }
  }
  const { sections, fails } = profile
  const chosen =
    section === undefined
      ? at(sections, fails.when === 'core' ? fails.section : 0)
      : sections.find(({ name }) => matchKey(name) === matchKey(section))
  if (chosen) return fighterIn(chosen)
  const known = listed(sections.map(({ name }) => quoted(name)))
  throw new Refusal(`The target has no section ${quoted(section ?? '')}. It has ${known}.`)
}

function rangeFor(weapon: Weapon, word: string | undefined): Band {
  const range = word === undefined ? weapon.range : readBand(word)
  if (range === undefined)
    throw new Refusal(`${quoted(word ?? '')} is not a range. The ranges are ${listed(BAND_NAMES)}.`)
  if (range <= weapon.range) return range
  throw new Refusal(
    `The target is out of range: it is at ${BAND_NAMES[range]}, and the weapon reaches ${BAND_NAMES[weapon.range]}.`,
  )
}

function shootersIn(text = '1'): number {
  const most = LIMITS.combatants - 1
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= most) return Number(text)
  throw new Refusal(`A volley has 1 to ${withCommas(most)} shooters, not ${quoted(text)}.`)
}

export function duel(question: Question): { fight: Fight; attack: Attack } {
  const { flags = {}, cover = 0 } = question
  const attacker = fighterIn(readProfile('attacker', question.attacker))
  const weapon = readWeapon(question.weapon)
  const defender = fighterIn(readProfile('target', question.target), textFlag(question, 'section'))
  const range = rangeFor(weapon, question.range)
  const sheet = { ...attacker, weapons: [...attacker.weapons, weapon] }
  const count = shootersIn(textFlag(question, 'volley'))
  const { fight, target } = createDuel(game, question, { sheet, count }, { sheet: defender, range })

  const shooters = fight.units.slice(0, -1)
  if (cover > 0) giveCover(fight, target, target, cover)
  if (question.closing) markClosing(fight, target, target)
  // Round 0 also stands for “never”, so in it everyone would seem to have moved.
  fight.round = 1
  const slot = attacker.weapons.length
  if (flags['fired-before']) for (const { weapons } of shooters) at(weapons, slot).firedIn = 1
  const aim = {
    weapon: { mounted: false, slot },
    targets: [target.id],
    volley: flags.concentrate ? ('concentrate' as const) : ('one' as const),
    movesAfter: flags.moving === true,
  }
  return { fight, attack: planAttack(fight, shooters, aim, 'turn') }
}
