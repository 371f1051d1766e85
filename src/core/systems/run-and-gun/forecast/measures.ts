/** What a forecast counts for each member of the party. */
import type { Id } from '../../../encounter/schema'
import type { Measure, Member, Outcome } from '../../../forecast/forecaster'
import type { Fight, Unit } from '../fight/schema'
import { rowName, unitAt } from '../fight/units'

export const MEASURES: readonly Measure[] = [
  { id: 'damageTaken', name: 'Damage taken' },
  { id: 'damageDealt', name: 'Damage dealt' },
  { id: 'ammoSpent', name: 'Ammo spent' },
  { id: 'pointsSpent', name: 'BP and FP spent' },
]

export interface Row extends Member {
  units: Unit[]
}

/** The party as the forecast finds it, without those who are gone for good. A squad is one row. */
export function partyRows(start: Fight): Row[] {
  const rows = new Map<Id, Row>()
  for (const unit of start.units) {
    if (unit.side !== 'party' || unit.presence === 'removed') continue
    if (unit.state === 'dead' || unit.state === 'fled') continue
    const key = unit.squad ?? unit.id
    const name = () => rowName(start, unit)
    const row = rows.get(key) ?? { name: name(), size: 0, units: [] }
    row.size = row.units.push(unit)
    rows.set(key, row)
  }
  return [...rows.values()]
}

const isOut = ({ state }: Unit) => state === 'down' || state === 'dead'

function ammoOf({ weapons }: Unit): number {
  let rounds = 0
  for (const { ammo } of weapons) if (ammo !== 'infinite') rounds += ammo
  return rounds
}

/** What healing and reloading have given a unit, which its last state no longer shows. */
interface Relief {
  /** How often it was got back on its feet. */
  raised: number
  damage: number
  ammo: number
}

export class Casualties {
  attacks = 0
  private readonly relief: (Relief | undefined)[] = []
  /** Those who are being healed or reloaded by the last command. */
  private tended: Unit[] | undefined

  constructor(
    private readonly fight: Fight,
    private readonly rows: readonly Row[],
  ) {}

  /** Called with +1 before a heal or a reload and with −1 after it, which leaves the difference. */
  private note(units: readonly Unit[], sign: number): void {
    for (const unit of units) {
      const relief = (this.relief[unit.id] ??= { raised: 0, damage: 0, ammo: 0 })
      relief.raised += sign * Number(isOut(unit))
      relief.damage += sign * unit.damage
      relief.ammo -= sign * ammoOf(unit)
    }
  }

  /** Says that the next command heals or reloads someone. */
  tend(unit: Unit): void {
    this.tended = unit.ride === null ? [unit] : [unit, unitAt(this.fight, unit.ride)]
    this.note(this.tended, 1)
  }

  /** Called after each command. */
  closeBooks(): void {
    if (!this.tended) return
    this.note(this.tended, -1)
    this.tended = undefined
  }

  outcome(): Outcome {
    this.closeBooks()
    const figures: number[] = []
    let someoneDown = false
    for (const { units } of this.rows) {
      let down = 0
      let taken = 0
      let dealt = 0
      let ammo = 0
      let points = 0
      for (const before of units) {
        const after = unitAt(this.fight, before.id)
        const relief = this.relief[before.id]
        // Someone who was down already counts only on dropping again.
        if ((relief?.raised ?? 0) + Number(isOut(after)) > Number(isOut(before))) {
          down += 1
          someoneDown ||= after.chassis === null && after.squad === null
        }
        taken += after.damage - before.damage + (relief?.damage ?? 0)
        dealt += after.dealt - before.dealt
        ammo += ammoOf(before) - ammoOf(after) + (relief?.ammo ?? 0)
        points += before.bp + before.fp - after.bp - after.fp
      }
      figures.push(down, taken, dealt, ammo, points)
    }
    return { attacks: this.attacks, someoneDown, figures }
  }
}
