/** The stored shapes of a game with sheets. Pages import only types from modules that use this. */
import { z, type ZodRawShape, type ZodType } from 'zod'
import { MOST_WEAPONS, type SheetFight, type Sheets, type SheetUnit } from '../definition/sheets'
import { LONGEST_LIST, type Stat } from '../definition/stats'
import { firstFault } from '../lookup'
import type { Check } from './links'
import { called } from './reference-check'
import { ruled, unitId } from './references'
import * as base from './schema'
import type { StoredShapes } from './stored'
import { unitAt } from './units'

/** The type of the fields that a system adds. */
export type Stored<Fields extends ZodRawShape> = z.infer<z.ZodObject<Fields>>

function statSchema(stat: Stat): ZodType {
  if (stat.kind === 'flag') return z.boolean()
  if (stat.kind === 'text') return z.string()
  if (stat.kind === 'word') return z.enum(stat.options.map(({ id }) => id))
  const number = z.int().min(stat.min).max(stat.max)
  if (stat.kind === 'numbers') return z.array(number).max(LONGEST_LIST)
  return stat.blank === undefined ? number : number.nullable()
}

function sheetSchema(kind: string, stats: readonly Stat[]) {
  const own = Object.fromEntries(stats.map((stat) => [stat.key, statSchema(stat)]))
  return z.strictObject({ kind: z.literal(kind), name: z.string(), ...own })
}

const NO_SUCH_WEAPON = 'refers to a weapon that it does not have'

/** In a combatant's fields, the position of one of its weapons. `settle` must keep it in range. */
export const weaponSlot = ruled(
  base.count,
  (slot, { owner }) => slot >= (owner as SheetUnit).sheet.weapons.length && NO_SUCH_WEAPON,
)

/** The position of a weapon that an edit may since have taken away, which the rules allow for. */
export const formerSlot = ruled(base.count, (slot) => slot >= MOST_WEAPONS && NO_SUCH_WEAPON)

/** A count for each weapon. After an edit it may be longer or shorter than the list of weapons. */
export const perWeapon = ruled(
  z.array(base.count),
  ({ length }) => length > MOST_WEAPONS && NO_SUCH_WEAPON,
)

/** Checks a link that goes both ways, such as being `in melee with` each other. */
export function mutual<U extends SheetUnit>(
  what: string,
  partners: (unit: U) => readonly base.Id[],
): Check<SheetFight<U>> {
  return (fight) =>
    firstFault(fight.units, (unit) =>
      firstFault(partners(unit), (id) => {
        const other = unitAt(fight, id)
        if (other === unit) return `${called(unit)} is ${what} itself`
        const isOneSided = !partners(other).includes(unit.id)
        return isOneSided && `${called(unit)} is ${what} ${called(other)}, but not the other way`
      }),
    )
}

/** The fields of a command that one combatant gives, and of one that is aimed at another. */
export const acting = { unit: unitId }
export const targeted = { unit: unitId, target: unitId }

/** The fields of the commands that `turnOrder` runs. */
export const ORDER_COMMANDS = { nextRound: {}, endTurn: {}, actNow: acting }

const soleActors: Check = ({ turns }) =>
  turns.some(({ actors }) => actors.length > 1) ? 'a turn belongs to several at once' : undefined

/** The fields that a game with sheets adds to what every such game stores. */
interface OwnFields extends Pick<StoredShapes, 'commands'>, Partial<Pick<StoredShapes, 'links'>> {
  unit?: ZodRawShape
  turn?: ZodRawShape
  fight?: ZodRawShape
}

export function storedFromSheets(sheets: Sheets, own: OwnFields): StoredShapes {
  const gear = sheetSchema('weapon', sheets.weapon.stats)
  const weapons = z.array(gear).max(MOST_WEAPONS)
  const sheet = sheetSchema('character', sheets.character.stats).extend({ weapons })
  return {
    sheet,
    gear,
    fight: base.fight.extend({
      units: z.array(base.combatant.extend({ sheet, target: unitId.nullable(), ...own.unit })),
      turns: z.array(base.turn.extend({ ...own.turn })).describe('a turn'),
      ...own.fight,
    }),
    commands: { target: targeted, ...own.commands },
    edit: { sheet: sheet.optional() },
    links: [soleActors, ...(own.links ?? [])],
  }
}
