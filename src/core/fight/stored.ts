/** The shapes that any game stores. Only storage and import load them. */
import { z, type ZodObject, type ZodRawShape, type ZodType } from 'zod'
import { schemasFor, type Campaign } from '../campaign/schema'
import type { Named } from '../campaign/shapes'
import type { CommandFields } from '../definition/commands'
import type { Game } from '../definition/game'
import { gmCommands } from './gm/gm-commands'
import { referenceCheck, type Check } from './links'
import type { Fight } from './schema'

/** What is a game's own in them. `storedFromSheets` gives it for tables of stats. */
export interface StoredShapes {
  sheet: ZodType<Named>
  gear: ZodType<Named>
  options?: ZodType<Campaign['options']>
  /** The shared `fight`, extended. */
  fight: ZodObject
  commands: CommandFields
  /** What the GM's edit of a combatant can change, beyond what it can in every game. */
  edit: ZodRawShape
  /** Checks of what must agree between fields. */
  links: readonly Check<never>[]
}

export type Schemas = ReturnType<typeof createSchemas>

export function createSchemas(game: Game, own: StoredShapes) {
  const { sheet, gear, options = z.strictObject({}) } = own
  const { campaign, outset } = schemasFor({ sheet, gear, options })
  const fight = own.fight.extend({ system: z.literal(game.id), outset: outset.optional() })
  return {
    // The game's own fields are not known here, which hides the shared ones from the type.
    fight: fight as ZodType as ZodType<Fight>,
    campaign,
    /**
     * What is wrong in a fight that has the right shape, such as an id that names no one, or nothing
     * if it is sound. The answer is a clause for the GM, with no full stop.
     */
    references: referenceCheck(fight, own.links, game),
    /** The fields of every command, the GM's too. `readCommand` checks one against them. */
    commands: { ...gmCommands(sheet, own.edit), ...own.commands },
    sheetFault: game.sheetFault,
  }
}
