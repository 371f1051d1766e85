import { nameOf } from '../../../encounter/combatants'
import { findEffect } from '../../../encounter/effects'
import { part, type Part } from '../../../encounter/parts'
import { CLOSE, INTIMATE, MEDIUM, type Band } from '../bands'
import type { Quality } from '../sheet/schema'
import { BULKS, MOBILITIES } from '../sheet/vehicles'
import { hasQuality } from '../sheet/weapons'
import { EFFECT } from './effects'
import type { Fight, Unit } from './schema'
import { bodyOf, pilotOf } from './units'

/** What about an attack bears on defence. */
export interface Threat {
  range: Band
  qualities: readonly Quality[]
  firstUse: boolean
}

/** The attack that a row's defence is shown against. */
export const PLAIN_THREAT: Threat = { range: MEDIUM, qualities: [], firstUse: false }

/** The shift halves and rounds down, below zero too. */
const lostByHalving = (value: number) => (value >> 1) - value

export function isStationary(fight: Fight, unit: Unit): boolean {
  return unit.chassis !== null && (unit.chassis.mobility === 'none' || !pilotOf(fight, unit))
}

/** Which of its pilot's dice defends a body, if one does. */
export function dieInUse({ chassis }: Unit, { stats }: Unit): 'dodge' | 'drive' | undefined {
  if (chassis?.mobility === 'none') return undefined
  if (chassis === null || chassis.bulk === 'form-fitting')
    return stats.dodgeDie > 0 ? 'dodge' : undefined
  const driveDie = stats.driveDie > 0 && MOBILITIES[chassis.mobility].bonus > 0 ? stats.driveDie : 0
  if (chassis.bulk === 'tiny' && stats.dodgeDie > driveDie) return 'dodge'
  return driveDie > 0 ? 'drive' : undefined
}

export function dieSides(body: Unit, pilot: Unit): number {
  const die = dieInUse(body, pilot)
  return die === undefined ? 0 : die === 'dodge' ? pilot.stats.dodgeDie : pilot.stats.driveDie
}

export function dieFace(body: Unit, pilot: Unit): number {
  const die = dieInUse(body, pilot)
  return die === undefined ? 0 : die === 'dodge' ? pilot.dodgeRoll : pilot.driveRoll
}

export function setDieFace(body: Unit, pilot: Unit, face: number): void {
  if (dieInUse(body, pilot) === 'drive') pilot.driveRoll = face
  else pilot.dodgeRoll = face
}

/** Dodge or Drive, with Mobility. A Crappy vehicle takes a hit with its whole Drive. */
export function flatScore(body: Unit, pilot: Unit, takingHit: boolean, parts?: Part[]): number {
  const { chassis } = body
  const onFoot = chassis === null || chassis.bulk === 'form-fitting'
  let score = onFoot
    ? part(parts, 'Dodge', pilot.stats.dodge)
    : part(parts, 'Drive', pilot.stats.drive)
  if (chassis === null) return score
  const { name, bonus } = MOBILITIES[chassis.mobility]
  if (chassis.mobility === 'crappy' && !takingHit) score += part(parts, name, lostByHalving(score))
  return score + part(parts, name, bonus)
}

export function isExposedByClosing(body: Unit, pilot: Unit): boolean {
  return pilot.perks.charger === 0 && findEffect(body, EFFECT.closing) !== undefined
}

function halvedBy(threat: Threat, pilot: Unit): string | undefined {
  if (threat.range > INTIMATE) return hasQuality(threat, 'homing') ? 'Homing' : undefined
  return hasQuality(threat, 'melee') && pilot.perks.closeFighter === 0 ? 'Melee' : undefined
}

/** The score and the die, with all that halves them. */
function evasion(
  fight: Fight,
  body: Unit,
  pilot: Unit,
  threat: Threat,
  face: number,
  parts?: Part[],
): number {
  if (body.pinned > 0) return 0
  const { closing, halving } = fight.rules
  const exposed = isExposedByClosing(body, pilot)
  let score = flatScore(body, pilot, false, parts)
  if (exposed && closing === 'score')
    score += part(parts, 'closing in', lostByHalving(score), 'closing')

  let total = score + part(parts, 'die', face)
  if (threat.firstUse && hasQuality(threat, 'surprise'))
    total += part(parts, 'Surprise', 0 - face, 'surprise')
  if (exposed && closing === 'score-and-die') {
    total += part(parts, 'closing in', lostByHalving(total), 'closing')
    score += lostByHalving(score)
  }

  const quality = halvedBy(threat, pilot)
  if (quality)
    total += part(parts, quality, lostByHalving(halving === 'score' ? score : total), 'halving')
  return total
}

function shelter(fight: Fight, body: Unit, threat: Threat, parts?: Part[]): number {
  const { range } = threat
  let total = 0
  for (const { kind, value, source } of body.effects) {
    if (kind === EFFECT.coverFire) {
      total += part(parts, parts ? `${nameOf(fight, source)}’s cover fire` : '', value, 'coverFire')
    } else if (kind === EFFECT.cover) {
      let cover = part(parts, 'cover', value)
      if (range === INTIMATE) cover += part(parts, 'no cover at Intimate', 0 - cover)
      if (range === CLOSE) cover += part(parts, 'half cover at Close', lostByHalving(cover))
      if (hasQuality(threat, 'indirect')) {
        cover += part(
          parts,
          'Indirect',
          lostByHalving(cover),
          range === CLOSE ? 'indirect' : undefined,
        )
      }
      total += cover
    }
  }
  return total
}

/**
 * What is taken off an attack roll against this target.
 * `face` stands in for this round's die, for odds over a die that is not rolled yet.
 */
export function defenceOf(
  fight: Fight,
  target: Unit,
  threat: Threat,
  parts?: Part[],
  face?: number,
): number {
  const body = bodyOf(fight, target)
  const pilot = pilotOf(fight, body)
  let total = 0
  if (isStationary(fight, target))
    parts?.push({ label: 'stationary', value: 0, ruling: 'stationary' })
  else {
    // Someone exposed on a vehicle is as hard to hit as it is, but not as bulky.
    if (pilot && (body === target || !isStationary(fight, body)))
      total += evasion(fight, body, pilot, threat, face ?? dieFace(body, pilot), parts)
    if (target.chassis) {
      const { name, defence } = BULKS[target.chassis.bulk]
      total += part(parts, name, defence)
    }
    if (!threat.firstUse && hasQuality(threat, 'surprise'))
      total += part(parts, 'Surprise', -1, 'surprise')
    if (body.effects.length > 0) total += shelter(fight, body, threat, parts)
    if (total < 0) {
      const lift = fight.rules.negativeDefence === 'stops' ? -total : 0
      parts?.push({
        label: lift ? 'stops at 0' : 'below 0',
        value: lift,
        ruling: 'negativeDefence',
      })
      total += lift
    }
  }
  return total + part(parts, 'GM', target.defenceEdit)
}
