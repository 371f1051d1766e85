/** Pick-ups that are claimed after their fight, by the same rules and questions as during it. */
import type { Catalog, Found } from '../../../campaign/catalog'
import { newEncounter } from '../../../campaign/create'
import { buildLineup } from '../../../campaign/muster'
import type { Owed } from '../../../campaign/recap-schema'
import type { Campaign } from '../../../campaign/schema'
import { afterFight } from '../../../campaign/wear'
import { unitLabel, unitName } from '../../../fight/combatants'
import { perform } from '../../../fight/engine'
import { choose, run } from '../../../fight/view/flows'
import { askTableRoll } from '../../../fight/view/table-roll'
import type { Flow } from '../../../fight/view/view'
import { Refusal } from '../../../refusal'
import { engine } from '../engine'
import type { Command } from '../fight/commands'
import { tableResult, tableById, tablesFor } from '../fight/loot/tables'
import { groupName } from '../fight/movement/groups'
import { topStep } from '../fight/rounds/pending'
import type { Fight } from '../fight/schema'
import { groupAt, unitAt } from '../fight/units'
import { spoken, tableCard } from '../view/table-flows'

export function lootIn(fight: Fight): string[] {
  return [
    ...fight.units.flatMap((unit) =>
      unit.found.map((name) => `${name}, taken by ${unitLabel(unit)}`),
    ),
    ...fight.loot.map(({ name }) => `${name}, left lying`),
  ]
}

export function owed(fight: Fight): Owed[] {
  const defeats = tablesFor(fight, 'pick-up')
    .slice(0, 1)
    .flatMap((table) =>
      fight.pickUps.map(({ unit, group }) => ({
        id: `group ${group}`,
        reason: `For defeating ${groupName(fight, groupAt(fight, group))}`,
        member: unitAt(fight, unit).origin,
        table: table.id,
      })),
    )
  const rolled = fight.pending.flatMap((step, index) => {
    if (step.kind !== 'table' || tableById(fight, step.table).use !== 'pick-up') return []
    const { side, origin } = unitAt(fight, step.unit)
    const total = step.total + step.friendPoints
    const reason = `Rolled by ${unitName(fight, step.unit)} as the fight ended`
    const id = `roll ${index} of ${total} on ${step.table}`
    return side === 'party' ? { id, reason, member: origin, table: step.table, total } : []
  })
  return [...defeats, ...rolled]
}

/** It is played out in a fight that holds only the party as it stands, and is then thrown away. */
export function claim(catalog: Catalog, campaign: Campaign, due: Owed, seed: number): Flow<Found> {
  const encounter = { ...newEncounter('', ''), table: due.table }
  const lineup = buildLineup(campaign, encounter)
  const start = catalog.createFight(campaign, lineup, { campaign: '', seed }) as Fight
  const [table] = tablesFor(start, 'pick-up')
  if (!table) throw new Refusal('The campaign has no Pick Up table to roll on. Add one to Tables.')
  const living = start.units.filter(({ state, chassis }) => state !== 'dead' && !chassis)
  const roller = living.find(({ origin }) => origin === due.member) ?? living[0]
  if (!roller) throw new Refusal('No one in the party is alive to take it.')

  function found(fight: Fight, rows: string[]): Found {
    const party = campaign.party.flatMap((member) => {
      const [before, after] = [start, fight].map((one) =>
        afterFight(catalog, one, member.id, member.sheet),
      )
      return before && after ? { member: member.id, before, after } : []
    })
    return { lines: [...rows, ...lootIn(fight)], party }
  }

  /** `rows` has the results that gave no gear, which the GM may still want to remember. */
  function play(before: Fight, command: Command, rows: string[]): Flow<Found> {
    const open = topStep(before)
    const kept =
      open?.kind === 'table' &&
      command.type === 'keepResult' &&
      tableResult(before, open, command.shift)
    const { fight } = perform(engine, before, command)
    const rollsOn = fight.pending.length >= before.pending.length
    const all = kept && !kept.gear && !rollsOn ? [...rows, spoken(kept.text)] : rows
    const step = topStep(fight)
    if (step?.kind !== 'table') return run(found(fight, all))

    const card = tableCard(fight, step)
    const prompt = `${card.title} on ${card.subtitle}: ${spoken(tableResult(fight, step, 0).text)}`
    const onward = (flow: Flow<Command>): Flow<Found> => {
      if (flow.kind === 'run') return play(fight, flow.command, all)
      if (flow.kind === 'choose')
        return choose(
          prompt,
          flow.options.map((one) => ({ ...one, next: () => onward(one.next()) })),
        )
      if (flow.kind !== 'pick') throw new Error('A table’s result asks only what to do, and who')
      const takers = living.map(({ id }) => ({
        label: unitName(fight, id),
        next: () => onward(flow.next(id)),
      }))
      return choose(flow.prompt, takers)
    }
    return onward(card.ask)
  }

  const roll = (total: number | undefined, modifier?: number) =>
    play(
      start,
      { type: 'rollTable', unit: roller.id, cause: 'free', table: table.id, total, modifier },
      [],
    )
  return due.total === undefined ? askTableRoll(table, roll) : roll(due.total)
}
