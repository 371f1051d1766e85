/** Who there is to shoot at, and how much it is worth to take each out. */
import { otherSide } from '../../../fight/combatants'
import type { Id, Side } from '../../../fight/schema'
import { isSection } from '../../../fight/vehicles/sections'
import { at, groupBy } from '../../../lookup'
import { CLOSE } from '../bands'
import { IMPROVISED } from '../fight/attack/arms'
import type { Fight, Unit } from '../fight/schema'
import {
  currentHp,
  groupMembers,
  isEnclosed,
  isTargetable,
  maxHp,
  takesTurns,
  unitAt,
  unitGroup,
  unitIds,
  withCrew,
} from '../fight/units'
import { expectFrom, together } from './expectations'
import type { Loadouts } from './loadouts'

/** One target, or a squad of like targets. */
export interface TargetRow {
  /** Its place among its side's targets. */
  index: number
  units: Id[]
  /** Roughly the damage a round that the other side is spared when one of them drops. */
  worth: number
  /** The most that a blast could catch with it, as the forecast begins. */
  crowd: number
}

/** Danger is judged against this many of the other side. */
const SAMPLE = 4
/** Even a harmless enemy must drop before the fight is won. */
const LEAST_WORTH = 1

/** Neither a mook nor a vehicle. */
export const isPerson = ({ squad, chassis }: Unit) => squad === null && chassis === null

/** Everyone who is not gone for good, squad by squad. Anyone who is in no squad stands alone. */
export function squadsInFight({ units }: Fight): [Unit, ...Unit[]][] {
  const isLeft = ({ presence, state }: Unit) =>
    presence !== 'removed' && state !== 'dead' && state !== 'fled'
  return groupBy(units.filter(isLeft), ({ squad, id }) => squad ?? id)
}

/** The damage that one of a row's units deals in a round, with its best weapon. */
function damagePerRound(
  fight: Fight,
  loadouts: Loadouts,
  unit: Unit,
  size: number,
  foes: Unit[],
): number {
  if (!takesTurns(fight, unit) || foes.length === 0) return 0
  const { flight } = unitGroup(fight, unit)
  const often = flight?.pattern === 'strafe' ? flight.strikes.length / flight.length : 1
  const dangers = loadouts.get(fight, unit).arms.map((arm) => {
    const { range } = arm.weapon
    const damage = foes.map((foe) => {
      const volley = together(expectFrom(fight, unit, arm, foe, range), size)
      return Math.min(volley / size, currentHp(fight, foe))
    })
    const mean = damage.reduce((sum, one) => sum + one, 0) / foes.length
    const reach = arm.choice.slot === IMPROVISED ? 0.1 : range <= CLOSE && !flight ? 0.6 : 1
    return mean * Math.min(arm.limit, foes.length) * reach
  })
  return often * Math.max(...dangers)
}

/** Each side's targets, the most worth for their HP first. */
export function rankTargets(fight: Fight, loadouts: Loadouts): Record<Side, TargetRow[]> {
  const rows = squadsInFight(fight)
  const leaders = rows.map(([first]) => first)
  const inSight = (side: Side) =>
    leaders.filter((unit) => unit.side === side && !isEnclosed(fight, unit)).slice(0, SAMPLE)
  const foes = { party: inSight('enemy'), enemy: inSight('party') }
  const danger = new Map(
    leaders.map((unit, row) => [
      unit.id,
      damagePerRound(fight, loadouts, unit, rows[row]?.length ?? 1, foes[unit.side]),
    ]),
  )
  const dangerIn = (ids: Id[]) => ids.reduce((sum, id) => sum + (danger.get(id) ?? 0), 0)

  function worthDropping(unit: Unit): number {
    const group = unitGroup(fight, unit)
    const own = dangerIn(unitIds(withCrew(fight, unit)))
    if (unit.protected)
      return Math.max(...foes[otherSide(unit.side)].map(({ id }) => dangerIn([id])))
    if (!isSection(fight, unit)) return own
    if (group.fails?.when === 'any')
      return Math.max(own, dangerIn(group.members) / group.fails.count)
    const isCore = group.fails?.when === 'core' && group.fails.section === unit.id
    return isCore ? dangerIn(group.members) : own
  }

  const inTheOpen = fight.groups.map(
    (group) => groupMembers(fight, group).filter((unit) => isTargetable(fight, unit)).length,
  )
  const crowdAround = (unit: Unit) =>
    unit.squad !== null || isSection(fight, unit) ? 1 : at(inTheOpen, unit.group)

  const rankSide = (side: Side) =>
    rows
      .filter(([first]) => first.side === side)
      .map((row) => {
        const worth = Math.max(LEAST_WORTH, worthDropping(row[0]))
        return { row, worth, bargain: worth / Math.max(10, maxHp(fight, row[0])) }
      })
      .sort((one, other) => other.bargain - one.bargain)
      .map(({ row, worth }, index) => {
        const crowd = Math.max(row.length, crowdAround(row[0]))
        return { index, units: unitIds(row), crowd, worth }
      })
  return { party: rankSide('party'), enemy: rankSide('enemy') }
}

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
