/** How the screen offers the GM's commands, in any system. */
import type { Game } from '../../definition/game'
import { number, text } from '../../forms/fields'
import { isUp } from '../actors'
import { groupDistance } from '../battlefield/battlefield'
import { distanceText } from '../battlefield/scale'
import { unitLabel } from '../combatants'
import type { Engine } from '../engine'
import { withinGauge } from '../gauges'
import { groupName, squad } from '../names'
import { detailFlow } from '../players/disclosure'
import { waitingGroups } from '../rounds'
import type { Combatant, Fight, Group, Id } from '../schema'
import { currentTurn } from '../turns'
import { groupAt, unitAt, unitGroup } from '../units'
import { isSection, sectionsIn } from '../vehicles/sections'
import { findWinner } from '../victory'
import { askNumber, choose, form, option, pickAnyone, run } from '../view/flows'
import { menuItem } from '../view/menu'
import { distanceFlow, firstStanding } from '../view/range-grid'
import type { Ask, Flow, MaybeMenuItem, TrayItem } from '../view/view'
import { ENDINGS } from './gm'
import type { GmCommand } from './gm-commands'
import { markForm } from './marks'

export const MARK_KEY = '['

const ids = (units: readonly Combatant[]) => units.map(({ id }) => id)

export function reinforcements(game: Game, fight: Fight): TrayItem<GmCommand>[] {
  return waitingGroups(fight).map((group) => {
    const name = groupName(game, fight, group)
    const bringIn = option<GmCommand>('Bring in now', { type: 'bringIn', group: group.id })
    const label = group.arrives === null ? 'On call' : `Round ${group.arrives}`
    return { label, text: `${name}: reinforcements`, flow: () => choose(name, [bringIn]) }
  })
}

/** Raw damage or healing, typed with a sign. */
export function adjustFlow(engine: Pick<Engine, 'gauges'>, fight: Fight, id: Id): Ask<GmCommand> {
  const unit = unitAt(fight, id)
  const [gauge] = engine.gauges(fight, unit)
  const now = gauge.get(unit)
  return askNumber(
    `${unitLabel(unit)}’s ${gauge.label}: − damages, + heals`,
    (amount) => ({ type: 'adjust', units: [id], amount }),
    (amount) => `${now} → ${withinGauge(gauge, now + amount)}`,
  )
}

/** An open roll stays in the fight, never applied, so that undoing the end comes back to it. */
export function endFlow(game: Game, fight: Fight, isRollOpen: boolean): Flow<GmCommand> {
  if (isRollOpen) {
    const drop = option<GmCommand>('Drop it, and end the fight', () => endFlow(game, fight, false))
    return choose('A roll is open, and nothing will come of it', [drop])
  }
  const winner = findWinner(game, fight)
  if (winner) return run({ type: 'end', winner })
  const sides = ['party', 'enemy', 'neither'] as const
  return choose(
    'How does it end',
    sides.map((side) => option(ENDINGS[side], { type: 'end', winner: side })),
  )
}

/** Asks for a group by the badge of any of its rows. Enter takes the first that has someone up. */
export function pickGroup<C, G extends Group>(
  game: Game,
  fight: Fight & { groups: G[] },
  prompt: string,
  groups: readonly G[],
  next: (group: Id) => Flow<C>,
  note?: (group: G) => string,
): Flow<C> {
  const leaders = groups.flatMap((group) => firstStanding(game, fight, group) ?? [])
  const picked = (unit: Id) => unitGroup<G>(fight, unitAt(fight, unit))
  const rowNote = note && ((unit: Id) => note(picked(unit)))
  return pickAnyone(prompt, leaders, (unit) => next(picked(unit).id), rowNote)
}

