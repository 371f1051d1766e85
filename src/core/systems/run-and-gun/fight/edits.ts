/** What the GM changes by hand that only Run & Gun has. */
import { unitLabel } from '../../../fight/combatants'
import type { Gm } from '../../../fight/gm/gm-commands'
import type { RuleContext } from '../../../fight/context'
import { unitsAt } from '../../../fight/units'
import { at } from '../../../lookup'
import type { Stats } from '../sheet/schema'
import type { CommandOf, UnitEdit } from './commands'
import { finalDefence, setDieFace } from './defence/defence'
import { callForDice } from './defence/dodge'
import { drop, heal, hurt, NO_CAUSE, revive } from './harm/harm'
import { addTurn, giveTurns } from './rounds/order'
import type { Fight, Unit } from './schema'
import { currentHp, findPilot, isUp, maxHp, outerBody, ownTurn, withCrew } from './units'

export function adjustHp(fight: Fight, unit: Unit, amount: number, ctx: RuleContext): void {
  if (amount >= 0) return heal(fight, ctx, unit, amount, { name: 'The GM' })
  const before = currentHp(fight, unit)
  ctx.log?.say(
    `${unitLabel(unit)} takes ${-amount}: ${before} → ${Math.max(0, before + amount)} HP`,
  )
  hurt(fight, ctx, unit, -amount, NO_CAUSE)
}

const AT_LEAST_ONE: (keyof Stats)[] = ['gd', 'bd', 'hp']

function editUnit(fight: Fight, ctx: RuleContext, unit: Unit, edit: UnitEdit): void {
  for (const [stat, value] of Object.entries(edit.stats ?? {}) as [keyof Stats, number][]) {
    unit.stats[stat] = Math.max(AT_LEAST_ONE.includes(stat) ? 1 : 0, value)
  }
  for (const points of ['bp', 'fp'] as const)
    unit[points] = Math.max(0, edit[points] ?? unit[points])
  for (const { slot, ammo } of edit.ammo ?? [])
    at(unit.weapons, slot).ammo = ammo === 'infinite' ? ammo : Math.max(0, ammo)
  if (edit.fireDice !== undefined)
    unit.fire = unit.fire && edit.fireDice > 0 ? { ...unit.fire, dice: edit.fireDice } : null
  if (edit.die !== undefined) {
    const body = outerBody(fight, unit)
    setDieFace(body, findPilot(fight, body) ?? unit, edit.die)
  }
  if (edit.defence !== undefined) unit.defenceEdit += edit.defence - finalDefence(fight, unit)
  if (edit.hp !== undefined && edit.hp !== currentHp(fight, unit)) {
    unit.stats.hp += Math.max(0, edit.hp - maxHp(fight, unit))
    adjustHp(fight, unit, edit.hp - currentHp(fight, unit), ctx)
  }
}

/** Run & Gun's part of an edit. It gives each change in words, but for HP, which has its own line. */
export function editFigures(
  fight: Fight,
  units: Unit[],
  edit: UnitEdit & Gm<'edit'>['edit'],
  ctx: RuleContext,
): string[] {
  // A squad's HP is that of those who stand, so a change to it raises none of the fallen.
  const ofFallen = units.some(isUp) ? { ...edit, hp: undefined } : edit
  for (const unit of units) editUnit(fight, ctx, unit, isUp(unit) ? edit : ofFallen)
  if (edit.protected !== undefined || edit.impliedCrew !== undefined) giveTurns(fight, units)
  if (edit.stats || edit.impliedCrew) callForDice(fight, ctx, units)

  const { stats, bp, fp, defence, die, fireDice, ammo = [] } = edit
  return [
    ...Object.entries({ bp, fp, defence, die, fireDice })
      .concat(Object.entries(stats ?? {}))
      .filter(([, value]) => value !== undefined)
      .map(([field, value]) => `${field.replace(/[A-Z]/g, ' $&').toLowerCase()} ${value}`),
    ...ammo.map((change) => `ammo ${change.ammo}`),
  ]
}

/** Mooks who leave part of their squad behind become a squad of their own, with their own turn. */
export function leaveSquad(fight: Fight, leaving: Unit[], squad: Unit[]): void {
  const first = at(leaving, 0)
  const staying = squad.filter((mook) => !leaving.includes(mook))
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

/**
 * A squad that moves leaves its fallen behind. A squad stands in one group, so any who are raised
 * or copied there are no longer part of it.
 */
export function partScatteredSquads(fight: Fight, changed: Unit[]): void {
  const squads = new Set(changed.flatMap(({ squad }) => squad ?? []))
  for (const id of squads) {
    const squad = fight.units.filter((mook) => mook.squad === id)
    const standing = squad.filter(isUp)
    const rest = standing.find((mook) => !changed.includes(mook)) ?? standing[0]
    for (const group of new Set(standing.map((mook) => mook.group))) {
      const leaving = standing.filter((mook) => mook.group === group)
      const remaining = squad.filter((mook) => mook.squad === rest?.squad)
      if (group !== rest?.group) leaveSquad(fight, leaving, remaining)
    }
  }
}

export function setState(fight: Fight, command: CommandOf<'setState'>, ctx: RuleContext): void {
  const { units, state } = command
  for (const unit of unitsAt(fight, units)) {
    if (unit.state === state) continue
    if (state === 'down' || state === 'dead') {
      drop(fight, ctx, unit, NO_CAUSE, 0, state === 'dead')
      continue
    }
    if (state === 'up' && unit.state === 'dead') {
      if (unit.perks.immortal > 0) unit.damage = 0
      else if (!unit.chassis) ctx.log?.warn(`${unitLabel(unit)} is not Immortal.`)
    }
    const along = withCrew(fight, unit).filter(
      (member) => member === unit || (state === 'up' ? member.state === 'fled' : isUp(member)),
    )
    for (const member of along) {
      if (state === 'up') revive(fight, member)
      else member.state = state
    }
    partScatteredSquads(fight, along)
    callForDice(fight, ctx, along)
    ctx.log?.say(
      `${unitLabel(unit)} ${state === 'up' ? 'is back in the fight' : 'flees the fight'}`,
    )
  }
}

export function refresh(fight: Fight, _command: unknown, ctx: RuleContext): void {
  for (const unit of fight.units) {
    if (unit.side !== 'party' || unit.presence === 'removed') continue
    if (unit.chassis || unit.state === 'dead') continue
    Object.assign(unit, { damage: 0, bp: unit.stats.bp, fp: unit.stats.fp })
    if (unit.state !== 'down') continue
    revive(fight, unit)
    callForDice(fight, ctx, [unit])
  }
  ctx.log?.cite('refresh', 'The party’s HP, BP and FP are full again')
}
