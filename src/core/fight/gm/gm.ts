/** The GM's commands, which are the same in every system. */
import type { PreparedFight } from '../../campaign/schema'
import type { Handler, Handlers } from '../../definition/commands'
import type { Game } from '../../definition/game'
import type { GmHooks } from '../../definition/gm'
import { fullRules } from '../../definition/house-rules'
import type { Force, NamedSheet } from '../../definition/spawning'
import { at } from '../../lookup'
import { Refusal } from '../../refusal'
import { listed } from '../../words'
import { groupDistance, setDistance } from '../battlefield/battlefield'
import { moveInto, splitOff } from '../battlefield/groups'
import { distanceText } from '../battlefield/scale'
import { checkRoomFor, nextCopy, unitLabel } from '../combatants'
import { setGauge } from '../gauges'
import { groupName, named } from '../names'
import { bringIn } from '../rounds'
import type { Combatant, Fight, Group } from '../schema'
import { spawn } from '../spawn'
import type { RuleContext } from '../context'
import { groupAt, unitAt, unitGroup, unitsAt } from '../units'
import { takeOffField } from '../vehicles/boarding'
import { outerBody } from '../vehicles/riders'
import { isSection } from '../vehicles/sections'
import type { Gm, GmCommand } from './gm-commands'
import { addMark, removeMark, setCounter } from './marks'

export const ENDINGS = {
  party: 'The party wins',
  enemy: 'The party is beaten',
  neither: 'Neither side wins',
}

/** All that the rules below know of a system. */
interface System {
  game: Game
  gm: GmHooks
}

const forcesText = (forces: readonly Force[]) =>
  listed(
    forces.map(({ sheet, count = 1 }) => (count === 1 ? sheet.name : `${count} × ${sheet.name}`)),
  )

/** Notes how a party member stood on joining late, so that what befalls them carries over. */
function noteLatecomer(
  { outset }: PreparedFight,
  { origin, sheet, condition = null }: Force,
): void {
  if (!origin || !outset) return
  if (outset.party.some(({ member }) => member === origin))
    throw new Refusal(`${sheet.name} is in this fight already.`)
  outset.party.push({ member: origin, sheet, condition })
}

function checkedName(typed: string): string {
  if (typed.trim() === '') throw new Refusal('A name cannot be empty.')
  return typed.trim()
}

/** An enemy group that is renamed whole, or that goes by its first member, takes the name too. */
function rename(fight: Fight, units: Combatant[], name: string): void {
  const first = at(units, 0)
  if (units.length === 1 && unitLabel(first) === name) return
  const group = unitGroup(fight, first)
  const isWhole = units.length === group.members.length || group.name === unitLabel(first)
  if (isWhole && !group.fails && group.side === 'enemy') group.name = name
  for (const unit of units) {
    if (unit.name.toLowerCase() !== name.toLowerCase())
      unit.copy = nextCopy(fight, name, units.length === 1)
    unit.name = name
  }
}

const FLAGS = { hidden: 'hidden', protected: 'protected', impliedCrew: 'implied crew' } as const

function edit(
  { game, gm }: System,
  fight: Fight,
  command: Gm<'edit'>,
  ctx: RuleContext,
): Combatant[] {
  const units = unitsAt(fight, command.units)
  const { name, notes } = command.edit
  const before = named(game, fight, command.units)
  const changes: string[] = []
  if (name !== undefined) {
    rename(fight, units, checkedName(name))
    changes.push(`name ${checkedName(name)}`)
  }
  if (notes !== undefined) {
    for (const unit of units) unit.notes = notes
    changes.push('notes')
  }
  for (const flag of Object.keys(FLAGS) as (keyof typeof FLAGS)[]) {
    const isOn = command.edit[flag]
    if (isOn === undefined) continue
    for (const unit of units) unit[flag] = isOn
    changes.push(`${FLAGS[flag]} ${isOn ? 'on' : 'off'}`)
  }
  changes.push(...(gm.edit?.(fight, units, command.edit, ctx) ?? []))
  if (changes.length > 0) ctx.log?.say(`The GM edits ${before}: ${listed(changes)}`)
  return units
}

