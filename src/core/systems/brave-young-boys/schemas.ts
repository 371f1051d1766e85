import { z } from 'zod'
import { calledPool, setFields, typedNumber } from '../../fight/gm/gm-commands'
import { unitId } from '../../fight/references'
import { count } from '../../fight/schema'
import {
  acting,
  perWeapon,
  storedFromSheets,
  targeted,
  weaponSlot,
} from '../../fight/sheet-schemas'
import { CONDITIONS } from './fight/conditions'
import { EVENT_IDS } from './fight/events'
import { sheets } from './sheet'

const event = z.enum(EVENT_IDS)

export const unit = {
  damage: count,
  /** Its step on the health track when last looked at, so that a wound made by hand is noticed. */
  step: count.nullable(),
  /** The AP above its usual number, by what gave them, oldest first. */
  raised: z.array(z.strictObject({ event: z.enum([...EVENT_IDS, 'byHand']), points: z.int() })),
  /** The once-a-fight events that it has had. */
  had: z.array(event),
  /** It does not see what befalls its allies. */
  apart: z.boolean(),
  broken: z.enum([...CONDITIONS, 'undecided']).nullable(),
  initiative: count,
  /** The last round in which it was given actions. */
  seated: count,
  aiming: z.boolean(),
  cover: count,
  /** The position of the gun in hand, and the attacks made with each since it was loaded. */
  held: weaponSlot.nullable(),
  spent: perWeapon,
  /** This round's uses of Sleight of Hand and of Fast Mover Pro. */
  freeHands: count,
  freeCover: count,
  /** Whom it has attacked lately. */
  attacked: z.array(z.strictObject({ unit: unitId, round: count })),
  /** The positions of the killstreaks that it has called in. An edit may have taken some away. */
  called: z.array(count),
  /** The GM's own changes. Dice and damage last for one attack. */
  byHand: z.strictObject({ dice: z.int(), damage: z.int(), armor: z.int(), limit: z.int() }),
}

export const turn = { pass: count }

export const fight = {
  /** What each side has encountered, for those who join it later. */
  met: z.strictObject({ party: z.array(event), enemy: z.array(event) }),
  /** A hit that waits for its damage roll, or for an elite's save. */
  pending: z
    .strictObject({
      roll: z.enum(['damage', 'save']),
      unit: unitId,
      target: unitId,
      dice: count,
      /** The multiplier for a damage roll, and the damage for a save. */
      amount: count,
    })
    .nullable()
    .describe('an open roll'),
}

/** The initiative rolls that were called out. */
const typed = z.array(z.strictObject({ unit: unitId, roll: calledPool })).optional()

export const actions = {
  attack: { ...targeted, knife: z.boolean().optional(), roll: calledPool },
  move: { ...targeted, away: z.boolean() },
  aim: { ...acting, on: z.boolean() },
  /** A bonus of 0 leaves cover. */
  cover: { ...acting, bonus: typedNumber },
  switch: { ...acting, slot: weaponSlot },
  reload: acting,
  use: acting,
  skip: acting,
}

export const commands = {
  ...actions,
  nextRound: { typed },
  initiative: { typed },
  resolve: { roll: calledPool },
  actNow: acting,
  volley: acting,
  standDown: acting,
  killstreak: { ...acting, index: count, target: unitId.optional() },
  setPoints: { ...acting, value: typedNumber },
  setActions: { ...acting, value: typedNumber },
  raise: { ...acting, event },
  takeBack: { ...acting, event },
  condition: { ...acting, condition: z.enum(CONDITIONS) },
  set: setFields(
    z
      .strictObject({ ...unit, kills: count })
      .pick({ aiming: true, cover: true, apart: true, kills: true, byHand: true }),
  ),
}

export const stored = storedFromSheets(sheets, { commands, unit, turn, fight })
