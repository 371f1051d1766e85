/** Areas under cover fire. They last from turn to turn, and attack out of turn. */
import { isUp } from '../../../fight/actors'
import { distanceBetween } from '../../../fight/battlefield/battlefield'
import { unitLabel, unitName } from '../../../fight/combatants'
import { fallenAtFront } from '../../../fight/indexes'
import type { Id } from '../../../fight/schema'
import type { RuleContext } from '../../../fight/context'
import { unitAt, unitGroup } from '../../../fight/units'
import { at } from '../../../lookup'
import { counted, signed } from '../../../words'
import { gunFigures } from '../guns'
import { chosenTier, type Tier } from '../tiers'
import { coverAgainst } from './sight'
import { heldGun, JUDGE, loaded, spend, type Fight, type Rule, type Unit, type Zone } from './state'
import { addZone, findZone, owe, putInside, removeZone, zonesAbout } from './zones'

export const FEET_STEP = 5
export const SHOTS_STEP = 10
export const BEST_BONUS = 3
const WIDEST_CASE = 15

/** All that the Low and Moderate tiers offer, best first for each width. */
export const CASES = [
  { feet: 5, shots: 10, bonus: 0 },
  { feet: WIDEST_CASE, shots: 30, bonus: 0 },
  { feet: WIDEST_CASE, shots: 10, bonus: -3 },
] as const

export function coverFireBonus(tier: Tier, feet: number, shots: number): number {
  if (tier.coverFire === 'formula')
    return Math.min(BEST_BONUS, Math.floor(shots / SHOTS_STEP) - Math.ceil(feet / FEET_STEP) - 1)
  const width = Math.min(feet, WIDEST_CASE)
  return (CASES.find((one) => width <= one.feet && shots >= one.shots) ?? CASES[2]).bonus
}

export function zoneText(fight: Fight, { feet, fired }: Pick<Zone, 'feet' | 'fired'>): string {
  const bonus = coverFireBonus(chosenTier(fight.rules), feet, fired)
  return `${feet} ft wide, ${counted(fired, 'shot')}, ${signed(bonus)} to hit`
}

export function coverFireWarnings(fight: Fight, unit: Unit, feet: number, shots: number): string[] {
  const tier = chosenTier(fight.rules)
  const gun = heldGun(unit)
  const left = loaded(fight, unit)
  return [
    !unit.sheet.trained && `${unitLabel(unit)} has no automatic weapons training.`,
    !(gun && gunFigures(gun, fight.rules).modes.includes('auto')) && 'The weapon has no full-auto.',
    tier.coverFire === 'cases' &&
      feet > WIDEST_CASE &&
      `This tier covers at most ${WIDEST_CASE} feet.`,
    Math.min(shots, left) < SHOTS_STEP && `Cover fire takes at least ${SHOTS_STEP} shots.`,
    left < shots && `It wants ${shots} shots, with only ${left} loaded.`,
  ].filter((warning) => warning !== false)
}

/** The target, and as many of their group as the width holds. */
export function areaAround(fight: Fight, target: Unit, feet: number): Id[] {
  const inside = [target.id]
  const group = unitGroup(fight, target)
  for (let place = fallenAtFront(JUDGE, fight, group); place < group.members.length; place++) {
    const id = at(group.members, place)
    if (inside.length >= Math.ceil(feet / FEET_STEP)) break
    if (id !== target.id && isUp(JUDGE, unitAt(fight, id))) inside.push(id)
  }
  return inside
}

export function isExposed(fight: Fight, shooter: Unit, target: Unit): boolean {
  const gun = heldGun(shooter)
  return gun !== undefined && isUp(JUDGE, target) && coverAgainst(fight, gun, target) === 0
}

/** Pays for a turn of fire, which gives each person in the area one more attack to face. */
export function keepUp(fight: Fight, zone: Zone, { log }: RuleContext): void {
  const unit = unitAt(fight, zone.unit)
  log?.warn(...coverFireWarnings(fight, unit, zone.feet, zone.shots))
  zone.fired = spend(fight, unit, zone.shots)
  zone.faced = []
  log?.cite('coverFire', `${unitLabel(unit)} lays down cover fire: ${zoneText(fight, zone)}`)
}

export const layDown: Rule<'coverFire'> = (fight, unit, { target: id, feet, shots }, ctx) => {
  const target = unitAt(fight, id)
  const inside = areaAround(fight, target, feet)
  const yards = distanceBetween(fight, unit, target)
  const zone = { unit: unit.id, yards, feet, shots, fired: 0, inside, faced: [], owed: [] }
  keepUp(fight, zone, ctx)
  addZone(fight, zone)
  unit.target = target.id
}

export function stopCoverFire(fight: Fight, unit: Unit, { log }: RuleContext, why = ''): void {
  const zone = findZone(fight, unit)
  if (!zone) return
  removeZone(fight, zone)
  log?.say(`${unitLabel(unit)}’s cover fire ends${why && `: ${why}`}`)
}

/** Whoever moves into an area faces it. One who was there all along does only if exposed. */
export function enter(
  fight: Fight,
  zone: Zone,
  target: Id,
  moving: boolean,
  { log }: RuleContext,
): void {
  putInside(fight, zone, target)
  log?.say(
    `${unitName(fight, target)} ${moving ? 'moves into' : 'is in'} ${unitName(fight, zone.unit)}’s cover fire`,
  )
  if (moving) owe(fight, zone, target)
}

export function leave(zone: Zone, target: Id): void {
  zone.inside = zone.inside.filter((id) => id !== target)
}

/** The way out of an area is through its fire. */
export function breakOut(fight: Fight, { id }: Unit): void {
  for (const zone of zonesAbout(fight, id)) {
    if (!zone.inside.includes(id)) continue
    owe(fight, zone, id)
    leave(zone, id)
  }
}

/**
 * After every command: ends fire that cannot go on, and catches whoever is now exposed. `changed`
 * is the one combatant that the command has changed, where that is known.
 */
export function sweep(fight: Fight, ctx: RuleContext, changed?: Id): void {
  for (const zone of changed === undefined ? fight.zones : zonesAbout(fight, changed)) {
    const unit = unitAt(fight, zone.unit)
    const canFire = isUp(JUDGE, unit) && !unit.stunned && heldGun(unit)
    if (!canFire || !chosenTier(fight.rules).coverFire) {
      stopCoverFire(fight, unit, ctx)
      continue
    }
    for (const id of zone.inside)
      if (isExposed(fight, unit, unitAt(fight, id))) owe(fight, zone, id)
    const standing = zone.owed.filter((id) => isUp(JUDGE, unitAt(fight, id)))
    if (standing.length < zone.owed.length) zone.owed = standing
  }
}