function changeGauge({ gm }: System, fight: Fight, command: Gm<'setGauge'>, ctx: RuleContext) {
  const unit = unitAt(fight, command.unit)
  const gauge = at(gm.gauges(fight, unit), command.gauge)
  const before = gauge.get(unit)
  setGauge(gauge, unit, command.value, ctx)
  ctx.log?.say(`${unitLabel(unit)}: ${gauge.label} ${before} → ${gauge.get(unit)}`)
  return [unit]
}

function regroup(
  { game, gm }: System,
  fight: Fight,
  command: Gm<'regroup'>,
  { log }: RuleContext,
): void {
  const units = [...new Set(unitsAt(fight, command.units).map((unit) => outerBody(fight, unit)))]
  const from = unitGroup(fight, at(units, 0))
  const into = command.group === null ? undefined : groupAt(fight, command.group)
  if (units.some((unit) => isSection(fight, unit)) || into?.fails)
    throw new Refusal('A boss is a group by itself.')
  if (units.some(({ side }) => side !== (into ?? from).side))
    throw new Refusal('A group holds one side only.')
  gm.beforeRegrouping?.(fight, units, command.group)
  const who = named(game, fight, command.units)
  log?.say(`${who} ${into ? `joins ${groupName(game, fight, into)}` : 'splits off'}`)
  if (into) {
    moveInto(fight, units, into)
    coverBehindTerrain(game, units, into)
  } else if (gm.splitOff) gm.splitOff(fight, units, from)
  else splitOff(fight, units, from, { name: who })
}

function coverBehindTerrain(game: Pick<Game, 'terrainCover'>, units: Combatant[], group: Group) {
  for (const unit of units) Object.assign(unit, game.terrainCover?.(group))
}

export function setTerrain(
  game: Pick<Game, 'groupName' | 'terrainCover'>,
  fight: Fight,
  { group: id, name, cover }: Omit<Gm<'setTerrain'>, 'type'>,
  { log }: RuleContext,
): void {
  const group = groupAt(fight, id)
  group.terrain = { name, cover: Math.max(0, cover) }
  coverBehindTerrain(game, unitsAt(fight, group.members), group)
  const terrain = `${name || 'ordinary'}, cover +${group.terrain.cover}`
  log?.say(`Terrain for ${groupName(game, fight, group)}: ${terrain}`)
}

function renameGroup(fight: Fight, command: Gm<'renameGroup'>, { log }: RuleContext): void {
  const [group, name] = [groupAt(fight, command.group), checkedName(command.name)]
  if (name !== group.name) log?.say(`${group.name} is now called ${name}`)
  group.name = name
}

