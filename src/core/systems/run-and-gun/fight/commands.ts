/** All that can be done in a Run & Gun fight. A squad acts through any one of its members. */
import { z } from 'zod'
import type { CommandIn } from '../../../definition/commands'
import { typedNumber, units, type GmCommand } from '../../../fight/gm/gm-commands'
import { groupId as group, unitId as unit } from '../../../fight/references'
import { count, seat } from '../../../fight/schema'
import * as sheet from '../sheet/schema'
import { aim, edits, unitState } from './schema'

const { band } = sheet
/** What the table called out. Without it, the app rolls. */
const total = typedNumber.optional()
const aiming = { unit, ...aim.partial().shape }
/** `along` are allies who move too. */
const move = { unit, group, steps: count.optional(), along: z.array(unit).optional() }

/** What an edit can change, beyond what it can in every system. */
export const unitEdit = z
  .strictObject({
    stats: z.partialRecord(sheet.stats.keyof(), typedNumber),
    hp: typedNumber,
    bp: typedNumber,
    fp: typedNumber,
    /** The whole defence, as the row shows it. */
    defence: typedNumber,
    /** The face of this round's dodge or drive die. */
    die: typedNumber,
    ammo: z.array(z.strictObject({ slot: count, ammo: typedNumber.or(z.literal('infinite')) })),
    fireDice: typedNumber,
  })
  .partial()

export const commands = {
  // The round
  nextRound: {},
  dodgeDie: { all: z.boolean().optional(), total },
  endTurn: {},
  actNow: { unit },

  // An attack, window by window
  aim: aiming,
  attack: { ...aiming, total },
  attackRoll: { total },
  payload: { total },
  apply: {},
  decline: {},
  /** A Tactical Mover who has yet to move spares the target of the open free attack. */
  shareRetreat: { unit },
  overwrite: { strike: count, field: edits.keyof().or(z.literal('payload')), value: typedNumber },
  takeTheHit: { unit, target: unit, total },
  hold: {},
  /** `entries` are positions in `fight.setAside`. Those that `canJoin` an open attack join it. */
  setOff: { entries: z.array(count) },
  discard: { entry: count },

  // Points. `index` is a shot for an attack roll, and a strike for a payload or a hit taken.
  reroll: { unit, roll: z.enum(['attack', 'payload']), index: count, total },
  friendPoint: [
    { unit, roll: z.enum(['attack', 'payload', 'guard', 'table']), index: count },
    { unit, roll: z.enum(['dodge', 'cover-fire']), ally: unit },
  ] as const,
  friendHeal: { unit, ally: unit, total },

  // Moves
  closeIn: move,
  retreat: move,
  /** The next move of a flyer's pattern. `group` is whom it dives on. */
  fly: { unit, group: group.optional() },
  climb: { unit },
  landNow: { group },
  land: { near: group.nullable(), band },
  /** `free` is the GM putting someone there, rather than a move. */
  mount: { unit, vehicle: unit, seat, free: z.boolean().optional() },
  leave: { unit },
  crawl: { unit },
  escape: [
    { how: z.enum(['climb-out', 'into-cover', 'bp', 'none']) },
    { how: z.literal('fp'), friend: unit },
  ] as const,

  // Other actions
  takeCover: { unit, bonus: typedNumber.optional() },
  coverFire: { unit, ally: unit, weapon: aiming.weapon, total },
  putOut: { unit, target: unit },

  // Tables and gear. A BP with no table rolls on a random Pick Up table.
  rollTable: {
    unit,
    cause: z.enum(['owed', 'search', 'bp', 'free']),
    table: z.string().optional(),
    total,
    modifier: z.int().optional(),
  },
  keepResult: { shift: z.int(), to: unit.nullable() },
  rollTerrain: { group, table: z.string(), total, modifier: z.int().optional() },
  collect: { unit, loot: count },
  give: { unit, gear: sheet.gear },
  useItem: { unit, item: count, on: unit, total },

  // What the GM changes by hand, beyond what every system has
  setState: { units, state: unitState },
  endEffect: { unit, kind: z.string() },
  refresh: {},
}

export type UnitEdit = z.infer<typeof unitEdit>
export type OwnCommand = CommandIn<typeof commands>
export type Command = OwnCommand | GmCommand<sheet.Profile, UnitEdit>
export type CommandOf<Type extends OwnCommand['type']> = Extract<OwnCommand, { type: Type }>
