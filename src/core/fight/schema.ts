import { z } from 'zod'
import { LIMITS } from '../limits'
import { distinct, groupId, groupKey, ruled, turnId, unitId, unitKey, upTo } from './references'

/** Its own position in one of the fight's lists. Those only grow, so an id is never reused. */
const id = z.int().nonnegative()
export const count = z.int().nonnegative()
export const side = z.enum(['party', 'enemy'])

export const ending = z.strictObject({
  at: z.enum(['turn-start', 'turn-end', 'round-end', 'never']),
  /** Whose turn it is anchored to. */
  unit: unitId,
  round: count,
})

export const effect = z.strictObject({
  kind: z.string(),
  value: z.int(),
  /** Who caused it. */
  source: unitId,
  ends: ending,
})

export const seat = z.enum(['driver', 'gunner', 'passenger'])

export const combatant = z.strictObject({
  id,
  name: z.string(),
  /** The number after the name, or 0 for none. */
  copy: count,
  side,
  group: groupId,
  presence: z.enum(['present', 'waiting', 'removed']),
  hidden: z.boolean(),
  notes: z.string(),
  effects: z.array(effect),
  /** Who bears an effect that ends on this combatant's turn. */
  anchors: z.array(unitId),
  /** The id of the party member that it is, or ''. */
  origin: z.string(),
  /** A protected target never acts. */
  protected: z.boolean(),
  /** The vehicle that it is in, and its place there. */
  ride: unitId.nullable(),
  seat,
  /** Who is in it. */
  crew: distinct(unitId),
  /** A vehicle that drives and fires by itself while no one is at its controls. */
  impliedCrew: z.boolean(),
  /** Running totals for the recap and the forecast, which the rules keep up. */
  attacks: count,
  dealt: count,
  taken: count,
  kills: count,
})

/** What brings down a thing that is fought in sections: its core, any so many sections, or all. */
export const failure = z.discriminatedUnion('when', [
  /** On a sheet, `section` is a position among the sections. In a fight it is a combatant's id. */
  z.strictObject({ when: z.literal('core'), section: count }),
  z.strictObject({ when: z.literal('any'), count }),
  z.strictObject({ when: z.literal('all') }),
])

/** Combatants who stand together. */
export const group = z.strictObject({
  id,
  name: z.string(),
  side,
  members: distinct(unitId),
  /** The group that it first split from, or itself. */
  origin: groupId,
  /** Its distance to the other side. Only `fight/battlefield.ts` uses this and `ranges`. */
  range: count,
  /** For enemies, the distance to those of the party's groups, by id, for which `range` does not hold. */
  ranges: z.record(groupKey, count),
  terrain: z.strictObject({ name: z.string(), cover: count }),
  /** While it waits, the round in which it joins the fight, or null for the GM's call. */
  arrives: count.nullable(),
  /** Set where the group is one thing that is fought in sections, such as a boss. */
  fails: failure.nullable(),
})

export const turn = z.strictObject({
  id,
  actors: z.array(unitId),
  /** Turns with the same slot happen at once. Lower slots come first. */
  slot: z.int(),
  status: z.enum(['waiting', 'started', 'done']),
})

/** A condition, counter or reminder of the GM's own. The rules never read it. */
export const mark = z.strictObject({
  unit: unitId,
  kind: z.enum(['condition', 'counter', 'reminder']),
  label: z.string(),
  value: z.int(),
  public: z.boolean(),
  ends: ending,
})

/** How much of an enemy's health the players are told. */
export const detail = z.enum(['name', 'word', 'numbers'])

export const disclosure = z.strictObject({
  enemies: detail,
  /** Exceptions, by combatant id. */
  units: z.record(unitKey, detail),
  revealOnActing: z.boolean(),
})

/** One whose bits are all zero stays so, and every die would show 1. */
const generator = ruled(
  z.array(z.int()).length(4),
  (words) => words.every((word) => (word | 0) === 0) && 'is stuck',
)

/** What every fight has. A rule system extends it, and its combatants, groups and turns. */
export const fight = z.strictObject({
  system: z.string(),
  campaign: z.string(),
  name: z.string(),
  /** The reading of each house rule that the fight is played by. */
  rules: z.record(z.string(), z.string()),
  /** The state of the dice generator, so that undo rewinds it. */
  generator: generator.describe('its dice generator'),
  /** 0 until the fight starts. The limit only keeps the next round's number exact. */
  round: upTo(LIMITS.number ** 2).describe('its round'),
  /** Who won, once the GM has ended the fight. */
  ended: z.enum(['party', 'enemy', 'neither']).nullable(),
  units: z.array(combatant),
  groups: z.array(group),
  /** The highest copy number given out for each name. */
  copies: z.record(z.string(), count),
  /** This round's turns. */
  turns: z.array(turn).describe('a turn'),
  order: distinct(turnId).describe('the order'),
  /** All of `order` before this position is done. */
  passed: count,
  current: turnId.nullable().describe('the round'),
  marks: z.array(mark).optional().describe('a condition, counter or reminder'),
  disclosure: disclosure.optional().describe('the player screen'),
})

export type Id = number
export type Side = z.infer<typeof side>
export type Ending = z.infer<typeof ending>
export type Effect = z.infer<typeof effect>
export type Combatant = z.infer<typeof combatant>
export type Seat = z.infer<typeof seat>
export type Failure = z.infer<typeof failure>
export type Group = z.infer<typeof group>
export type Turn = z.infer<typeof turn>
export type Mark = z.infer<typeof mark>
export type Detail = z.infer<typeof detail>
export type Disclosure = z.infer<typeof disclosure>
export type Fight = z.infer<typeof fight>
