import { z } from 'zod'
import { unitId } from '../../encounter/references'
import { count } from '../../encounter/schema'
import { formerSlot, mutual, perWeapon, schemasOf, weaponSlot } from '../../kit/schemas'
import type { Unit } from './fight/state'
import { game } from './game'

export const unit = {
  /** Its place in the order. */
  rank: z.int(),
  damage: count,
  /** The shots fired from each gun since it was loaded. */
  spent: perWeapon,
  /** The positions of the guns that are jammed. */
  jammed: z.array(formerSlot),
  /** The position of the gun in hand, and of one that was wrested away. */
  held: weaponSlot.nullable(),
  lost: weaponSlot.nullable(),
  /** The actions used since its turn began, and how many of them left cover. */
  used: z.int(),
  exposed: z.int(),
  /** Cover dice that attacks have used up, under that house rule. */
  coverSpent: count,
  inCover: z.boolean(),
  prone: z.boolean(),
  incapacitated: z.boolean(),
  grappling: unitId.nullable(),
  /** For the next shot: its aim, the GM's own dice, and whether it is called. */
  aim: count,
  bonus: z.int(),
  called: z.boolean(),
}

const holds = mutual<Unit>('grappling with', ({ grappling }) =>
  grappling === null ? [] : [grappling],
)

export const schemas = schemasOf(game, { unit, links: [holds] })
