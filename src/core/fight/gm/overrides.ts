/** The `set` command, with which a system lets the GM overwrite a combatant's own fields. */
import type { Handler } from '../../definition/commands'
import { unitName } from '../combatants'
import type { Combatant, Fight, Id } from '../schema'
import type { RuleContext } from '../context'
import { unitAt } from '../units'
import { menuItem } from '../view/menu'

interface SetCommand<Fields = object> {
  type: 'set'
  unit: Id
  /** The change in words, for the log. */
  what: string
  to: Fields
  /** It is a choice about the coming attack, which undo takes back with that attack. */
  minor?: boolean | undefined
}

export function set<U extends Combatant, Field extends keyof U>(
  { id }: U,
  what: string,
  to: Pick<U, Field>,
  minor = false,
): SetCommand<Pick<U, Field>> {
  return { type: 'set', unit: id, what, to, minor }
}

/** The line of a row's menu that sets these fields, such as `Mark as prone`. */
export function markAs<U extends Combatant, Field extends keyof U>(
  unit: U,
  what: string,
  to: Pick<U, Field>,
) {
  return menuItem(`Mark as ${what}`, set(unit, what, to))
}

/** `choices` are the fields that a player may set as well. `settle` follows the change. */
export function setHandler<F extends Fight>(
  choices: readonly (keyof F['units'][number] & string)[],
  settle: (fight: F, unit: F['units'][number], ctx: RuleContext, command: SetCommand) => void,
): Handler<F, SetCommand> {
  return {
    by: (_, { unit, to, minor }) =>
      minor && Object.keys(to).every((field) => choices.some((one) => one === field)) ? unit : 'gm',
    label: (fight, { unit, what }) => `${unitName(fight, unit)}: ${what}`,
    logged: true,
    minor: (_, { minor = false }) => minor,
    run: (fight, command, ctx) =>
      settle(fight, Object.assign(unitAt(fight, command.unit), command.to), ctx, command),
  }
}
