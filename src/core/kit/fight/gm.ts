/** The GM's own commands, which are the same in every game. */
import type { Command, Handler, Handlers } from '../../definition/commands'
import type { Force } from '../../definition/spawning'
import { checkRoomFor, labelOf, nameOf, nextCopy } from '../../encounter/combatants'
import { createEngine, type Engine, type EngineDefinition } from '../../encounter/engine'
import type { Id } from '../../encounter/schema'
import type { Table } from '../../encounter/table'
import { groupDistance, setDistance } from '../../fight/battlefield'
import type { GmCommand as Shared } from '../../fight/gm-commands'
import { standAlone } from '../../fight/groups'
import { bringIn } from '../../fight/rounds'
import { distanceText } from '../../fight/scale'
import { addCombatant, spawn } from '../../fight/spawn'
import { at } from '../../lookup'
import type { Fight, Game, Unit } from '../game'
import { fullRules } from '../settings'
import type { Character } from '../sheet/sheets'
import { forgetFallen } from './indexes'
import { clamp, groupOf, unitAt } from './units'

export type GmCommand = KitCommand | Shared

type KitCommand =
  | { type: 'add'; forces: Force<Character>[] }
  | { type: 'edit'; unit: Id; name?: string; notes?: string; hidden?: boolean; sheet?: Character }
  | { type: 'setGauge'; unit: Id; gauge: number; value: number }
  | { type: 'duplicate' | 'remove' | 'split'; unit: Id }
  | { type: 'target'; unit: Id; target: Id }
  | { type: 'bringIn'; group: Id }
  | { type: 'setDistance'; group: Id; other: Id; distance: number }
  | { type: 'setRules'; rules: Record<string, string> }
  | { type: 'end'; winner: NonNullable<Fight['ended']> }

const TYPES = [
  'add',
  'edit',
  'setGauge',
  'duplicate',
  'remove',
  'split',
  'target',
  'bringIn',
  'setDistance',
  'setRules',
  'end',
] as const

export const RESULTS = {
  party: 'The party has won',
  enemy: 'The party is beaten',
  neither: 'Neither side has won',
}

/** What is missing from each gauge stays missing under a new sheet. */
function refit(game: Game, fight: Fight, unit: Unit, sheet: Character): void {
  const before = game.gauges(unit.sheet, fight.rules)
  const missing = new Map(before.map((gauge) => [gauge.label, gauge.max - gauge.get(unit)]))
  unit.sheet = sheet
  for (const gauge of game.gauges(sheet, fight.rules))
    gauge.set(unit, Math.max(0, gauge.max - (missing.get(gauge.label) ?? 0)))
}

/** Gives the combatants that it has touched. */
function runGm(game: Game, fight: Fight, command: KitCommand, table: Table): Unit[] {
  const { log } = table
  switch (command.type) {
    case 'add':
      log?.say(describeGm(game, fight, command).label)
      return spawn(game, fight, command.forces)
    case 'bringIn':
      return bringIn(fight, at(fight.groups, command.group), table)
    case 'setDistance': {
      const [one, other] = [at(fight.groups, command.group), at(fight.groups, command.other)]
      setDistance(fight, one, other, command.distance)
      log?.say(
        `${one.name} to ${other.name}: ${distanceText(game.scale(fight.rules), groupDistance(fight, one, other))}`,
      )
      return []
    }
    case 'setRules':
      fight.rules = { ...command.rules }
      log?.say('The house rules have changed')
      game.settleRules?.(fight, table)
      return []
    case 'end':
      fight.ended = command.winner
      log?.heading(RESULTS[command.winner])
      return []
  }
  const unit = unitAt(fight, command.unit)
  switch (command.type) {
    case 'target':
      unit.target = command.target
      return []
    case 'split':
      standAlone(fight, unit)
      return []
    case 'remove':
      unit.presence = 'removed'
      log?.say(`${labelOf(unit)} is removed`)
      return [unit]
    case 'duplicate': {
      checkRoomFor(fight, 1)
      const sheet = { ...unit.sheet, name: unit.name }
      const entry = { presence: unit.presence, hidden: unit.hidden, protected: unit.protected }
      const copy = addCombatant(game, fight, groupOf(fight, unit), sheet, entry, true)
      log?.say(`${labelOf(copy)} joins`)
      return [unitAt(fight, copy.id)]
    }
    case 'setGauge': {
      const gauge = at(game.gauges(unit.sheet, fight.rules), command.gauge)
      const before = gauge.get(unit)
      gauge.set(unit, clamp(command.value, 0, gauge.max))
      log?.say(`${labelOf(unit)}: ${gauge.label} ${before} → ${gauge.get(unit)}`)
      return [unit]
    }
    case 'edit':
      log?.say(describeGm(game, fight, command).label)
      if (command.name !== undefined && command.name !== unit.name) {
        unit.name = command.name
        unit.copy = nextCopy(fight, command.name, true)
      }
      unit.notes = command.notes ?? unit.notes
      unit.hidden = command.hidden ?? unit.hidden
      if (command.sheet) refit(game, fight, unit, command.sheet)
      return [unit]
  }
}

