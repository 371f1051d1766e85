/** What the GM changes by hand. */
import { labelOf, nextCopy } from '../../../encounter/combatants'
import type { Table } from '../../../encounter/table'
import { setDistance } from '../../../fight/battlefield'
import { at } from '../../../lookup'
import { Refusal } from '../../../refusal'
import { listed } from '../../../words'
import { BAND_NAMES } from '../bands'
import type { Stats } from '../sheet/schema'
import type { CommandOf, UnitEdit } from './commands'
import { defenceOf, PLAIN_THREAT, setDieFace } from './defence'
import { callForDice } from './dodge'
import { groupName } from './groups'
import { drop, heal, hurt, NO_CAUSE, revive } from './harm'
import { giveTurns } from './order'
import type { Fight, Unit } from './schema'
import {
  bodyOf,
  groupAt,
  groupOf,
  hpOf,
  isUp,
  maxHp,
  pilotOf,
  rowName,
  unitAt,
  withCrew,
} from './units'

export function adjustHp(
  fight: Fight,
  { unit: id, amount }: Omit<CommandOf<'adjustHp'>, 'type'>,
  table: Table,
): void {
  const unit = unitAt(fight, id)
  if (amount >= 0) return heal(fight, table, unit, amount, { name: 'The GM' })
  const before = hpOf(fight, unit)
  table.log?.say(
    `${labelOf(unit)} takes ${-amount}: ${before} → ${Math.max(0, before + amount)} HP`,
  )
  hurt(fight, table, unit, -amount, NO_CAUSE)
}

const AT_LEAST_ONE: (keyof Stats)[] = ['gd', 'bd', 'hp']

function editUnit(fight: Fight, table: Table, unit: Unit, edit: UnitEdit): void {
  for (const flag of ['hidden', 'protected', 'impliedCrew'] as const)
    unit[flag] = edit[flag] ?? unit[flag]
  unit.notes = edit.notes ?? unit.notes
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
    const body = bodyOf(fight, unit)
    setDieFace(body, pilotOf(fight, body) ?? unit, edit.die)
  }
  if (edit.defence !== undefined)
    unit.defenceEdit += edit.defence - defenceOf(fight, unit, PLAIN_THREAT)
  if (edit.hp !== undefined && edit.hp !== hpOf(fight, unit)) {
    unit.stats.hp += Math.max(0, edit.hp - maxHp(fight, unit))
    adjustHp(fight, { unit: unit.id, amount: edit.hp - hpOf(fight, unit) }, table)
  }
}

function rename(fight: Fight, units: Unit[], name: string): void {
  const first = at(units, 0)
  const group = groupOf(fight, first)
  const wholeGroup = units.length === group.members.length || group.name === labelOf(first)
  for (const unit of units) {
    if (units.length === 1 && labelOf(unit) === name) return
    if (unit.name.toLowerCase() !== name.toLowerCase())
      unit.copy = nextCopy(fight, name, units.length === 1)
    unit.name = name
  }
  if (wholeGroup && !group.fails && group.side === 'enemy') group.name = name
}

export function edit(fight: Fight, command: CommandOf<'edit'>, table: Table): void {
  const units = command.units.map((id) => unitAt(fight, id))
  const before = rowName(fight, at(units, 0))
  const name = command.edit.name?.trim()
  if (name === '') throw new Refusal('A name cannot be empty.')
  if (name !== undefined) rename(fight, units, name)
  // A squad's HP is that of those who stand, so a change to it raises none of the fallen.
  const ofFallen = units.some(isUp) ? { ...command.edit, hp: undefined } : command.edit
  for (const unit of units) editUnit(fight, table, unit, isUp(unit) ? command.edit : ofFallen)

  const { stats = {}, ammo = [], notes, hp, ...rest } = command.edit
  const changes = [
    ...Object.entries({ ...stats, ...rest }).map(
      ([field, value]) =>
        `${field.replace(/[A-Z]/g, ' $&').toLowerCase()} ${value === true ? 'on' : value === false ? 'off' : value}`,
    ),
    ...ammo.map((change) => `ammo ${change.ammo}`),
    ...(notes === undefined ? [] : ['notes']),
  ]
  if (changes.length > 0 || hp === undefined)
    table.log?.say(`The GM edits ${before}: ${listed(changes)}`)
  if (command.edit.protected !== undefined || command.edit.impliedCrew !== undefined)
    giveTurns(fight, units)
  if (command.edit.stats || command.edit.impliedCrew) callForDice(fight, table, units)
}

export function setState(
  fight: Fight,
  { units, state }: CommandOf<'setState'>,
  table: Table,
): void {
  for (const unit of units.map((id) => unitAt(fight, id))) {
    if (unit.state === state) continue
    if (state === 'down' || state === 'dead') {
      drop(fight, table, unit, NO_CAUSE, 0, state === 'dead')
      continue
    }
    if (state === 'up' && unit.state === 'dead' && !unit.chassis && unit.perks.immortal === 0) {
      table.log?.warn(`${labelOf(unit)} is not Immortal.`)
    }
    if (state === 'up' && unit.state === 'dead' && unit.perks.immortal > 0) unit.damage = 0
    const along = withCrew(fight, unit).filter(
      (member) => member === unit || (state === 'up' ? member.state === 'fled' : isUp(member)),
    )
    for (const member of along) {
      if (state === 'up') revive(fight, member)
      else member.state = state
    }
    callForDice(fight, table, along)
    table.log?.say(
      `${labelOf(unit)} ${state === 'up' ? 'is back in the fight' : 'flees the fight'}`,
    )
  }
}

export function overwriteRange(fight: Fight, command: CommandOf<'setRange'>, table: Table): void {
  const group = groupAt(fight, command.group)
  const other = groupAt(fight, command.other)
  setDistance(fight, group, other, command.band)
  table.log?.say(
    `${groupName(fight, group)} to ${groupName(fight, other)}: ${BAND_NAMES[command.band]} range`,
  )
}

export function refresh(fight: Fight, table: Table): void {
  for (const unit of fight.units) {
    if (
      unit.side !== 'party' ||
      unit.presence === 'removed' ||
      unit.chassis ||
      unit.state === 'dead'
    )
      continue
    Object.assign(unit, { damage: 0, bp: unit.stats.bp, fp: unit.stats.fp })
    if (unit.state !== 'down') continue
    revive(fight, unit)
    callForDice(fight, table, [unit])
  }
  table.log?.say('The party’s HP, BP and FP are full again', undefined, ['refresh'])
}
