/** What Run & Gun adds to the GM's commands. */
import type { GmHooks } from '../../definition/gm'
import { nextCopy } from '../../fight/combatants'
import type { Id } from '../../fight/schema'
import { newcomer } from '../../fight/spawn'
import type { RuleContext } from '../../fight/context'
import { getOut } from '../../fight/vehicles/boarding'
import { at } from '../../lookup'
import { Refusal } from '../../refusal'
import { drawFirstWeapon } from './fight/attack/arms'
import type { UnitEdit } from './fight/commands'
import { callForDice } from './fight/defence/dodge'
import { adjustHp, editFigures, leaveSquad, partScatteredSquads } from './fight/edits'
import { enter } from './fight/movement/arrivals'
import { splitFrom } from './fight/movement/groups'
import { riding } from './fight/movement/vehicles'
import { giveTurns } from './fight/rounds/order'
import { settle } from './fight/rounds/settle'
import type { Fight, Unit } from './fight/schema'
import { untouched } from './fight/spawn'
import { groupAt, squadMembers, unitGroup } from './fight/units'
import { unitGauges } from './gauges'

/** A fresh copy, in the same group and squad. */
function freshCopy(fight: Fight, original: Unit, ctx: RuleContext): Unit {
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
  unitGroup(fight, copy).members.push(copy.id)
  if (original.ride !== null) getOut(riding, fight, copy)
  drawFirstWeapon(fight, copy)
  giveTurns(fight, [copy])
  callForDice(fight, ctx, [copy])
  return copy
}

export const gm: GmHooks<Fight, UnitEdit> = {
  gauges: unitGauges,
  afterJoining: enter,
  copy: freshCopy,
  edit: editFigures,
  adjust: adjustHp,
  settle(fight, changed, ctx) {
    partScatteredSquads(fight, changed)
    settle(fight, ctx)
  },
  afterRemoving(fight, unit, parted, ctx) {
    unit.turn = null
    unit.fire = null
    fight.pickUps = fight.pickUps.filter((owed) => owed.unit !== unit.id)
    callForDice(fight, ctx, parted)
  },
  beforeRegrouping(fight, units, into) {
    const flies = (group: Id) => groupAt(fight, group).flight !== null
    if (into !== null && flies(into) !== flies(at(units, 0).group))
      throw new Refusal('Flyers and ground units cannot share a group.')
    for (const squad of new Set(units.map((unit) => unit.squad))) {
      const leaving = units.filter((unit) => unit.squad === squad)
      if (squad !== null) leaveSquad(fight, leaving, squadMembers(fight, at(leaving, 0)))
    }
  },
  splitOff: splitFrom,
}
