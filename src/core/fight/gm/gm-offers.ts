/** How the screen offers the GM's commands, in any system. */
import type { Game } from '../../definition/game'
import { number, text } from '../../forms/fields'
import { groupDistance } from '../battlefield/battlefield'
import { distanceText } from '../battlefield/scale'
import { unitLabel } from '../combatants'
import type { Engine } from '../engine'
import { withinGauge } from '../gauges'
import { groupName, squad } from '../names'
import { detailFlow } from '../players/disclosure'
import { isWaiting } from '../rounds'
import type { Combatant, Fight, Group, Id } from '../schema'
import { currentTurn } from '../turns'
import { unitGroup, unitAt, groupAt } from '../units'
import { isSection, sectionsIn } from '../vehicles/sections'
import { findWinner } from '../victory'
import { askNumber, choose, form, offer, option, pick, run } from '../view/flows'
import type { MaybeOffer } from '../view/flows'
import { distanceFlow, firstStanding } from '../view/range-grid'
import type { Ask, Flow, TrayItem } from '../view/view'
import { ENDINGS } from './gm'
import type { GmCommand } from './gm-commands'
import { markForm } from './marks'

export const MARK_KEY = '['

const ids = (units: readonly Combatant[]) => units.map(({ id }) => id)

/** The groups of whom some have yet to arrive. */
export const waitingGroups = (fight: Fight) =>
  fight.groups.filter((group) => isWaiting(fight, group))

export function reinforcements(game: Game, fight: Fight): TrayItem<GmCommand>[] {
  return waitingGroups(fight).map((group) => {
    const name = groupName(game, fight, group)
    const bringIn = option<GmCommand>('Bring in now', { type: 'bringIn', group: group.id })
    return {
      key: `group ${group.id}`,
      label: group.arrives === null ? 'On call' : `Round ${group.arrives}`,
      text: `${name}: reinforcements`,
      flow: () => choose(name, [bringIn]),
    }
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
    const drop = { label: 'Drop it, and end the fight', next: () => endFlow(game, fight, false) }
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
  return pick(prompt, leaders, (unit) => next(picked(unit).id), {
    anyone: true,
    note: note && ((unit) => note(picked(unit))),
  })
}

function rangeFlow(game: Game, fight: Fight, group: Group): Flow<GmCommand> {
  const distance = (other: Group) => groupDistance(fight, group, other)
  const foes = fight.groups.filter(({ side }) => side !== group.side)
  return pickGroup(
    game,
    fight,
    'The range to',
    foes.sort((one, other) => distance(one) - distance(other)),
    (other) => distanceFlow(game, fight, group, groupAt(fight, other)),
    (other) => distanceText(game.scale(fight.rules), distance(other)),
  )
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

function groupOffers(game: Game, fight: Fight, unit: Combatant): MaybeOffer<GmCommand>[] {
  const group = unitGroup(fight, unit)
  const row = squad(game, fight, unit)
  const standing = ids(row.filter((one) => one.presence === 'present' && !game.isOut(one)))
  const canMove = !isSection(fight, unit)
  const allies = () => fight.groups.filter((other) => other.side === unit.side && other !== group)
  const join = (other: Id) => run<GmCommand>({ type: 'regroup', units: ids(row), group: other })
  return [
    unit.presence === 'waiting' && offer('Bring in now', { type: 'bringIn', group: group.id }),
    { label: 'Set the range to', flow: () => rangeFlow(game, fight, group) },
    { label: 'Set the terrain', flow: () => terrainForm(group, groupName(game, fight, group)) },
    canMove &&
      group.members.length > row.length &&
      offer('Split off from the group', { type: 'regroup', units: ids(row), group: null }),
    standing.length > 1 && {
      label: 'Split the squad',
      flow: () =>
        askNumber(`How many of the ${standing.length} split off`, (count) => ({
          type: 'regroup',
          units: standing.slice(-Math.max(1, count)),
          group: null,
        })),
    },
    canMove && {
      label: 'Join another group',
      flow: () => pickGroup(game, fight, 'Join', allies(), join),
    },
    group.fails && { label: `Rename ${group.name}`, flow: () => renameForm(group) },
  ]
}

/** All that every row's menu has, but for editing it and for raw damage, which head the menu. */
export function gmRowOffers(game: Game, fight: Fight, id: Id): MaybeOffer<GmCommand>[] {
  const unit = unitAt(fight, id)
  const group = unitGroup(fight, unit)
  const units = ids(squad(game, fight, unit))
  const [hide, edit] = [unit.hidden ? 'Reveal' : 'Hide', { hidden: !unit.hidden }]
  return [
    {
      label: 'Add a condition, counter or reminder',
      key: MARK_KEY,
      flow: () => markForm(fight, id, currentTurn(fight)?.actors[0]),
    },
    { label: 'Show the players more or less', flow: () => detailFlow(fight, units) },
    offer(hide, { type: 'edit', units, edit }),
    group.fails &&
      offer(`${hide} all of ${group.name}`, { type: 'edit', units: group.members, edit }),
    ...groupOffers(game, fight, unit),
    offer('Duplicate', { type: 'duplicate', units: [id] }),
    units.length > 1 && offer(`Remove ${unitLabel(unit)}`, { type: 'remove', units: [id] }),
    offer(units.length > 1 ? 'Remove the squad' : 'Remove', { type: 'remove', units }),
    group.fails &&
      offer(`Remove all of ${group.name}`, {
        type: 'remove',
        units: ids(sectionsIn(fight, group)),
      }),
  ]
}
