/**
 * Commands are the only way in which a fight changes. A system lists each of its own twice: its
 * fields among the schemas, and its handler in the engine. The two are kept apart so that a page
 * can run commands without loading zod, and the types hold them together.
 */
import type { z } from 'zod'
import type { Fight, Id } from '../fight/schema'
import type { RuleContext } from '../fight/context'

export interface Command {
  type: string
  /** Dice that were typed in place of a number, such as `2d6`. Their totals are in the command. */
  rolled?: readonly string[]
}

/** The fields of each command, by its type. A list is for a command that comes in several forms. */
export type CommandFields = Record<string, z.ZodRawShape | readonly z.ZodRawShape[]>

type Parsed<Fields> = Fields extends readonly (infer Form)[]
  ? Parsed<Form>
  : Fields extends Record<string, never>
    ? unknown
    : Fields extends z.ZodRawShape
      ? z.infer<z.ZodObject<Fields>>
      : never

/** The union of the commands in a table of fields. */
export type CommandIn<Fields extends CommandFields> = {
  [Type in keyof Fields & string]: { type: Type } & Parsed<Fields[Type]>
}[keyof Fields & string]

/** Either the value, or how to find it from the command and the fight as it stands before it. */
export type Varying<F, C, Value> = Value | ((fight: F, command: C) => Value)

/** The GM alone, or else the player of this combatant too. */
export type Giver = 'gm' | Id

export interface Handler<F, C, Next = never> {
  /** Who may give it. `unit` is the player of the combatant in the command's `unit` field. */
  by: (C extends { unit: Id } ? 'unit' : never) | 'gm' | ((fight: F, command: C) => Giver)
  /**
   * What undo calls it. In a plain text, `{target}` is the name of the combatant in the command's
   * field of that name, `{units}` names a list of them, and `{group}` and `{other}` are groups.
   */
  label: Varying<F, C, string>
  /** Unless it is minor, its label goes in the log too. */
  logged?: boolean
  /** A mere choice, such as a target, that undo takes back with the action it leads to. */
  minor?: Varying<F, C, boolean>
  /** It applies an attack, which can be reopened. */
  reopens?: Varying<F, C, boolean>
  /** Changes the fight in place, be it a draft or a plain copy. It may throw a `Refusal`. */
  run(fight: F, command: C, ctx: RuleContext): void
  /** A command that follows unasked, as a step of its own, from the fight as this one leaves it. */
  next?(fight: F, command: C): Next | undefined
}

export type Handlers<F extends Fight, C extends Command> = {
  [Type in C['type']]: Handler<F, Extract<C, { type: Type }>, C>
}
