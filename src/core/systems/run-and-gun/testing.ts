import { ScriptedDice } from '../../dice/dice'
import { labelOf } from '../../encounter/combatants'
import { Log } from '../../encounter/table'
import { record } from '../../history/patches'
import type { LogLine } from '../../history/schema'
import type { Command } from './fight/commands'
import { createFight, type Setup } from './fight/create'
import { run } from './fight/run'
import { fight as fightSchema, type Fight, type Unit } from './fight/schema'
import type { Force } from './fight/spawn'
import { hpOf } from './fight/units'
import { readStatLine } from './sheet/read-stat-line'

/** A force from a stat line that starts with its name. */
function force(side: Force['side'], line: string, more: Partial<Force>): Force {
  const { profile, unknown } = readStatLine(line)
  if (unknown.length > 0) throw new Error(`Not known: ${unknown.join(', ')}`)
  return { side, profile, ...more }
}

export const party = (line: string, more: Partial<Force> = {}) => force('party', line, more)
export const enemy = (line: string, more: Partial<Force> = {}) => force('enemy', line, more)

/** A fight for tests, played on drafts with scripted dice, and checked against its schema. */
export class Scene {
  fight: Fight
  readonly log: LogLine[] = []

  constructor(forces: Force[], setup: Partial<Setup> = {}) {
    this.fight = createFight({ name: 'Test', campaign: 'test', seed: 1, forces, ...setup })
  }

  /** Runs a command, which must roll exactly these totals. */
  do(command: Command, ...totals: number[]): this {
    const table = { dice: new ScriptedDice(totals), log: new Log() }
    this.fight = record(this.fight, (draft) => run(draft, command, table)).state
    if (totals.length > 0) throw new Error(`Not rolled: ${totals.join(', ')}`)
    fightSchema.parse(this.fight)
    this.log.push(...table.log.lines)
    return this
  }

  unit(label: string): Unit {
    const unit = this.fight.units.find((candidate) => labelOf(candidate) === label)
    if (!unit) throw new Error(`No one is called ${label}`)
    return unit
  }

  hp(label: string): number {
    return hpOf(this.fight, this.unit(label))
  }
}
