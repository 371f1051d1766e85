/** The state of a fight, and what follows directly from it. */
import type { z } from 'zod'
import { finalFigure } from '../../../definition/figures'
import type { SheetFight, SheetUnit } from '../../../definition/sheets'
import { part, type Part } from '../../../fight/parts'
import type { Id } from '../../../fight/schema'
import type { Stored } from '../../../fight/sheet-schemas'
import type { RuleContext } from '../../../fight/context'
import { unitAt } from '../../../fight/units'
import { shotsSpent } from '../../../fight/weapons'
import { capitalised } from '../../../words'
import type * as stored from '../schemas'
import { armorHits, maxStrength, skillFor, type Sheet } from '../sheet'
import { ammoCapacity, BUTT, UNARMED, type Weapon } from '../weapons'

export type Unit = SheetUnit<Sheet> & Stored<typeof stored.unit>
export type Fight = SheetFight<Unit> & Stored<typeof stored.fight>
export type Order = z.infer<typeof stored.order>
export type Blow = z.infer<typeof stored.blow>
export type Reaction = z.infer<typeof stored.reaction>
export type Step = z.infer<typeof stored.step>
export type StepOf<Kind extends Step['kind']> = Step & { kind: Kind }
export type Blast = NonNullable<Fight['blast']>

export type Answer = Stored<typeof stored.commands.answer>

/** How one kind of step is played, with what the table has said to it. */
export type StepRule<Kind extends Step['kind']> = (
  fight: Fight,
  step: StepOf<Kind>,
  ctx: RuleContext,
  answer: Answer,
) => void

/** What a fight holds of a round in which nothing is under way. */
export function blankRound(): Stored<typeof stored.fight> {
  return { phase: 'over', quickdraw: false, first: null, steps: [], blast: null, choices: [] }
}

export const isOut = (unit: Unit) => unit.strength === 0
export const isStanding = (unit: Unit) => unit.presence === 'present' && unit.strength > 0
export const isStunned = (fight: Fight, unit: Unit) =>
  unit.stunned > 0 && unit.stunned >= fight.round
export const isAble = (fight: Fight, unit: Unit) =>
  isStanding(unit) && !unit.protected && !isStunned(fight, unit)

export const actorAndTarget = (fight: Fight, { by, at }: { by: Id; at: Id }) =>
  [unitAt(fight, by), unitAt(fight, at)] as const

export const weaponAt = (unit: Unit, slot: number | null): Weapon =>
  (slot === null ? undefined : unit.sheet.weapons[slot]) ?? UNARMED

/** The one in hand, or else one that is carried, or else the gun itself. */
export function meleeWeapon(unit: Unit): Weapon {
  const held = weaponAt(unit, unit.held)
  if (held.type === 'melee') return held
  return (
    unit.sheet.weapons.find(({ type }) => type === 'melee') ??
    (held.type === 'thrown' ? UNARMED : BUTT)
  )
}

export function ammoLeft(fight: Fight, unit: Unit, slot: number | null): number {
  const capacity = ammoCapacity(weaponAt(unit, slot), fight.rules)
  return slot === null || capacity === 0 ? Infinity : Math.max(0, capacity - shotsSpent(unit, slot))
}

/** How many more hits the armor stops. */
export const armorLeft = finalFigure(
  { kind: 'armor', label: 'Armor hits' },
  (fight: Fight, unit: Unit, parts?: Part[]) => {
    const hits = part(parts, 'Full', armorHits(unit.sheet, fight.rules))
    return hits + part(parts, 'worn', 0 - Math.min(hits, unit.worn))
  },
)

const fullStrength = finalFigure(
  { kind: 'health', label: 'Strength', printed: true },
  (fight: Fight, unit: Unit, parts?: Part[]) =>
    part(parts, 'Strength', maxStrength(unit.sheet, fight.rules)),
)

/** Before anything halves it. */
export const attackSkill = finalFigure(
  { kind: 'attack', label: 'Skill' },
  (_: Fight, unit: Unit, parts?: Part[], skill = skillFor(weaponAt(unit, unit.held))) =>
    part(parts, parts ? capitalised(skill) : '', unit.sheet[skill]),
)

export const FIGURES = [fullStrength, attackSkill, armorLeft]

export const orderNow = (fight: Fight, unit: Unit) =>
  unit.ordered === fight.round ? unit.order : null

/** Puts steps ahead of all that wait, the first of them next. */
export function doNext(fight: Fight, ...steps: (Step | false)[]): void {
  fight.steps.push(...steps.filter((step) => step !== false).reverse())
}
