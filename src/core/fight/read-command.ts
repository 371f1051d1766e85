/** Checks a command that comes from outside the GM's own page. It needs zod, so load it lazily. */
import { z } from 'zod'
import type { Command, CommandFields } from '../definition/commands'
import { Refusal } from '../refusal'
import type { Engine } from './engine'
import { brokenRule } from './reference-check'
import type { Fight, Id } from './schema'

/** No flow asks for more numbers than this. */
const MOST_TYPED_ROLLS = 20

const rolled = z.array(z.string()).max(MOST_TYPED_ROLLS).optional()

/** The command, if it has the fields of its type and all whom it names are in the fight. */
export function readCommand(commands: CommandFields, fight: Fight, input: unknown): Command {
  const type = z.object({ type: z.string() }).safeParse(input).data?.type ?? ''
  if (!Object.hasOwn(commands, type)) throw new Refusal('This game has no such command.')
  const forms = [commands[type]].flat()
  const schema = z.union(
    forms.map((fields) => z.strictObject({ ...fields, type: z.literal(type), rolled })),
  )
  const { data: command, error } = schema.safeParse(input)
  if (error) throw new Refusal(`The command cannot be used: ${z.prettifyError(error)}`)
  const owner = 'unit' in command ? fight.units[Number(command.unit)] : undefined
  const fault = brokenRule(schema, command, { fight, owner })
  if (fault) throw new Refusal(`The command ${fault}.`)
  return command
}

/** Whether the player of these combatants may give a command. The GM may give any. */
export function mayGive(engine: Engine, fight: Fight, command: Command, own: readonly Id[]) {
  const giver = engine.giver(fight, command)
  return giver !== 'gm' && own.includes(giver)
}
