/** What must agree between the parts of a fight, beyond what every system needs. */
import type { Check } from '../../../fight/links'
import { called } from '../../../fight/reference-check'
import { sectionsIn } from '../../../fight/vehicles/sections'
import { firstFault } from '../../../lookup'
import { catchRefusal } from '../../../refusal'
import { checkLinks } from '../../../tables/tables'
import { quoted } from '../../../words'
import { weaponHolder } from './attack/arms'
import { isRolled, needsPayload } from './attack/measure'
import { nextToRoll } from './defence/dodge'
import { topStep } from './rounds/pending'
import type { Fight, Unit } from './schema'
import { ownTurn, unitAt } from './units'

const isMook = ({ level, chassis }: Unit) => level === 'fodder' && chassis === null

const squads: Check<Fight> = (fight) =>
  firstFault(fight.units, (unit) => {
    if (unit.squad === null) return undefined
    if (unit.ride !== null)
      return `${called(unit)} rides in ${called(unitAt(fight, unit.ride))}, and is in a squad as well`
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
  firstFault(fight.groups, (group) => {
    const { name, fails, flight } = group
    if (flight?.strikes.length === 0) return `the flyer ${quoted(name)} has no strike round`
    const stray = fails && sectionsIn(fight, group).find(({ chassis }) => chassis === null)
    return stray ? `${called(stray)} is a section of ${quoted(name)}, but is no vehicle` : undefined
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
      lacks(weaponHolder(fight, unit, unit.aim.weapon), unit.aim.weapon.slot),
    ) ?? firstFault(shots, ({ holder, slot }) => lacks(unitAt(fight, holder), slot))
  )
}

const tables: Check<Fight> = ({ tables, pending }) => {
  const isLost = pending.some(
    (step) => step.kind === 'table' && !tables.some(({ id }) => id === step.table),
  )
  if (isLost) return 'a roll is open on a table that is not in the fight'
  return catchRefusal(() => checkLinks(tables)) && 'its tables roll on each other without end'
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

export const links = [squads, turns, groups, weapons, tables, openRoll]