function describeGm(game: Game, fight: Fight, command: KitCommand): { label: string } {
  const who = 'unit' in command ? nameOf(fight, command.unit) : ''
  switch (command.type) {
    case 'add':
      return {
        label: `Add ${command.forces.map(({ sheet, count = 1 }) => `${count} × ${sheet.name}`).join(', ')}`,
      }
    case 'edit': {
      const hides = command.name === undefined && command.hidden !== undefined
      return { label: `${hides ? (command.hidden ? 'Hide' : 'Reveal') : 'Edit'} ${who}` }
    }
    case 'setGauge':
      return {
        label: `Change ${who}’s ${at(game.gauges(unitAt(fight, command.unit).sheet, fight.rules), command.gauge).label}`,
      }
    case 'duplicate':
      return { label: `Duplicate ${who}` }
    case 'remove':
      return { label: `Remove ${who}` }
    case 'split':
      return { label: `Split ${who} off` }
    case 'target':
      return { label: `Target ${nameOf(fight, command.target)}` }
    case 'bringIn':
      return { label: `Bring in ${at(fight.groups, command.group).name}` }
    case 'setDistance':
      return { label: 'Set a range' }
    case 'setRules':
      return { label: 'Change the house rules' }
    case 'end':
      return { label: 'End the fight' }
  }
}

/** A system's own commands, together with the GM's. Their `type`s must differ. */
export function engineOf<U extends Unit, F extends Fight<U>, C extends Command>(
  game: Game<U, F>,
  own: Pick<EngineDefinition<F, C>, 'commands' | 'isWaiting' | 'around'>,
): Engine<F, C | GmCommand> {
  const handler: Handler<F, KitCommand> = {
    by: (_, command) => (command.type === 'target' ? command.unit : 'gm'),
    label: (fight, command) => describeGm(game, fight, command).label,
    minor: (_, { type }) => type === 'target',
    run(fight, command, table) {
      forgetFallen(fight)
      for (const { id } of runGm(game, fight, command, table))
        game.settle(fight, unitAt<U>(fight, id), table)
    },
  }
  const commands = { ...Object.fromEntries(TYPES.map((type) => [type, handler])), ...own.commands }
  return createEngine<F, C | KitCommand>({
    ...own,
    around: (fight, command, table, run) =>
      own.around && command.type in own.commands
        ? own.around(fight, command as C, table, run)
        : run(),
    commands: commands as Handlers<F, C | KitCommand>,
    adoptRules(fight, chosen) {
      const rules = fullRules(game.rulings, chosen)
      const differ = Object.entries(rules).some(([id, value]) => fight.rules[id] !== value)
      return differ ? { type: 'setRules', rules } : undefined
    },
  })
}
