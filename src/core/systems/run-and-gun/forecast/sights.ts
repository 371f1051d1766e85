/** Those of one side who are left to shoot at, as one trial goes on. */
import type { Id } from '../../../fight/schema'
import type { Fight, Unit } from '../fight/schema'
import { isTargetable, unitAt } from '../fight/units'
import type { TargetRow } from './targets'

export class Sights {
  /** From `first` on: the side's rows, less those that were found out of the fight or of sight. */
  private rows: TargetRow[]
  private first = 0
  /** How many of each row's units are known to be gone, from its first on. */
  private readonly gone: number[]

  constructor(
    private readonly fight: Fight,
    private readonly all: readonly TargetRow[],
  ) {
    this.rows = all.slice()
    this.gone = Array<number>(all.length).fill(0)
  }

  get count(): number {
    return this.rows.length - this.first
  }

  at(place: number): TargetRow {
    return this.rows[this.first + place] as TargetRow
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

  /** Takes a row out. Keeping the order costs a step for each before it, and none for those after. */
  drop(place: number, keepOrder: boolean): void {
    const { rows, first } = this
    if (!keepOrder) rows[first + place] = rows[first] as TargetRow
    else rows.copyWithin(first + 1, first, first + place)
    this.first++
  }

  /** Puts them all back, for when some may have got up, arrived or climbed out of a vehicle. */
  lookAgain(): void {
    this.rows = this.all.slice()
    this.first = 0
  }
}