function rangeFlow(game: Game, fight: Fight, group: Group): Flow<GmCommand> {
  const distance = (other: Group) => groupDistance(fight, group, other)
  const foes = fight.groups.filter(({ side }) => side !== group.side)
  const nearestFirst = foes.sort((one, other) => distance(one) - distance(other))
  const ask = (other: Id) => distanceFlow(game, fight, group, groupAt(fight, other))
  const note = (other: Group) => distanceText(game.scale(fight.rules), distance(other))
  return pickGroup(game, fight, 'The range to', nearestFirst, ask, note)
}

function terrainForm(group: Group, title: string): Flow<GmCommand> {
  return form({
    prompt: `Terrain for ${title}`,
    submit: 'Set',
    values: group.terrain,
    fields: ({ name, cover }, part) => [
      text('What is there', name, part('name')),
      number('Cover', cover, part('cover')),
    ],
    next: ({ name, cover }) =>
      run({ type: 'setTerrain', group: group.id, name: name.trim(), cover }),
  })
}

function renameForm({ id, name }: Group): Flow<GmCommand> {
  return form({
    prompt: `Rename ${name}`,
    submit: 'Save',
    values: { name },
    fields: (values, part) => [text('Name', values.name, part('name'))],
    next: (values) => run({ type: 'renameGroup', group: id, name: values.name }),
  })
}

function groupMenu(game: Game, fight: Fight, unit: Combatant): MaybeMenuItem<GmCommand>[] {
  const group = unitGroup(fight, unit)
  const row = squad(game, fight, unit)
  const standing = ids(row.filter((one) => isUp(game, one)))
  const canMove = !isSection(fight, unit)
  const allies = () => fight.groups.filter((other) => other.side === unit.side && other !== group)
  const join = (other: Id) => run<GmCommand>({ type: 'regroup', units: ids(row), group: other })
  const splitOff = (units: Id[]): GmCommand => ({ type: 'regroup', units, group: null })
  const splitSquad = () =>
    askNumber(`How many of the ${standing.length} split off`, (count) =>
      splitOff(standing.slice(-Math.max(1, count))),
    )
  return [
    unit.presence === 'waiting' && menuItem('Bring in now', { type: 'bringIn', group: group.id }),
    menuItem('Set the range to', () => rangeFlow(game, fight, group)),
    menuItem('Set the terrain', () => terrainForm(group, groupName(game, fight, group))),
    canMove &&
      group.members.length > row.length &&
      menuItem('Split off from the group', splitOff(ids(row))),
    standing.length > 1 && menuItem('Split the squad', splitSquad),
    canMove && menuItem('Join another group', () => pickGroup(game, fight, 'Join', allies(), join)),
    group.fails && menuItem(`Rename ${group.name}`, () => renameForm(group)),
  ]
}

/** All that every row's menu has, but for editing it and for raw damage, which head the menu. */
export function gmRowMenu(game: Game, fight: Fight, id: Id): MaybeMenuItem<GmCommand>[] {
  const unit = unitAt(fight, id)
  const group = unitGroup(fight, unit)
  const units = ids(squad(game, fight, unit))
  const [hide, edit] = [unit.hidden ? 'Reveal' : 'Hide', { hidden: !unit.hidden }]
  const addMark = () => markForm(fight, id, currentTurn(fight)?.actors[0])
  return [
    menuItem('Add a condition, counter or reminder', addMark, { key: MARK_KEY }),
    menuItem('Show the players more or less', () => detailFlow(fight, units)),
    menuItem(hide, { type: 'edit', units, edit }),
    group.fails &&
      menuItem(`${hide} all of ${group.name}`, { type: 'edit', units: group.members, edit }),
    ...groupMenu(game, fight, unit),
    menuItem('Duplicate', { type: 'duplicate', units: [id] }),
    units.length > 1 && menuItem(`Remove ${unitLabel(unit)}`, { type: 'remove', units: [id] }),
    menuItem(units.length > 1 ? 'Remove the squad' : 'Remove', { type: 'remove', units }),
    group.fails &&
      menuItem(`Remove all of ${group.name}`, {
        type: 'remove',
        units: ids(sectionsIn(fight, group)),
      }),
  ]
}
