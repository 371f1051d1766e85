import { listHouseRules } from '../../definition/rulings'
import { ScriptedDice, type Dice } from '../../dice/dice'
import { unitLabel, unitName } from '../../fight/combatants'
import type { Id } from '../../fight/schema'
import { Log } from '../../fight/context'
import { record, undone } from '../../history/patches'
import type { LogLine, Step } from '../../history/schema'
import { at } from '../../lookup'
import type { Band } from './bands'
import { engine } from './engine'
import type { Command } from './fight/commands'
import { createFight, type Setup } from './fight/create'
import { finalDefence } from './fight/defence/defence'
import { rangeTo } from './fight/movement/range'
import { openStep, topStep } from './fight/rounds/pending'
import { currentActor } from './fight/rounds/turn'
import {
  fight as fightSchema,
  type Aim,
  type Fight,
  type Pending,
  type Strike,
  type Unit,
} from './fight/schema'
import type { Force } from './fight/spawn'
import { currentHp } from './fight/units'
import { RULINGS, type HouseRules } from './rulings'
import { readStatLine } from './sheet/testing'

/** A force from a stat line that starts with its name. */
function force(side: Force['side'], line: string, more: Partial<Force>): Force {
  const { profile, unknown } = readStatLine(line)
  if (unknown.length > 0) throw new Error(`Not known: ${unknown.join(', ')}`)
  return { side, sheet: profile, ...more }
}

export const party = (line: string, more: Partial<Force> = {}) => force('party', line, more)
export const enemy = (line: string, more: Partial<Force> = {}) => force('enemy', line, more)

/** A reading of every house rule, as the dice choose. */
export function randomRules(dice: Dice): Record<string, string> {
  const chosen = listHouseRules(RULINGS).map(([id, { readings }]) => [
    id,
    at(readings, dice.roll(1, readings.length) - 1).id,
  ])
  return Object.fromEntries(chosen)
}

type ScriptedContext = { dice: ScriptedDice; log: Log }

interface Duel {
  range?: Band
  rules?: Partial<HouseRules>
  /** Dodge dice: Foe's, and then Ana's. */
  faces?: number[]
}

/** A fight for tests, played on drafts with scripted dice, and checked against its schema. */
export class Scene {
  fight: Fight
  readonly log: LogLine[] = []
  private readonly steps: Step[] = []

  constructor(forces: Force[], setup: Partial<Setup> = {}) {
    this.fight = createFight({ name: 'Test', campaign: 'test', seed: 1, forces, ...setup })
  }

  /** Runs a command, which must roll exactly these totals. */
  do(command: Command, ...totals: number[]): this {
    const ctx = { dice: new ScriptedDice(totals), log: new Log() }
    this.play(command, ctx)
    return this.finish(ctx)
  }

  unit(label: string): Unit {
    const unit = this.fight.units.find((candidate) => unitLabel(candidate) === label)
    if (!unit) throw new Error(`No one is called ${label}`)
    return unit
  }

  hp(label: string): number {
    return currentHp(this.fight, this.unit(label))
  }

  id(label: string): Id {
    return this.unit(label).id
  }

  /** The id of the group that someone is in. */
  group(label: string): Id {
    return this.unit(label).group
  }

  /** Starts the next round. The totals are the enemy's dodge dice, and then the party's. */
  round(...faces: number[]): this {
    const ctx = { dice: new ScriptedDice(faces), log: new Log() }
    this.play({ type: 'nextRound' }, ctx)
    if (this.step?.kind === 'dodge') this.play({ type: 'dodgeDie', all: true }, ctx)
    return this.finish(ctx)
  }

  /** Opens an attack whose dice came to `total`. */
  attack(who: string, targets: string | string[], total: number, aim: Partial<Aim> = {}): this {
    const ids = [targets].flat().map((label) => this.id(label))
    return this.do({ type: 'attack', unit: this.id(who), targets: ids, total, ...aim })
  }

  /** Rolls the open attack's payloads, which must show these totals, and applies it. */
  land(...payloads: number[]): this {
    return this.do({ type: 'payload' }, ...payloads).do({ type: 'apply' })
  }

  move(type: 'closeIn' | 'retreat', who: string, foe: string, ...totals: number[]): this {
    return this.do({ type, unit: this.id(who), group: this.group(foe) }, ...totals)
  }

  /** The GM's own damage. */
  wound(label: string, damage: number): this {
    return this.do({ type: 'adjust', units: [this.id(label)], amount: -damage })
  }

  place(one: string, two: string, distance: Band): this {
    const [group, other] = [this.group(one), this.group(two)]
    return this.do({ type: 'setDistance', group, other, distance })
  }

  range(one: string, other: string): Band {
    return rangeTo(this.fight, this.unit(one), this.unit(other))
  }

  /** Defence against a plain attack from Medium range. */
  defence(label: string): number {
    return finalDefence(this.fight, this.unit(label))
  }

  get step(): Pending | undefined {
    return topStep(this.fight)
  }

  get strikes(): Strike[] {
    return openStep(this.fight, 'attack').strikes
  }

  /** The open attack's first strike. */
  get strike(): Strike {
    return at(this.strikes, 0)
  }

  /** Whose turn it is. */
  get actor(): string | undefined {
    const actor = currentActor(this.fight)
    return actor && unitLabel(actor)
  }

  /** The round's order, by the first actor of each turn. */
  get order(): string[] {
    const { fight } = this
    return fight.order.map((turn) => unitName(fight, at(at(fight.turns, turn).actors, 0)))
  }

  get warnings(): string[] {
    return this.log.filter(({ kind }) => kind === 'warning').map(({ text }) => text)
  }

  /** The rulings that the log has marked. */
  get rulings(): string[] {
    return this.log.flatMap((line) => line.rulings ?? [])
  }

  /** Takes back the last command by its patches, as the table does. */
  undo(): this {
    this.fight = undone(this.fight, this.steps.splice(-1))
    return this
  }

  private play(command: Command, ctx: ScriptedContext): void {
    const described = engine.describe(this.fight, command)
    const { state, ...changes } = record(this.fight, (draft) => engine.run(draft, command, ctx))
    this.steps.push({ ...described, ...changes, open: false, lines: [] })
    this.fight = state
  }

  private finish({ dice, log }: ScriptedContext): this {
    if (dice.totals.length > 0) throw new Error(`Not rolled: ${dice.totals.join(', ')}`)
    fightSchema.parse(this.fight)
    this.log.push(...log.lines)
    return this
  }
}

/** A d20 Gunner die and a small d20 / d6 gun with these letters, so that most totals can be typed. */
export const gun = (attack = '', payload = '') => `Gd d20, Handgun, Long 20${attack}/*/6${payload}`

/** Ana against Foe in round 1, with 100 HP each. Ana acts first. */
export function duel(ana: string, foe = '', { range, rules, faces = [] }: Duel = {}): Scene {
  const forces = [
    party(`Ana, Rank 2, HP 100, ${ana}`),
    enemy(`Foe, Rank 1, HP 100, ${foe}`, { range }),
  ]
  return new Scene(forces, { rules }).round(...faces)
}

/** A vehicle with one crew member at its controls. */
export function driven(vehicle: Force, driver: string): Force {
  const { sheet } = force(vehicle.side, driver, {})
  return { ...vehicle, crew: [{ sheet, seat: 'driver' }, ...(vehicle.crew ?? [])] }
}