export function gmHandlers(system: System): Handlers<Fight, GmCommand<NamedSheet>> {
  const { game, gm } = system

  /** The `rule` gives any combatants that it has touched, for the system to settle. */
  function settled<C>(
    label: Handler<Fight, C>['label'],
    rule: (fight: Fight, command: C, ctx: RuleContext) => Combatant[] | undefined,
  ): Handler<Fight, C> {
    return {
      by: 'gm',
      label,
      run: (fight, command, ctx) => gm.settle(fight, rule(fight, command, ctx) ?? [], ctx),
    }
  }

  const addLabel = (_: Fight, { forces }: Gm<'add'>) => `Add ${forcesText(forces)}`

  function editLabel(fight: Fight, { units, edit: { hidden, ...rest } }: Gm<'edit'>) {
    const onlyHides = hidden !== undefined && Object.keys(rest).length === 0
    return `${onlyHides ? (hidden ? 'Hide' : 'Reveal') : 'Edit'} ${named(game, fight, units)}`
  }

  const adjustLabel = (fight: Fight, { units, amount }: Gm<'adjust'>) =>
    `${amount < 0 ? 'Damage' : 'Heal'} ${named(game, fight, units)} by ${Math.abs(amount)}`

  function gaugeLabel(fight: Fight, command: Gm<'setGauge'>) {
    const unit = unitAt(fight, command.unit)
    return `Change ${unitLabel(unit)}’s ${at(gm.gauges(fight, unit), command.gauge).label}`
  }

  return {
    add: settled(addLabel, (fight, { forces }, ctx) => {
      for (const force of forces) noteLatecomer(fight, force)
      const units = spawn(game, fight, forces)
      ctx.log?.say(`Added: ${forcesText(forces)}`)
      gm.afterJoining?.(fight, units, ctx)
      return units
    }),
    bringIn: settled('Bring in {group}', (fight, { group }, ctx) => {
      const units = bringIn(fight, groupAt(fight, group), ctx)
      gm.afterJoining?.(fight, units, ctx)
      return units
    }),
    duplicate: settled('Duplicate {units}', (fight, { units }, ctx) => {
      checkRoomFor(fight, units.length)
      const copies = unitsAt(fight, units).map((original) => gm.copy(fight, original, ctx))
      ctx.log?.say(`Added: ${listed(copies.map(unitLabel))}`)
      return copies
    }),
    remove: settled('Remove {units}', (fight, command, ctx) => {
      const units = unitsAt(fight, command.units)
      ctx.log?.say(`Removed: ${named(game, fight, command.units)}`)
      for (const unit of units) {
        const parted = unitsAt(fight, unit.ride === null ? unit.crew : [...unit.crew, unit.ride])
        takeOffField(game, fight, unit, ctx)
        gm.afterRemoving?.(fight, unit, parted, ctx)
      }
      return units
    }),
    edit: settled(editLabel, (fight, command, ctx) => edit(system, fight, command, ctx)),
    adjust: settled(adjustLabel, (fight, { units: ids, amount }, ctx) => {
      const units = unitsAt(fight, ids)
      for (const unit of units) {
        const value = gm.gauges(fight, unit)[0].get(unit) + amount
        if (gm.adjust) gm.adjust(fight, unit, amount, ctx)
        else changeGauge(system, fight, { type: 'setGauge', unit: unit.id, gauge: 0, value }, ctx)
      }
      return units
    }),
    setGauge: settled(gaugeLabel, (fight, command, ctx) =>
      changeGauge(system, fight, command, ctx),
    ),
    regroup: settled('Regroup {units}', (fight, command, ctx) => {
      regroup(system, fight, command, ctx)
    }),
    setDistance: settled('Range from {group} to {other}', (fight, command, { log }) => {
      const [one, other] = [groupAt(fight, command.group), groupAt(fight, command.other)]
      const scale = game.scale(fight.rules)
      if (!scale.unit && !scale.bands.some((band) => band.at === command.distance))
        throw new Refusal('This game has no such range.')
      setDistance(fight, one, other, command.distance)
      const pair = `${groupName(game, fight, one)} to ${groupName(game, fight, other)}`
      if (one.side === other.side) log?.warn(`${pair}: allies have no range between them.`)
      else log?.say(`${pair}: ${distanceText(scale, groupDistance(fight, one, other))}`)
    }),
    setTerrain: settled('Terrain for {group}', (fight, command, ctx) => {
      setTerrain(game, fight, command, ctx)
    }),
    setRules: settled('Change the house rules', (fight, { rules }, ctx) => {
      fight.rules = fullRules(game.rulings, rules)
      ctx.log?.say('The house rules have changed')
      gm.afterHouseRules?.(fight, ctx)
    }),
    end: settled('End the fight', (fight, { winner }, { log }) => {
      fight.ended = winner
      log?.heading(ENDINGS[winner])
    }),

    // The rules read none of these, so there is nothing to settle.
    renameGroup: { by: 'gm', label: 'Rename {group}', run: renameGroup },
    addMark: { by: 'gm', label: 'Add a mark', run: addMark },
    setCounter: { by: 'gm', label: 'Change a counter', run: setCounter },
    removeMark: { by: 'gm', label: 'Take a mark off', run: removeMark },
    disclose: {
      by: 'gm',
      label: 'Change what the players see',
      run: (fight, { disclosure }) => (fight.disclosure = disclosure),
    },
  }
}
