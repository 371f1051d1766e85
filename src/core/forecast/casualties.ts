/** Counts what becomes of the party in one simulated fight. */
import type { Game } from '../definition/game'
import type { Measure, PartyRow } from '../definition/tactics'
import { unitLabel } from '../fight/combatants'
import type { Combatant, Fight, Id } from '../fight/schema'
import { unitAt } from '../fight/units'
import { hasDropped } from '../fight/vehicles/sections'

/** Every figure is a whole number, so that sums are exact. */
export interface Outcome {
  attacks: number
  /** Whether any person in the party was taken out, if only for a moment. */
  someoneDown: boolean
  /** For each row of the party in turn: how many of it were taken out, then each measure. */
  figures: number[]
}

/** The usual two measures. `harm` is the game's word for what they count, such as `Damage`. */
export function harmMeasures(harm: string): Measure[] {
  return [
    { id: 'taken', name: `${harm} taken`, total: ({ taken }) => taken },
    { id: 'dealt', name: `${harm} dealt`, total: ({ dealt }) => dealt },
  ]
}

export function rowForEach<F extends Fight>({ units }: F): PartyRow<F['units'][number]>[] {
  return units
    .filter(({ side, presence }) => side === 'party' && presence !== 'removed')
    .map((unit) => ({ name: unitLabel(unit), units: [unit], isPerson: true }))
}

const countAttacks = ({ units }: Fight) => units.reduce((sum, { attacks }) => sum + attacks, 0)

export class Casualties<F extends Fight> {
  private readonly attacksBefore: number
  /** The running totals behind a row's figures: 1 for being down, and then each measure. */
  private readonly totals: ((unit: Combatant) => number)[]
  /** What healing and reloading have taken off each of those totals, by combatant. */
  private readonly restored = new Map<Id, number[]>()
  private beingRestored: readonly Combatant[] | undefined

  /** `rows` hold the party as it was at the start. */
  constructor(
    game: Game<F>,
    private readonly fight: F,
    private readonly rows: readonly PartyRow[],
    measures: readonly Measure<F['units'][number]>[],
  ) {
    this.attacksBefore = countAttacks(fight)
    this.totals = [(unit) => Number(hasDropped(game, unit)), ...measures.map(({ total }) => total)]
  }

  /** Says that the next command heals or reloads these, so that what they had lost still counts. */
  willRestore(units: readonly Combatant[]): void {
    this.beingRestored = units
    this.noteTotals(units, (restored, total) => restored + total)
  }

  afterCommand(): void {
    if (this.beingRestored)
      this.noteTotals(this.beingRestored, (restored, total) => restored - total)
    this.beingRestored = undefined
  }

  private noteTotals(units: readonly Combatant[], combine: (a: number, b: number) => number): void {
    for (const unit of units) {
      const restored = this.restored.get(unit.id) ?? []
      const sums = this.totals.map((total, column) => combine(restored[column] ?? 0, total(unit)))
      this.restored.set(unit.id, sums)
    }
  }

  outcome(): Outcome {
    this.afterCommand()
    const attacks = countAttacks(this.fight) - this.attacksBefore
    const outcome: Outcome = { attacks, someoneDown: false, figures: [] }
    for (const { units, isPerson } of this.rows) {
      this.totals.forEach((total, column) => {
        let figure = 0
        for (const before of units) {
          const restored = this.restored.get(before.id)?.[column] ?? 0
          const growth = total(unitAt(this.fight, before.id)) - total(before) + restored
          // Someone who drops twice is still one who went down.
          figure += column === 0 ? Number(growth > 0) : growth
        }
        if (column === 0 && isPerson && figure > 0) outcome.someoneDown = true
        outcome.figures.push(figure)
      })
    }
    return outcome
  }
}
