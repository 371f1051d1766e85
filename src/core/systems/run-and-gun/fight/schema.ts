import { z } from 'zod'
import { listHouseRules } from '../../../definition/rulings'
import { groupId, groupKey, ruled, turnId, unitId } from '../../../fight/references'
import * as shared from '../../../fight/schema'
import { count } from '../../../fight/schema'
import { rollTable } from '../../../tables/schema'
import { HOUSE_RULES, type HouseRules } from '../rulings'
import * as sheet from '../sheet/schema'
import { PERKS } from '../sheet/talent-effects'

const { band } = sheet
/** The round in which something last happened, or 0 for never. */
const lastRound = count

const carried = z.strictObject({ weapon: sheet.weapon, ammo: sheet.ammo, firedIn: lastRound })

/** A slot of −1 is fists, or a vehicle's ram. */
const weaponChoice = z.strictObject({ mounted: z.boolean(), slot: z.int().min(-1) })

export const aim = z.strictObject({
  weapon: weaponChoice,
  targets: z.array(unitId),
  /** How a squad shares out its shots. */
  volley: z.enum(['one', 'spread', 'concentrate']),
  movesAfter: z.boolean(),
})

/** What a payload is made of. It outlives the attack in delayed dice and in fire. */
const charge = z.strictObject({
  attacker: unitId,
  weapon: z.string(),
  die: z.int().positive(),
  piercing: z.boolean(),
  /** Armor that the attacker's talents ignore. */
  ignores: count,
})

export const unitState = z.enum(['up', 'down', 'dead', 'fled'])

/** Cover may be worth less than nothing, but a combo's value is a number of dice. */
const effect = ruled(
  shared.effect,
  ({ kind, value }) => kind === 'combo' && value < 0 && 'has a negative number of combo dice',
)

const unit = shared.combatant.extend({
  state: unitState,
  effects: z.array(effect),
  /** It has dropped, but is still owed a simultaneous turn. */
  lingers: z.boolean(),
  /** The first of the mooks that it shares a row and a turn with. */
  squad: unitId.nullable(),
  level: sheet.level,
  stats: sheet.stats,
  perks: z.record(z.enum(PERKS), count),
  loves: z.array(z.strictObject({ key: z.string(), bonus: count })),
  talents: z.array(sheet.takenTalent),
  /** Damage is stored rather than HP, since a vehicle's HP depends on its driver. */
  damage: count,
  bp: count,
  fp: count,
  weapons: z.array(carried),
  items: z.array(sheet.item),
  aim,
  /** This round's dodge and drive dice, or 0 before they are rolled. */
  dodgeRoll: z.int(),
  driveRoll: z.int(),
  /** The GM's own change to defence. */
  defenceEdit: z.int(),
  /** Its turn among this round's, so that finding it takes no search. */
  turn: turnId.nullable(),
  movedIn: lastRound,
  attackedIn: lastRound,
  /** The last retreat, which a Tactical Mover can share with one ally, even while it is only `promised`. */
  retreat: z
    .strictObject({
      round: count,
      from: groupId,
      shared: z.boolean(),
      promised: z.boolean().optional(),
    })
    .nullable(),
  fire: charge.extend({ dice: count }).nullable(),
  /** Moves still needed to get free of a wreck. */
  pinned: count,
  chassis: sheet.chassis.nullable(),
  found: z.array(z.string()),
})

const group = shared.group.extend({
  range: band,
  ranges: z.record(groupKey, band),
  flight: sheet.flight.nullable(),
  /** The strafe or hover that is under way. */
  run: z.strictObject({ target: groupId, began: count }).nullable(),
  /** `lands` is 0 until it has joined the fight. */
  drop: z.strictObject({ speed: count, lands: count }).nullable(),
  /** A boss or a flyer has one move for all its members. */
  movedIn: lastRound,
  looted: z.boolean(),
})

const turn = shared.turn.extend({
  band,
  /** The nearest enemy group when the order was fixed. */
  near: groupId.nullable(),
})

/** One attacker's roll. */
const shot = z.strictObject({
  attacker: unitId,
  /** Whose weapon it is: the attacker's, or their vehicle's. */
  holder: unitId,
  slot: z.int().min(-1),
  firstUse: z.boolean(),
  moving: z.boolean(),
  /** What a stationary target makes of the weapon's die: never rolled, or rolled but set apart. */
  stationary: z.enum(['none', 'some', 'all']),
  roll: z.int().nullable(),
  /** The weapon die's share of the roll, where only some targets are stationary. */
  face: z.int().nullable(),
  friendPoints: count,
})

export const edits = z
  .strictObject({
    attack: z.int(),
    defence: z.int(),
    hits: z.int(),
    dice: count,
    armor: count,
    damage: count,
  })
  .partial()

