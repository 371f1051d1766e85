/** The GM's changes to who is in the fight, and with whom. */
import { checkRoomFor, labelOf, nextCopy } from '../../../encounter/combatants'
import type { Table } from '../../../encounter/table'
import { getOut, takeOffField } from '../../../fight/boarding'
import { moveInto } from '../../../fight/groups'
import { isSection } from '../../../fight/sections'
import { newcomer } from '../../../fight/spawn'
import { at } from '../../../lookup'
import { Refusal } from '../../../refusal'
import { drawFirstWeapon } from './arms'
import type { CommandOf } from './commands'
import { callForDice } from './dodge'
import { groupName, splitFrom } from './groups'
import { addTurn, giveTurns } from './order'
import type { Fight, Unit } from './schema'
import { untouched } from './spawn'
import { bodyOf, groupAt, groupOf, ownTurn, rowName, squadOf, unitAt } from './units'
import { riding } from './vehicles'

/** A fresh copy, in the same group and squad. */
export function duplicate(fight: Fight, command: CommandOf<'duplicate'>, table: Table): void {
  checkRoomFor(fight, 1)
  const original = unitAt(fight, command.unit)
  const copy: Unit = {
    ...(JSON.parse(JSON.stringify(original)) as Unit),
    id: fight.units.length,
    copy: nextCopy(fight, original.name, false),
    ...untouched(),
    ...newcomer(),
    bp: original.stats.bp,
    fp: original.stats.fp,
    impliedCrew: original.impliedCrew || (original.chassis !== null && original.side === 'enemy'),
  }
  for (const carried of copy.weapons)
    Object.assign(carried, { ammo: carried.weapon.ammo, firedIn: 0 })
  fight.units.push(copy)
  groupOf(fight, copy).members.push(copy.id)
  if (original.ride !== null) getOut(riding, fight, copy)
  drawFirstWeapon(fight, copy)
  table.log?.say(`Added: ${labelOf(copy)}`)
  giveTurns(fight, [copy])
  callForDice(fight, table, [copy])
}

export function remove(fight: Fight, command: CommandOf<'remove'>, table: Table): void {
  const units = command.units.map((id) => unitAt(fight, id))
  table.log?.say(
    `Removed: ${units.length === 1 ? labelOf(at(units, 0)) : rowName(fight, at(units, 0))}`,
  )
  for (const unit of units) {
    const left = [...unit.crew, ...(unit.ride === null ? [] : [unit.ride])].map((id) =>
      unitAt(fight, id),
    )
    takeOffField(riding, fight, unit, table)
    unit.turn = null
    unit.fire = null
    callForDice(fight, table, left)
  }
  fight.pickUps = fight.pickUps.filter(({ unit }) => !command.units.includes(unit))
}

/** Mooks who leave part of their squad behind become a squad of their own, with their own turn. */
function leaveSquad(fight: Fight, leaving: Unit[]): void {
  const first = at(leaving, 0)
  const staying = squadOf(fight, first).filter((mook) => !leaving.includes(mook))
  if (staying.length === 0 && leaving.length > 1) return
  const shared = ownTurn(fight, first)
  for (const mook of staying) mook.squad = at(staying, 0).id
  for (const mook of leaving) mook.squad = leaving.length > 1 ? first.id : null
  if (!shared) return
  const rest = shared.actors.filter((id) => !leaving.some((mook) => mook.id === id))
  if (rest.length === 0) return
  shared.actors = rest
  addTurn(fight, leaving, undefined, shared).status = shared.status
}

export function regroup(fight: Fight, command: CommandOf<'regroup'>, table: Table): void {
  const units = [...new Set(command.units.map((id) => bodyOf(fight, unitAt(fight, id))))]
  const from = groupOf(fight, at(units, 0))
  const into = command.group === null ? undefined : groupAt(fight, command.group)
  if (units.some((unit) => isSection(fight, unit)) || into?.fails)
    throw new Refusal('A boss is a group by itself.')
  if (units.some(({ side }) => side !== (into ?? from).side))
    throw new Refusal('A group holds one side only.')
  if (into && (into.flight === null) !== (from.flight === null))
    throw new Refusal('Flyers and ground units cannot share a group.')
  for (const squad of new Set(units.map((unit) => unit.squad))) {
    if (squad !== null)
      leaveSquad(
        fight,
        units.filter((unit) => unit.squad === squad),
      )
  }
  if (into) moveInto(fight, units, into)
  else splitFrom(fight, units, from)
  table.log?.say(
    `${rowName(fight, at(units, 0))} ${into ? `joins ${groupName(fight, into)}` : 'splits off'}`,
  )
}
