/** Those of one side who are left to shoot at, as one trial goes on. */
import type { Id } from '../../../encounter/schema'
import type { Fight, Unit } from '../fight/schema'
import { isTargetable, unitAt } from '../fight/units'
import type { Mark } from './marks'

export class Sights {
  /** From `first` on: the side's marks, less those that were found out of the fight or of sight. */
  private marks: Mark[]
  private first = 0
  /** How many of each mark's units are known to be gone, from its first on. */
  private readonly gone: number[] = []

  constructor(
    private readonly fight: Fight,
    private readonly all: readonly Mark[],
  ) {
    this.marks = all.slice()
    all.forEach(() => this.gone.push(0))
  }

  get count(): number {
    return this.marks.length - this.first
  }

  at(place: number): Mark {
    return this.marks[this.first + place] as Mark
  }

  /** The first of a mark's units, if it can be shot at. No one heals a mook. */
  frontOf({ index, units }: Mark): Unit | undefined {
    for (let gone = this.gone[index] as number; gone < units.length; this.gone[index] = ++gone) {
      const unit = unitAt(this.fight, units[gone] as Id)
      if (unit.state === 'up' || unit.squad === null)
        return isTargetable(this.fight, unit) ? unit : undefined
    }
    return undefined
  }

  sizeOf({ index, units }: Mark): number {
    return units.length - (this.gone[index] as number)
  }

  /** Takes a mark out. Keeping the order costs a step for each before it, and none for those after. */
  drop(place: number, keepOrder: boolean): void {
    const { marks, first } = this
    if (!keepOrder) marks[first + place] = marks[first] as Mark
    else for (let to = first + place; to > first; to--) marks[to] = marks[to - 1] as Mark
    this.first++
  }

  /** Puts them all back, for when some may have got up, arrived or climbed out of a vehicle. */
  lookAgain(): void {
    if (this.first > 0) this.marks = this.all.slice()
    this.first = 0
  }
}
