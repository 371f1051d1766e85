import { z } from 'zod'
import { LIMITS } from '../limits'
import { distinct, groupId, ruled, turnId, unitId, unitKey, upTo } from './references'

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
})

export const group = z.strictObject({
  id,
  name: z.string(),
  side,
  members: distinct(unitId),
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
export type Group = z.infer<typeof group>
export type Turn = z.infer<typeof turn>
export type Mark = z.infer<typeof mark>
export type Detail = z.infer<typeof detail>
export type Disclosure = z.infer<typeof disclosure>
export type Fight = z.infer<typeof fight>
