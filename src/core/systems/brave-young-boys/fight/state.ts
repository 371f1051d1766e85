/** A combatant's state, and the numbers that follow from it. */
import { finalFigure } from '../../../definition/figures'
import type { SheetFight, SheetUnit } from '../../../definition/sheets'
import { isUp } from '../../../fight/actors'
import { distanceBetween } from '../../../fight/battlefield/battlefield'
import { part, type Part } from '../../../fight/parts'
import type { Turn as BaseTurn } from '../../../fight/schema'
import type { Stored } from '../../../fight/sheet-schemas'
import type { SuccessPool } from '../../../fight/success-pool'
import { heldWeapon, shotsSpent } from '../../../fight/weapons'
import { clamp } from '../../../limits'
import { readExtras, type Boost } from '../perks'
import { CLOSE } from '../ranges'
import { settings } from '../rulings'
import type * as stored from '../schemas'
import {
  isNamed,
  maxHealth,
  perkBoost,
  sheetArmor,
  sheetLimit,
  sheetMultiplier,
  TRACK,
  type Sheet,
} from '../sheet'
import { ammoCapacity, isGun, KNIFE, type Weapon } from '../weapons'
import { EVENTS } from './events'

export type Unit = SheetUnit<Sheet> & Stored<typeof stored.unit>
export type Turn = BaseTurn & Stored<typeof stored.turn>

export interface Fight extends SheetFight<Unit>, Stored<typeof stored.fight> {
  turns: Turn[]
}

export const MOST_COVER = 3

export const healthLeft = (unit: Unit) => Math.max(0, maxHealth(unit.sheet) - unit.damage)
export const isOut = (unit: Unit) => healthLeft(unit) === 0
export const JUDGE = { isOut }
export const stands = (unit: Unit) => isUp(JUDGE, unit)
export const acts = (unit: Unit) => !unit.protected && stands(unit)

/** Its place on the health track, from 0. */
export function healthStep(unit: Unit): number {
  if (isOut(unit)) return TRACK.length - 1
  return isNamed(unit.sheet) ? Math.floor(unit.damage / unit.sheet.power) : 0
}

export function dicePool({ rules }: Fight, dice: number): SuccessPool {
  const { die, d10Target, d6Target } = settings(rules)
  const count = Math.max(0, dice)
  return die === 'd10'
    ? { count, sides: 10, target: d10Target }
    : { count, sides: 6, target: d6Target }
}

/** What the killstreaks that it has called in add to a number. */
export function streakBoost(unit: Unit, boost: Boost, parts?: Part[]): number {
  let total = 0
  for (const index of unit.called) {
    const streak = readExtras(unit.sheet).killstreaks[index]
    if (streak) total += part(parts, streak.name, streak.boosts[boost], 'killstreaks')
  }
  return total
}

const causeLabel = (event: Unit['raised'][number]['event']) =>
  event === 'byHand' ? 'by hand' : EVENTS[event].label

export function actionPoints(unit: Unit, parts?: Part[]): number {
  let total = part(parts, 'Base', unit.sheet.actions, 'points')
  for (const { event, points } of unit.raised)
    total += part(parts, parts ? causeLabel(event) : '', points, 'events')
  return total
}

export const breakLimit = (unit: Unit, parts?: Part[]) =>
  sheetLimit(unit.sheet, parts) +
  streakBoost(unit, 'limit', parts) +
  part(parts, 'by hand', unit.byHand.limit)

/** Without cover. */
export const finalArmor = finalFigure(
  { kind: 'armor', label: 'Armor', printed: true },
  (fight: Fight, unit: Unit, parts?: Part[]) =>
    sheetArmor(unit.sheet, fight.rules, parts) +
    streakBoost(unit, 'armor', parts) +
    part(parts, 'by hand', unit.byHand.armor),
)

export const armorAndCover = (fight: Fight, unit: Unit, parts?: Part[]) =>
  finalArmor(fight, unit, parts) + part(parts, 'cover', unit.cover, 'cover')

export const bracketTo = (fight: Fight, unit: Unit, other: Unit) =>
  clamp(distanceBetween(fight, unit, other), CLOSE, settings(fight.rules).brackets)

export const gunInHand = heldWeapon<Weapon>
export const carriedKnife = ({ sheet }: Unit) => sheet.weapons.find((arm) => !isGun(arm)) ?? KNIFE

export function isEmpty(unit: Unit): boolean {
  const gun = gunInHand(unit)
  return gun !== undefined && ammoCapacity(gun) > 0 && shotsSpent(unit) >= ammoCapacity(gun)
}

export type Stance = Pick<Unit, 'aiming' | 'cover'>

const inHand = (unit: Unit): Weapon => gunInHand(unit) ?? carriedKnife(unit)

const health = finalFigure(
  { kind: 'health', label: 'Health', printed: true },
  (_: Fight, unit: Unit, parts?: Part[]) => part(parts, 'Health', maxHealth(unit.sheet)),
)

/** The pool before the target's armor and cover. `stance` is for asking what another would give. */
export const attackDice = finalFigure(
  { kind: 'attack', label: 'Dice' },
  (_: Fight, unit: Unit, parts?: Part[], arm = inHand(unit), stance: Stance = unit) => {
    const aimed = stance.aiming && isGun(arm)
    return (
      part(parts, 'Combat', unit.sheet.combat, 'die') +
      part(parts, aimed ? 'aimed' : 'accuracy', aimed ? arm.aimed : arm.unaimed) +
      part(parts, 'own cover', 0 - stance.cover) +
      perkBoost(unit.sheet, 'dice', parts) +
      streakBoost(unit, 'dice', parts) +
      part(parts, 'by hand', unit.byHand.dice)
    )
  },
)

export const damageMultiplier = finalFigure(
  { kind: 'damage', label: 'Damage' },
  (fight: Fight, unit: Unit, parts?: Part[], arm = inHand(unit)) =>
    sheetMultiplier(unit.sheet, arm, fight.rules, parts) +
    streakBoost(unit, 'damage', parts) +
    part(parts, 'by hand', unit.byHand.damage),
)

export const FIGURES = [health, finalArmor, attackDice, damageMultiplier]
