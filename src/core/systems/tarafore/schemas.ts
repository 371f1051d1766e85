import { z } from 'zod'
import type { SheetFight, SheetUnit } from '../../definition/sheets'
import { turnActor } from '../../fight/actors'
import { setFields, typedNumber } from '../../fight/gm/gm-commands'
import type { Check } from '../../fight/links'
import { called } from '../../fight/reference-check'
import { ruled, unitId, upTo, unitKey } from '../../fight/references'
import { count } from '../../fight/schema'
import {
  acting,
  formerSlot,
  perWeapon,
  storedFromSheets,
  targeted,
  weaponSlot,
  type Stored,
} from '../../fight/sheet-schemas'
import { firstFault } from '../../lookup'
import { sheets } from './sheet'
import { AMMO, BLIND, GRADES, SOLID, TOTAL, WOUNDS } from './words'

const parts = z.array(
  z.strictObject({ label: z.string(), value: z.int(), ruling: z.string().optional() }),
)

/** The fields that the `set` command can overwrite. */
const settable = {
  /** What comes off its next initiative. */
  delays: parts,
  /** The worst that it has taken. */
  wound: count.max(WOUNDS.length - 1),
  dazed: z.boolean(),
  /** It loses its next turn. */
  stunned: z.boolean(),
  unconscious: z.boolean(),
  held: weaponSlot.nullable(),
  cover: count.max(TOTAL),
  material: count.max(SOLID),
  concealment: count.max(TOTAL),
  /** The trait that it picks against a shot at Grappling range. */
  resists: z.enum(['prowess', 'wrestling']),
  /** Null is the weapon's first. */
  mode: z.enum(['single', 'burst', 'auto']).nullable(),
  autoShots: count,
  /** The rest are for its next attack only. A null stance goes by the range. */
  stance: z.enum(['gunfighting', 'marksmanship']).nullable(),
  aim: count,
  bonus: z.int(),
  harder: z.int(),
}

export const unit = {
  ...settable,
  /** Where its turn was put when initiative was last rolled, which may be rounds ago. */
  turn: count.nullable(),
  /** The rounds missing from each weapon. */
  spent: perWeapon,
  /** The weapons whose stock is not as their sheet has it. */
  swung: z.array(formerSlot),
}

export const turn = {
  /** The dice and the penalties in its initiative, which is the slot negated. */
  rolled: z.int(),
  penalties: parts,
}

/** A hit that waits for its Stun and Wound tests. */
const blow = z.strictObject({
  source: unitId,
  target: unitId,
  grade: count.max(GRADES.length - 1),
  test: z.enum(['stun', 'wound']),
  stun: z.int(),
  wound: z.int(),
  parts: z.strictObject({ stun: parts, wound: parts }),
})

/** An area under cover fire. */
const zone = z.strictObject({
  unit: unitId,
  yards: count,
  feet: count,
  /** What the shooter means to fire each turn, and what they did fire. */
  shots: count,
  fired: count,
  inside: z.array(unitId),
  /** Those who have faced this turn's fire, and those whose attack is still to be rolled. */
  faced: z.array(unitId),
  owed: z.array(unitId),
})

const zones = ruled(
  z.array(zone),
  (all) => new Set(all.map(({ unit }) => unit)).size < all.length && 'has one shooter in two areas',
)

export const fight = {
  /** Penalties to hit, as positive numbers. `poor` is any that no gear helps with. */
  sight: z
    .strictObject({ poor: upTo(BLIND), glare: count, dim: count, fog: count })
    .describe('the visibility'),
  blow: blow.nullable().describe('an open roll'),
  zones: zones.describe('cover fire'),
}

const ownTurns: Check<SheetFight<SheetUnit & Stored<typeof unit>>> = (fight) =>
  firstFault(fight.turns, (turn) => {
    const actor = turnActor(fight, turn)
    return actor.turn !== turn.id && `${called(actor)} has someone else’s turn`
  })

const roll = typedNumber.optional()

export const actions = {
  shoot: { ...targeted, roll },
  club: { ...targeted, base: typedNumber.optional(), roll },
  coverFire: { ...targeted, feet: typedNumber, shots: typedNumber },
  move: { ...targeted, away: z.boolean() },
  draw: { ...acting, slot: weaponSlot },
  reload: { ...acting, ammo: z.enum(AMMO).optional() },
  aim: acting,
  keepFiring: acting,
  stock: acting,
  skip: acting,
}

export const commands = {
  ...actions,
  /** `dice` has the initiative dice that were called out, by combatant. */
  nextRound: { dice: z.record(unitKey, roll).optional() },
  actNow: acting,
  initiative: { ...acting, to: typedNumber },
  test: { roll },
  rating: { of: blow.shape.test, to: typedNumber },
  coverFireAttack: { roll },
  /** Drops the attack that cover fire owes next. */
  waive: {},
  /** `unit` is the shooter. */
  area: { ...targeted, how: z.enum(['enters', 'stands', 'leaves']) },
  areaRange: { ...acting, yards: typedNumber },
  ceaseFire: { ...acting, dodges: z.boolean() },
  sight: { to: fight.sight, what: z.string() },
  set: setFields(z.strictObject(settable)),
}

export const stored = storedFromSheets(sheets, { commands, unit, turn, fight, links: [ownTurns] })
