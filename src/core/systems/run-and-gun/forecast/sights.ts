/** Those of one side who are left to shoot at, as one trial goes on. */
import type { Id } from '../../../fight/schema'
import type { Fight, Unit } from '../fight/schema'
import { isTargetable, unitAt } from '../fight/units'
import type { TargetRow } from './targets'

export class Sights {
  /** The side's rows, less those that were found to be out. The best is last, where it is cheap to drop. */
  private rows: TargetRow[]
  /** How many of each row's units are known to be gone, from its first on. */
  private readonly gone: number[]

  constructor(
    private readonly fight: Fight,
    private readonly all: readonly TargetRow[],
  ) {
    this.rows = all.toReversed()
    this.gone = all.map(() => 0)
  }

  get count(): number {
    return this.rows.length
  }

  /** The best is at place 0. */
  at(place: number): TargetRow {
    return this.rows[this.count - 1 - place] as TargetRow
  }

  /** The first of a row's units, if it can be shot at. No one heals a mook. */
  firstStanding({ index, units }: TargetRow): Unit | undefined {
    for (let gone = this.gone[index] as number; gone < units.length; this.gone[index] = ++gone) {
      const unit = unitAt(this.fight, units[gone] as Id)
      if (unit.state === 'up' || unit.squad === null)
        return isTargetable(this.fight, unit) ? unit : undefined
    }
    return undefined
  }

  countLeft({ index, units }: TargetRow): number {
    return units.length - (this.gone[index] as number)
  }

  /** Takes a row out. Unless the order is to be kept, the best takes its place. */
  drop(place: number, keepOrder: boolean): void {
    if (!keepOrder) this.rows[this.count - 1 - place] = this.at(0)
    this.rows.splice(keepOrder ? -1 - place : -1, 1)
  }

  /** Puts them all back, for when some may have got up, arrived or climbed out of a vehicle. */
  lookAgain(): void {
    this.rows = this.all.toReversed()
  }
}
