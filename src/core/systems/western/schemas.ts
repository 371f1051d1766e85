import { z } from 'zod'
import type { SheetUnit } from '../../definition/sheets'
import { calledPool, setFields, typedNumber } from '../../fight/gm/gm-commands'
import { unitId } from '../../fight/references'
import { count } from '../../fight/schema'
import {
  acting,
  formerSlot,
  mutual,
  ORDER_COMMANDS,
  perWeapon,
  storedFromSheets,
  targeted,
  weaponSlot,
  type Stored,
} from '../../fight/sheet-schemas'
import { sheets } from './sheet'

/** The fields that the `set` command can overwrite. */
const settable = {
  /** The positions of the guns that are jammed. */
  jammed: z.array(formerSlot),
  /** The actions used since its turn began, and how many of them left cover. */
  used: z.int(),
  exposed: z.int(),
  /** Cover dice that attacks have used up, under that house rule. */
  coverSpent: count,
  inCover: z.boolean(),
  prone: z.boolean(),
  incapacitated: z.boolean(),
  /** For the next shot: its aim, the GM's own dice, and whether it is called. */
  aim: count,
  bonus: z.int(),
  called: z.boolean(),
}

export const unit = {
  ...settable,
  /** Its place in the order. */
  rank: z.int(),
  damage: count,
  /** The shots fired from each gun since it was loaded. */
  spent: perWeapon,
  /** The position of the gun in hand, and of one that was wrested away. */
  held: weaponSlot.nullable(),
  lost: weaponSlot.nullable(),
  grappling: unitId.nullable(),
}

const holds = mutual<SheetUnit & Stored<typeof unit>>('grappling with', ({ grappling }) =>
  grappling === null ? [] : [grappling],
)

/** What a combatant can spend an action on. */
export const actions = {
  shoot: { ...targeted, roll: calledPool },
  /** With `escape`, a win breaks free in place of dealing damage. */
  grapple: { ...targeted, mine: calledPool, theirs: calledPool, escape: z.boolean().optional() },
  move: { ...targeted, away: z.boolean(), actions: count },
  draw: { ...acting, slot: weaponSlot },
  aim: acting,
  hunker: acting,
  reload: acting,
  clearJam: acting,
  goProne: acting,
  stand: acting,
  takeCover: acting,
  pickUp: acting,
}

export const commands = {
  ...actions,
  ...ORDER_COMMANDS,
  release: acting,
  reorder: { ...acting, place: typedNumber },
  set: setFields(z.strictObject(settable)),
}

export const stored = storedFromSheets(sheets, { commands, unit, links: [holds] })
