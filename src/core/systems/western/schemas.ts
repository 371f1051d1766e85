import { z } from 'zod'
import { count, id } from '../../encounter/schema'
import { schemasOf } from '../../kit/schemas'
import { game } from './game'

export const unit = {
  /** Its place in the order. */
  rank: z.int(),
  damage: count,
  /** The shots fired from each gun since it was loaded. */
  spent: z.array(count),
  /** The positions of the guns that are jammed. */
  jammed: z.array(id),
  /** The position of the gun in hand, and of one that was wrested away. */
  held: id.nullable(),
  lost: id.nullable(),
  /** The actions used since its turn began, and how many of them left cover. */
  used: z.int(),
  exposed: z.int(),
  /** Cover dice that attacks have used up, under that house rule. */
  coverSpent: count,
  inCover: z.boolean(),
  prone: z.boolean(),
  incapacitated: z.boolean(),
  grappling: id.nullable(),
  /** For the next shot: its aim, the GM's own dice, and whether it is called. */
  aim: count,
  bonus: z.int(),
  called: z.boolean(),
}

export const schemas = schemasOf(game, { unit })
