import { finalFigure } from '../../../../definition/figures'
import { unitName } from '../../../../fight/combatants'
import { findEffect } from '../../../../fight/effects'
import { part, type Part } from '../../../../fight/parts'
import { CLOSE, INTIMATE, MEDIUM, type Band } from '../../bands'
import type { Quality } from '../../sheet/schema'
import { BULKS, MOBILITIES } from '../../sheet/vehicles'
import { EFFECT } from '../effects'
import type { Fight, Unit } from '../schema'
import { outerBody, findPilot } from '../units'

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

function standsStill({ chassis }: Unit, pilot: Unit | undefined): boolean {
  return chassis !== null && (chassis.mobility === 'none' || pilot === undefined)
}

export function isStationary(fight: Fight, unit: Unit): boolean {
  return unit.chassis !== null && standsStill(unit, findPilot(fight, unit))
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
  if (pilot.dodgeRoll === 0 && pilot.driveRoll === 0) return 0
  const die = dieInUse(body, pilot)
  return die === undefined ? 0 : die === 'dodge' ? pilot.dodgeRoll : pilot.driveRoll
}

export function setDieFace(body: Unit, pilot: Unit, face: number): void {
  if (dieInUse(body, pilot) === 'drive') pilot.driveRoll = face
  else pilot.dodgeRoll = face
}

/** Dodge or Drive, with Mobility. A Crappy vehicle takes a hit with its whole Drive. */
function flatScore(body: Unit, pilot: Unit, takingHit: boolean, parts?: Part[]): number {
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

/** Closing in halves the score before the die is added, or by house rule after it. */
function halvedByClosing(fight: Fight, body: Unit, pilot: Unit) {
  const isExposed = pilot.perks.charger === 0 && findEffect(body, EFFECT.closing) !== undefined
  return isExposed ? fight.rules.closing : undefined
}

const lostByClosing = (value: number, parts?: Part[]) =>
  part(parts, 'closing in', lostByHalving(value), 'closing')

/** The defence that a protector rolls afresh to take a hit, with the die showing `face`. */
export function guardRoll(fight: Fight, unit: Unit, face: number, parts?: Part[]): number {
  const body = outerBody(fight, unit)
  const closing = halvedByClosing(fight, body, unit)
  let total = flatScore(body, unit, true, parts)
  if (closing === 'score') total += lostByClosing(total, parts)
  total += part(parts, 'die', face)
  return closing === 'score-and-die' ? total + lostByClosing(total, parts) : total
}

function halvedBy(threat: Threat, pilot: Unit): string | undefined {
  if (threat.range > INTIMATE) return threat.qualities.includes('homing') ? 'Homing' : undefined
  return threat.qualities.includes('melee') && pilot.perks.closeFighter === 0 ? 'Melee' : undefined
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
  const closing = halvedByClosing(fight, body, pilot)
  const flat = flatScore(body, pilot, false, parts)
  let total = closing === 'score' ? flat + lostByClosing(flat, parts) : flat
  total += part(parts, 'die', face)
  if (threat.firstUse && threat.qualities.includes('surprise'))
    total += part(parts, 'Surprise', 0 - face, 'surprise')
  if (closing === 'score-and-die') total += lostByClosing(total, parts)

  const quality = halvedBy(threat, pilot)
  if (quality === undefined) return total
  const score = closing ? flat + lostByHalving(flat) : flat
  const halved = fight.rules.halving === 'score' ? score : total
  return total + part(parts, quality, lostByHalving(halved), 'halving')
}

function coverAgainst(threat: Threat, bonus: number, parts?: Part[]): number {
  const { range } = threat
  let cover = part(parts, 'cover', bonus)
  if (range === INTIMATE) cover += part(parts, 'no cover at Intimate', 0 - cover)
  if (range === CLOSE) cover += part(parts, 'half cover at Close', lostByHalving(cover))
  if (!threat.qualities.includes('indirect')) return cover
  const ruling = range === CLOSE ? 'indirect' : undefined
  return cover + part(parts, 'Indirect', lostByHalving(cover), ruling)
}

function shelter(fight: Fight, { effects }: Unit, threat: Threat, parts?: Part[]): number {
  let total = 0
  for (const { kind, value, source } of effects) {
    if (kind === EFFECT.cover) total += coverAgainst(threat, value, parts)
    if (kind !== EFFECT.coverFire) continue
    total += part(parts, parts ? `${unitName(fight, source)}’s cover fire` : '', value, 'coverFire')
  }
  return total
}

function liftToZero(fight: Fight, total: number, parts?: Part[]): number {
  const lift = fight.rules.negativeDefence === 'stops' ? -total : 0
  parts?.push({ label: lift ? 'stops at 0' : 'below 0', value: lift, ruling: 'negativeDefence' })
  return lift
}

/**
 * What is taken off an attack roll against this target.
 * `face` stands in for this round's die, for odds over a die that is not rolled yet.
 */
export const finalDefence = finalFigure(
  { kind: 'defence', label: 'Defence' },
  (fight: Fight, target: Unit, parts?: Part[], threat: Threat = PLAIN_THREAT, face?: number) => {
    const body = outerBody(fight, target)
    const pilot = findPilot(fight, body)
    let total = 0
    const still = standsStill(body, pilot)
    if (body === target ? still : isStationary(fight, target))
      parts?.push({ label: 'stationary', value: 0, ruling: 'stationary' })
    else {
      // Someone exposed on a vehicle is as hard to hit as it is, but not as bulky.
      if (pilot && !still)
        total += evasion(fight, body, pilot, threat, face ?? dieFace(body, pilot), parts)
      if (target.chassis) {
        const { name, defence } = BULKS[target.chassis.bulk]
        total += part(parts, name, defence)
      }
      if (!threat.firstUse && threat.qualities.includes('surprise'))
        total += part(parts, 'Surprise', -1, 'surprise')
      total += shelter(fight, body, threat, parts)
      if (total < 0) total += liftToZero(fight, total, parts)
    }
    return total + part(parts, 'GM', target.defenceEdit)
  },
)