/** What one shot does to one target. */
const strike = charge.extend({
  /** A position among the attack's shots, or −1 for dice whose hits are already fixed. */
  shot: z.int().min(-1),
  target: unitId,
  burns: z.boolean(),
  delays: z.boolean(),
  /** What is added to the attack roll. */
  bonus: z.int(),
  defence: z.int(),
  hits: z.int(),
  /** Payload dice on top of the hits. */
  extra: count,
  dice: count,
  armor: count,
  payload: z.int().nullable(),
  friendPoints: count,
  /** On a protector's strike: it takes up to `quota` dice from strike `source`, and `spared` vanish. */
  guard: z.strictObject({ source: count, quota: count, spared: count }).nullable(),
  edits: edits.nullable(),
})

const attackFields = z.strictObject({
  kind: z.literal('attack'),
  cause: z.enum(['turn', 'free', 'set-aside', 'fire']),
  stage: z.enum(['roll', 'payload', 'apply']),
  concentrated: z.boolean(),
  shots: z.array(shot),
  strikes: z.array(strike),
})

const STRAY_DICE = 'has dice that come from no shot in it'

const attack = ruled(attackFields, ({ cause, shots, strikes }) => {
  if (strikes.length === 0) return 'is an attack on no one'
  if (cause === 'turn' && shots.length === 0) return STRAY_DICE
  const isStray = strikes.some(
    ({ shot, guard }, index) => shot >= shots.length || (guard !== null && guard.source >= index),
  )
  return isStray && STRAY_DICE
})

const waitingDice = ruled(strike, ({ shot, guard }) => (shot >= 0 || guard !== null) && STRAY_DICE)

const pending = z.discriminatedUnion('kind', [
  attack,
  /** The change of round, which waits for delayed dice, landings and fire. */
  z.strictObject({ kind: z.literal('round'), next: z.enum(['close', 'order']) }),
  z.strictObject({ kind: z.literal('dodge'), units: z.array(unitId) }),
  /** A move, which waits for its free attacks. */
  z.strictObject({
    kind: z.literal('move'),
    actor: unitId,
    movers: z.array(unitId),
    ranges: z.array(z.strictObject({ group: groupId, band })),
    flees: z.boolean(),
  }),
  z.strictObject({ kind: z.literal('land'), group: groupId }),
  z.strictObject({
    kind: z.literal('wreck'),
    vehicle: unitId,
    occupant: unitId,
    overflow: count,
    by: unitId.nullable(),
  }),
  z.strictObject({
    kind: z.literal('table'),
    table: z.string(),
    unit: unitId,
    total: z.int(),
    /** The roll and the GM's modifier that made the total, where there was one. */
    modified: z.strictObject({ roll: z.int(), by: z.int() }).optional(),
    friendPoints: count,
  }),
])

const rules = z.strictObject(
  Object.fromEntries(
    listHouseRules(HOUSE_RULES).map(([name, { readings }]) => [
      name,
      z.enum(readings.map((reading) => reading.id)),
    ]),
  ),
) as unknown as z.ZodType<HouseRules>

export const fight = shared.fight.extend({
  system: z.literal('run-and-gun'),
  rules,
  units: z.array(unit),
  groups: z.array(group),
  turns: z.array(turn).describe('a turn'),
  /** Steps that wait for a person, the open one last. */
  pending: z.array(pending).describe('an open action'),
  /** Delayed dice, and dice held to concentrate. Each lands by the end of round `due`. */
  setAside: z
    .array(z.strictObject({ kind: z.enum(['delayed', 'held']), due: count, strike: waitingDice }))
    .describe('a set of waiting dice'),
  /** Wrecks whose crew are still owed a simultaneous turn. */
  wrecks: z
    .array(z.strictObject({ vehicle: unitId, overflow: count, by: unitId.nullable() }))
    .describe('a wreck'),
  /** Rolls on a Pick Up table that are owed for defeated groups. */
  pickUps: z.array(z.strictObject({ unit: unitId, group: groupId })).describe('a pick-up'),
  /** Gear that lies about. */
  loot: z.array(sheet.gear),
  /** The last roll outside an attack that an FP could raise. */
  lastRoll: z
    .strictObject({ kind: z.enum(['dodge', 'cover-fire']), unit: unitId })
    .nullable()
    .describe('the last roll'),
  /** The first Pick Up table is the one that the fight uses unless the GM picks another. */
  tables: z.array(rollTable),
  /** The gear that those tables name. */
  armory: z.array(sheet.gear),
  talents: z.array(sheet.talent),
})

export type Fight = z.infer<typeof fight>
export type Unit = z.infer<typeof unit>
export type Group = z.infer<typeof group>
export type Turn = z.infer<typeof turn>
export type Carried = z.infer<typeof carried>
export type WeaponChoice = z.infer<typeof weaponChoice>
export type Aim = z.infer<typeof aim>
export type Charge = z.infer<typeof charge>
export type Shot = z.infer<typeof shot>
export type Strike = z.infer<typeof strike>
export type Edits = z.infer<typeof edits>
export type Attack = z.infer<typeof attack>
export type Pending = z.infer<typeof pending>
export type Step<Kind extends Pending['kind']> = Extract<Pending, { kind: Kind }>
export type Seat = Unit['seat']
