import { SeededDice } from '../dice/dice'
import { record } from '../history/patches'
import type { Step } from '../history/schema'
import type { Fight } from './schema'
import { Log, type Table } from './table'

export interface Described {
  /** What undo calls it. */
  label: string
  /** A mere choice, such as a target, that undo takes back with the action it leads to. */
  minor?: boolean
  /** It applies an attack, which can be reopened. */
  reopens?: boolean
}

/** A rule system's rules: all that can change a fight. */
export interface Engine<F extends Fight = Fight, Command = unknown> {
  /** Changes the fight in place, be it a draft or a plain copy. It may throw a `Refusal`. */
  run(fight: F, command: Command, table: Table): void
  /** Names a command, from the fight as it stands before it. */
  describe(fight: F, command: Command): Described
  /** Whether an action is under way and waits for a person. */
  isWaiting(fight: F): boolean
  /** The command that brings a fight's house rules in line with its campaign's, if they differ. */
  adoptRules(fight: F, rules: Readonly<Record<string, string>>): Command | undefined
  /** What else must change in the same step, found by comparing the fight before and after a command. */
  sequel?(before: F, after: F): ((fight: Fight, table: Table) => void) | undefined
}

/** A table whose dice carry on from the fight's own generator. */
export function tableFor(fight: Fight): Table & { dice: SeededDice; log: Log } {
  return { dice: new SeededDice(fight.generator), log: new Log() }
}

/** Runs a command at the table, and gives the new fight with the step that undoes and saves it. */
export function perform<F extends Fight, Command>(
  engine: Engine<F, Command>,
  before: F,
  command: Command,
  table = tableFor(before),
): { fight: F; step: Step } {
  const { label, minor = false, reopens = false } = engine.describe(before, command)
  const done = record(before, (draft) => {
    engine.run(draft, command, table)
    const generator = table.dice.state()
    if (generator.some((word, index) => word !== before.generator[index])) {
      draft.generator = generator
    }
  })
  const sequel = engine.sequel?.(before, done.state)
  const more = sequel && record(done.state, (draft) => sequel(draft, table))
  const { state } = more ?? done
  const patches = more ? done.patches.concat(more.patches) : done.patches
  const inverse = more ? more.inverse.concat(done.inverse) : done.inverse
  const open = minor || engine.isWaiting(state)
  return {
    fight: state,
    step: { label, open, minor, reopens, patches, inverse, lines: table.log.lines },
  }
}
