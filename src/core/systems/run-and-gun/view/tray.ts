/** All that is waiting to happen. */
import { poolText } from '../../../dice/notation'
import { unitLabel, unitName } from '../../../fight/combatants'
import type { TrayItem } from '../../../fight/view/view'
import { listed } from '../../../words'
import type { Command } from '../fight/commands'
import { runRound, strikesAfter, strikesOn } from '../fight/movement/flight'
import { groupName } from '../fight/movement/groups'
import { hasTurnLeft } from '../fight/rounds/order'
import type { Fight, Group } from '../fight/schema'
import { isStanding, unitAt } from '../fight/units'
import type { Flight } from '../sheet/schema'
import { dropLabel, runLabel } from './chips'
import { choose, option } from './shorthands'
import { collectFlow, owedOptions } from './table-flows'

type Item = TrayItem<Command>

export function waitingText(fight: Fight, { strike }: Fight['setAside'][number]): string {
  return `${unitName(fight, strike.attacker)}’s ${poolText(strike.dice, strike.die)} at ${unitName(fight, strike.target)}`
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
  if ((!group.drop && !group.run) || !isStanding(fight, group)) return undefined
  const key = `flight ${group.id}`
  const name = groupName(fight, group)
  if (group.drop)
    return {
      key,
      label: dropLabel(fight, group.drop),
      text: `${name}: landing in round ${group.drop.lands}`,
      flow: () => choose(name, [option('Land now', { type: 'landNow', group: group.id })]),
    }
  return group.flight
    ? {
        key,
        label: runLabel(fight, group),
        text: `${name} ${comingText(fight, group, group.flight)}`,
      }
    : undefined
}

export function tray(fight: Fight): Item[] {
  const items: Item[] = fight.setAside.map((entry, index) => ({
    key: `dice ${index}`,
    label: entry.kind === 'held' ? 'Held' : 'Delayed',
    text: `${waitingText(fight, entry)}, ${entry.due > fight.round ? 'next round' : 'due now'}`,
    flow: () =>
      choose(waitingText(fight, entry), [
        option('Set off', { type: 'setOff', entries: [index] }),
        option('Discard', { type: 'discard', entry: index }),
      ]),
  }))
  for (const unit of fight.units) {
    if (unit.fire === null && unit.perks.immortal === 0) continue
    const key = `unit ${unit.id}`
    if (unit.fire)
      items.push({
        key,
        label: 'Fire',
        text: `${poolText(unit.fire.dice, unit.fire.die)} on ${unitLabel(unit)}, next round`,
      })
    else if (unit.state === 'dead' && unit.perks.immortal > 0 && unit.presence === 'present') {
      const flow = () =>
        choose(unitLabel(unit), [
          option('Return now', { type: 'setState', units: [unit.id], state: 'up' }),
        ])
      items.push({ key, label: 'Immortal', text: `${unitLabel(unit)} may return`, flow })
    }
  }
  for (const group of fight.groups) {
    const item = flightItem(fight, group)
    if (item) items.push(item)
  }
  owedOptions(fight).forEach(({ label, hint, next }, index) =>
    items.push({ key: `owed ${index}`, label: 'Owed', text: `${label}. ${hint}`, flow: next }),
  )
  fight.loot.forEach(({ name }, index) =>
    items.push({
      key: `loot ${index}`,
      label: 'Gear',
      text: `${name}, lying about`,
      flow: () => collectFlow(fight, index),
    }),
  )
  return items
}
