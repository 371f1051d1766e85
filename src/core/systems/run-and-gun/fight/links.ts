/** What must agree between the parts of a fight, beyond what every system needs. */
import { firstFault, oneOfEachCircle, type Check } from '../../../encounter/links'
import { called } from '../../../encounter/references'
import { refusalOf } from '../../../refusal'
import { checkLinks } from '../../../tables/tables'
import { quoted } from '../../../words'
import { holderOf } from './arms'
import { nextToRoll } from './dodge'
import { isRolled, needsPayload } from './measure'
import { topStep } from './pending'
import type { Fight, Unit } from './schema'
import { ownTurn, unitAt } from './units'

const circles: Check<Fight> = (fight) => {
  const vehicleAround = ({ ride }: Unit) => (ride === null ? undefined : unitAt(fight, ride))
  const [unit] = oneOfEachCircle(fight.units, vehicleAround)
  const vehicle = unit && vehicleAround(unit)
  if (!vehicle) return undefined
  return vehicle === unit
    ? `${called(unit)} rides in itself`
    : `${called(unit)} and ${called(vehicle)} are inside each other`
}

const seats: Check<Fight> = (fight) =>
  firstFault(fight.units, (unit) => {
    const stranger = unit.crew.map((id) => unitAt(fight, id)).find(({ ride }) => ride !== unit.id)
    if (stranger) return `the crew of ${called(unit)} lists ${called(stranger)}, who is not in it`
    if (unit.ride === null) return undefined
    const vehicle = unitAt(fight, unit.ride)
    const rides = (but: string) => `${called(unit)} rides in ${called(vehicle)}, ${but}`
    if (!vehicle.chassis) return rides('which is no vehicle')
    if (!vehicle.crew.includes(unit.id)) return rides('but is missing from its crew')
    if (unit.squad !== null) return rides('and is in a squad as well')
    return vehicle.group !== unit.group && rides('which is in another group')
  })

const isMook = ({ level, chassis }: Unit) => level === 'fodder' && chassis === null

const squads: Check<Fight> = (fight) =>
  firstFault(fight.units, (unit) => {
    if (unit.squad === null) return undefined
    const misfit = [unit, unitAt(fight, unit.squad)].find((one) => !isMook(one))
    if (misfit) return `${called(misfit)} is counted in a squad, but is no mook`
    const isMixed = unitAt(fight, unit.squad).side !== unit.side
    return isMixed && `${called(unit)} is in a squad of the other side`
  })

const turns: Check<Fight> = (fight) => {
  const actors = fight.turns.map((turn) => new Set(turn.actors))
  return firstFault(fight.units, (unit) => {
    const turn = ownTurn(fight, unit)
    return turn && !actors[turn.id]?.has(unit.id) && `${called(unit)} has someone else’s turn`
  })
}

const groups: Check<Fight> = (fight) =>
  firstFault(fight.groups, ({ id, name, fails, flight }) => {
    if (flight?.strikes.length === 0) return `the flyer ${quoted(name)} has no strike round`
    if (fails?.when !== 'core') return undefined
    const core = fight.units[fails.section]
    const isSection = core?.group === id && core.chassis !== null && core.ride === null
    return !isSection && `the core of ${quoted(name)} is not one of its sections`
  })

/** A squad shares one choice of weapon, so a mook's may be one that only someone else carries. */
const weapons: Check<Fight> = (fight) => {
  const mostCarried = fight.units.reduce((most, unit) => Math.max(most, unit.weapons.length), 0)
  const lacks = (holder: Unit, slot: number) =>
    slot >= (isMook(holder) ? mostCarried : holder.weapons.length) &&
    `${called(holder)} uses a weapon that it does not have`
  const shots = fight.pending.flatMap((step) => (step.kind === 'attack' ? step.shots : []))
  return (
    firstFault(fight.units, (unit) =>
      lacks(holderOf(fight, unit, unit.aim.weapon), unit.aim.weapon.slot),
    ) ?? firstFault(shots, ({ holder, slot }) => lacks(unitAt(fight, holder), slot))
  )
}

const tables: Check<Fight> = ({ tables, pending }) => {
  const isLost = pending.some(
    (step) => step.kind === 'table' && !tables.some(({ id }) => id === step.table),
  )
  if (isLost) return 'a roll is open on a table that is not in the fight'
  return refusalOf(() => checkLinks(tables)) && 'its tables roll on each other without end'
}

/** The card asks for the open step's next roll, so there has to be one. */
const openRoll: Check<Fight> = (fight) => {
  const step = topStep(fight)
  const isSpent =
    step?.kind === 'dodge'
      ? !nextToRoll(fight, step)
      : step?.kind === 'attack' &&
        ((step.stage === 'roll' && step.shots.every(isRolled)) ||
          (step.stage === 'payload' && !step.strikes.some((one) => needsPayload(fight, step, one))))
  return isSpent ? 'it waits for a roll that no one has to make' : undefined
}

/** Circles come first, since the rest walk from riders to their vehicles. */
export const links = [circles, seats, squads, turns, groups, weapons, tables, openRoll]
