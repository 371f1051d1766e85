/** All that is waiting to happen. */
import { poolText } from '../../../dice/notation'
import { unitLabel, unitName } from '../../../fight/combatants'
import { compact } from '../../../fight/view/flows'
import type { TrayItem } from '../../../fight/view/view'
import { listed } from '../../../words'
import { diceText } from '../fight/attack/set-aside'
import type { Command } from '../fight/commands'
import { runRound, strikesAfter, strikesOn } from '../fight/movement/flight'
import { groupName } from '../fight/movement/groups'
import { hasTurnLeft } from '../fight/rounds/order'
import type { Fight, Group, Unit } from '../fight/schema'
import { isStanding, unitAt } from '../fight/units'
import type { Flight } from '../sheet/schema'
import { dropLabel, runLabel } from './chips'
import { choose, option } from './shorthands'
import { collectFlow, owedOptions } from './table-flows'

type Item = TrayItem<Command>

export function waitingText(fight: Fight, { strike }: Fight['setAside'][number]): string {
  return `${unitName(fight, strike.attacker)}’s ${diceText(fight, strike)}`
}

/** What a run does in the first round that it has not yet flown. */
function comingText(fight: Fight, group: Group, flight: Flight): string {
  const flown = !group.members.some((id) => hasTurnLeft(fight, unitAt(fight, id)))
  const round = runRound(fight, group) + (flown ? 1 : 0)
  const strafing = flight.pattern === 'strafe'
  const steps = [
    strikesOn(flight, round) ? 'strikes' : strikesAfter(flight, round) ? 'lines up' : 'pulls out',
    ...(round < flight.length ? [] : [strafing ? 'climbs' : 'may climb']),
  ]
  return `${listed(steps)} ${flown ? 'next' : 'this'} round`
}

function flightItem(fight: Fight, group: Group): Item | undefined {
  const { drop, flight } = group
  if ((!drop && !group.run) || !isStanding(fight, group)) return undefined
  const name = groupName(fight, group)
  if (drop) {
    const flow = () => choose(name, [option('Land now', { type: 'landNow', group: group.id })])
    return { label: dropLabel(fight, drop), text: `${name}: landing in round ${drop.lands}`, flow }
  }
  if (!flight) return undefined
  return { label: runLabel(fight, group), text: `${name} ${comingText(fight, group, flight)}` }
}

function diceItem(fight: Fight, entry: Fight['setAside'][number], index: number): Item {
  return {
    label: entry.kind === 'held' ? 'Held' : 'Delayed',
    text: `${waitingText(fight, entry)}, ${entry.due > fight.round ? 'next round' : 'due now'}`,
    flow: () =>
      choose(waitingText(fight, entry), [
        option('Set off', { type: 'setOff', entries: [index] }),
        option('Discard', { type: 'discard', entry: index }),
      ]),
  }
}

function unitItem(unit: Unit): Item | undefined {
  const { id, fire, state, perks, presence } = unit
  const name = unitLabel(unit)
  if (fire)
    return { label: 'Fire', text: `${poolText(fire.dice, fire.die)} on ${name}, next round` }
  if (state !== 'dead' || perks.immortal === 0 || presence !== 'present') return undefined
  const back = option('Return now', { type: 'setState', units: [id], state: 'up' })
  return { label: 'Immortal', text: `${name} may return`, flow: () => choose(name, [back]) }
}

export function tray(fight: Fight): Item[] {
  const owed = owedOptions(fight)
  return compact([
    ...fight.setAside.map((entry, index) => diceItem(fight, entry, index)),
    ...fight.units.map(unitItem),
    ...fight.groups.map((group) => flightItem(fight, group)),
    ...owed.map(({ label, hint, next }) => ({
      label: 'Owed',
      text: `${label}. ${hint}`,
      flow: next,
    })),
    ...fight.loot.map(({ name }, index) => ({
      label: 'Gear',
      text: `${name}, lying about`,
      flow: () => collectFlow(fight, index),
    })),
  ])
}
