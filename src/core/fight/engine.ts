/** Runs commands: a system's own, and the GM's, which every system has. */
import type { Command, Giver, Handler, Handlers, Varying } from '../definition/commands'
import type { Game } from '../definition/game'
import type { GmHooks } from '../definition/gm'
import { fullRules } from '../definition/house-rules'
import type { NamedSheet } from '../definition/spawning'
import { SeededDice } from '../dice/dice'
import { readRoll, rollTotal } from '../dice/notation'
import { record } from '../history/patches'
import type { Step } from '../history/schema'
import { at } from '../lookup'
import { Refusal } from '../refusal'
import { plain } from '../words'
import { gmHandlers } from './gm/gm'
import type { GmCommand } from './gm/gm-commands'
import { endDueMarks } from './gm/marks'
import { groupName, named, rowName } from './names'
import { revealActor } from './players/disclosure'
import { renumberingAfter } from './players/numbering'
import type { Fight } from './schema'
import { Log, type RuleContext } from './context'
import { groupAt, unitAt } from './units'

export interface EngineDefinition<
  F extends Fight,
  C extends Command,
  Sheet extends NamedSheet,
  Edit,
> {
  game: Game<F, F['units'][number], Sheet>
  commands: Handlers<F, C>
  gm: GmHooks<F, Edit>
  /** Whether an action is under way and waits for a person. */
  isWaiting?(fight: F): boolean
  /** For what the system does before or after each of its own commands. It must call `run`. */
  around?(fight: F, command: C, ctx: RuleContext, run: () => void): void
}

export interface Engine<F extends Fight = Fight, C extends Command = Command> {
  game: Game<F>
  gauges: GmHooks<F>['gauges']
  /** Runs a command's rules on a draft or a plain copy. The table goes through `perform`. */
  run(fight: F, command: C, ctx: RuleContext): void
  /** What undo makes of a command, from the fight as it stands before it. */
  describe(fight: F, command: C): Pick<Step, 'label' | 'minor' | 'reopens'>
  giver(fight: F, command: C): Giver
  /** The command that follows this one unasked, from the fight as it stands after it. */
  next(fight: F, command: C): C | undefined
  isWaiting(fight: F): boolean
  /** The command that brings a fight's house rules in line with its campaign's, if they differ. */
  adoptRules(fight: F, rules: Readonly<Record<string, string>>): C | undefined
}

export function createEngine<F extends Fight, C extends Command, Sheet extends NamedSheet, Edit>(
  system: EngineDefinition<F, C, Sheet, Edit>,
): Engine<F, C | GmCommand<Sheet, Edit>> {
  const { game, around } = system
  // `Handlers` has checked that each handler fits the command of its own type.
  const all: object = { ...gmHandlers(system), ...system.commands }
  const handlers = new Map(Object.entries(all) as [string, Handler<F, Command, C>][])

  function handler({ type }: Command) {
    const found = handlers.get(type)
    if (!found) throw new Refusal(`This game has no command called “${type}”.`)
    return found
  }

  const value = (flag: Varying<F, Command, boolean> | undefined, fight: F, command: Command) =>
    typeof flag === 'function' ? flag(fight, command) : flag === true

  function label(fight: F, command: Command): string {
    const { label } = handler(command)
    if (typeof label === 'function') return label(fight, command)
    return label.replace(/\{(\w+)\}/g, (_, field: string) => {
      const id = Reflect.get(command, field)
      if (field === 'group' || field === 'other') return groupName(game, fight, groupAt(fight, id))
      return field === 'units' ? named(game, fight, id) : rowName(game, fight, unitAt(fight, id))
    })
  }

  return {
    game,
    gauges: system.gm.gauges,
    run(fight, command, ctx) {
      if (fight.ended !== null) throw new Refusal('This fight has ended.')
      const found = handler(command)
      if (ctx.log && found.logged && !value(found.minor, fight, command))
        ctx.log.say(label(fight, command))
      const run = () => found.run(fight, command, ctx)
      if (around && command.type in system.commands) around(fight, command as C, ctx, run)
      else run()
    },
    describe(fight, command) {
      const { minor, reopens } = handler(command)
      return {
        label: label(fight, command),
        minor: value(minor, fight, command),
        reopens: value(reopens, fight, command),
      }
    },
    giver(fight, command) {
      const { by } = handler(command)
      if (typeof by === 'function') return by(fight, command)
      return by === 'gm' ? by : Reflect.get(command, by)
    },
    next: (fight, command) => handler(command).next?.(fight, command),
    isWaiting: system.isWaiting ?? (() => false),
    adoptRules(fight, chosen) {
      const rules = fullRules(game.rulings, chosen)
      const differ = Object.entries(rules).some(([id, value]) => fight.rules[id] !== value)
      return differ ? { type: 'setRules', rules } : undefined
    },
  }
}

/** A table whose dice carry on from the fight's own generator. */
export function ruleContextFor(fight: Fight): RuleContext & { dice: SeededDice; log: Log } {
  return { dice: new SeededDice(fight.generator), log: new Log() }
}

function rollTyped({ dice, log }: RuleContext, rolled: readonly string[]): number[] {
  return rolled.map((notation) => {
    const total = rollTotal(dice, readRoll(notation))
    log?.say(`${notation} rolls ${plain(total)}`)
    return total
  })
}

/** What the last of a command's typed dice will show when `perform` rolls them. It changes nothing. */
export function typedTotal(fight: Fight, rolled: readonly string[]): number {
  return at(rollTyped(ruleContextFor(fight), rolled), rolled.length - 1)
}

/**
 * The one way in which a fight at the table changes. It gives the new fight, the step that undoes
 * and saves the change, and any command that is to follow unasked.
 */
export function perform<F extends Fight, C extends Command>(
  engine: Engine<F, C>,
  before: F,
  command: C,
): { fight: F; step: Step; next: C | undefined } {
  const ctx = ruleContextFor(before)
  const described = engine.describe(before, command)
  const done = record(before, (draft) => {
    rollTyped(ctx, command.rolled ?? [])
    engine.run(draft, command, ctx)
    revealActor(engine.game, before, draft, described.reopens, ctx)
    if (!engine.isWaiting(draft)) endDueMarks(draft, ctx.log)
    else if (draft.ended !== null) ctx.log.say('The open roll is dropped')
    const generator = ctx.dice.state()
    if (generator.some((word, index) => word !== before.generator[index]))
      draft.generator = generator
  })
  // Who has come into sight is found on the finished fight, since reading all of a draft is slow.
  const renumber = renumberingAfter(before, done.state)
  const renumbered = renumber && record(done.state, (draft) => renumber(draft, ctx.log))
  const fight = (renumbered ?? done).state
  const step = {
    ...described,
    open: described.minor || engine.isWaiting(fight),
    patches: done.patches.concat(renumbered?.patches ?? []),
    inverse: (renumbered?.inverse ?? []).concat(done.inverse),
    lines: ctx.log.lines,
  }
  return { fight, step, next: engine.next(fight, command) }
}
