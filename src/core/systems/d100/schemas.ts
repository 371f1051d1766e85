import { z } from 'zod'
import type { SheetFight, SheetUnit } from '../../definition/sheets'
import { setFields, typedNumber } from '../../fight/gm/gm-commands'
import type { Check } from '../../fight/links'
import { distinct, turnId, unitId, upTo } from '../../fight/references'
import { count, side } from '../../fight/schema'
import {
  acting,
  formerSlot,
  mutual,
  perWeapon,
  storedFromSheets,
  weaponSlot,
  type Stored,
} from '../../fight/sheet-schemas'
import { LIMITS } from '../../limits'
import { sheets } from './sheet'

export const order = z.strictObject({
  act: z.enum(['attack', 'melee', 'reload', 'close', 'retreat', 'cover', 'hold']),
  target: unitId,
  /** The position of the weapon, or null for bare hands. */
  slot: weaponSlot.nullable(),
  auto: z.boolean(),
})

/** The fields that the `set` command can overwrite. */
const settable = {
  strength: count,
  dead: z.boolean(),
  /** How many are incapacitated. */
  arms: count,
  legs: count,
  held: weaponSlot.nullable(),
  auto: z.boolean(),
  cover: z.enum(['none', 'partial', 'full']),
  /** The last round that it loses to a stun. */
  stunned: count,
  /** The GM's change to its next roll. */
  bonus: z.int(),
}

export const unit = {
  ...settable,
  /** The hits that its armor has stopped, and whether a heavy suit has saved its head. */
  worn: count,
  helmetUsed: z.boolean(),
  spent: perWeapon,
  /** Whom it is in melee with. */
  foes: distinct(unitId),
  /** Its latest order, and the round that it was for. */
  order: order.nullable(),
  ordered: count,
}

/** What one bullet, fragment or strike is like when it lands. */
export const blow = z.strictObject({
  mod: z.int(),
  penetration: count,
  stuns: z.boolean(),
  /** A hit to the head kills. */
  lethal: z.boolean(),
})

export const place = z.enum(['head', 'body', 'arm', 'leg'])
export const reaction = z.enum(['kick', 'return', 'jump', 'cover'])
const skill = z.enum(['explosives', 'melee', 'firearms', 'strength'])
const meleeAct = z.enum(['hit', 'flee', 'block', 'blockAll'])

/** Each hit is a die of its own. A burst is far shorter than this, and each shell is a few hits. */
const hits = upTo(LIMITS.diceInRoll)
const bullets = upTo(LIMITS.diceInRoll / 10)

const stepSchema = <const Kind extends string, More extends z.ZodRawShape>(
  kinds: [Kind, ...Kind[]],
  more: More,
) => z.strictObject({ kind: z.enum(kinds), by: unitId, at: unitId, ...more })

/** Something that is still to be rolled, chosen or applied in this round. */
export const step = z.discriminatedUnion('kind', [
  stepSchema(['attack', 'brawl'], { turn: turnId }),
  stepSchema(['draw'], { rival: z.int().nullable() }),
  stepSchema(['queue', 'finish', 'clash'], {}),
  stepSchema(['stun'], {}),
  stepSchema(['choice'], { critical: z.boolean() }),
  stepSchema(['burst'], {
    blow,
    sides: count,
    fired: bullets,
    buckshot: z.boolean(),
    critical: z.boolean(),
  }),
  stepSchema(['pellets'], { blow, shells: bullets, critical: z.boolean() }),
  stepSchema(['place'], { blow }),
  stepSchema(['hits'], { blow, count: hits, place }),
  stepSchema(['wound'], { blow, place, more: hits }),
  stepSchema(['limb'], { place }),
  stepSchema(['scatter', 'zones', 'react', 'fumble', 'dud', 'explode'], {}),
  stepSchema(['evade'], { reaction, skill }),
  stepSchema(['shrapnel'], { blow, times: upTo(2) }),
])

export const fight = {
  phase: z.enum(['declare', 'resolve', 'over']),
  /** Whether this round is a quickdraw, and who won it. */
  quickdraw: z.boolean(),
  first: side.nullable(),
  /** The last is next. */
  steps: z.array(step).describe('an open roll'),
  /** The explosive that is in the air. */
  blast: z
    .strictObject({
      by: unitId,
      /** Who carried it, and where. */
      owner: unitId,
      slot: formerSlot.nullable(),
      close: z.array(unitId),
      far: z.array(unitId),
      /** No one can react to it. */
      timed: z.boolean(),
      handled: z.boolean(),
      smothered: z.boolean(),
    })
    .nullable()
    .describe('an explosive in the air'),
  /** What those who succeeded in melee have chosen. */
  choices: z
    .array(z.strictObject({ by: unitId, at: unitId, act: meleeAct, critical: z.boolean() }))
    .describe('a choice in melee'),
}

const melee = mutual<SheetUnit & Stored<typeof unit>>('in melee with', ({ foes }) => foes)

const resolving: Check<SheetFight & Stored<typeof fight>> = ({ phase, steps }) =>
  (phase === 'resolve') === steps.length > 0 ? undefined : 'its open rolls do not fit the round'

export const commands = {
  nextRound: {},
  quickdraw: {},
  declare: { order: order.extend({ slot: formerSlot.nullable() }) },
  repeat: { everyone: z.boolean() },
  declareNow: acting,
  /** What the table says to a step. Whatever it leaves out is rolled, or takes the default. */
  answer: {
    roll: typedNumber.optional(),
    place: place.optional(),
    disabled: z.boolean().optional(),
    reaction: reaction.or(z.literal('nothing')).optional(),
    act: meleeAct.optional(),
    foe: unitId.optional(),
  },
  pass: {},
  rollOut: { everyone: z.boolean() },
  zone: acting,
  /** `unit` is the new target. */
  retarget: acting,
  evadeWith: { skill },
  disengage: acting,
  set: setFields(z.strictObject(settable)),
}

export const stored = storedFromSheets(sheets, { commands, unit, fight, links: [melee, resolving] })
