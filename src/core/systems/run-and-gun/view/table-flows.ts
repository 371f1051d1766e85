/** Rolling on tables, and handing out what they give. */
import { unitLabel, unitName } from '../../../fight/combatants'
import { chooseIfSeveral, compact } from '../../../fight/view/flows'
import { askTableRoll } from '../../../fight/view/table-roll'
import type { RollTable } from '../../../tables/schema'
import { LINK, linkedTables } from '../../../tables/tables'
import { listed, signed } from '../../../words'
import type { CommandOf } from '../fight/commands'
import { shiftAllowed, tableById, tableResult, tablesFor } from '../fight/loot/tables'
import { groupName } from '../fight/movement/groups'
import type { Fight, Step, Unit } from '../fight/schema'
import { groupAt, isUp, unitAt } from '../fight/units'
import { choose, option, pickAnyone, run, type Flow } from './shorthands'

/** Those of a side who can carry things, the given one first. */
export function carriers(fight: Fight, first: Unit): Unit[] {
  const others = fight.units.filter(
    (unit) => unit !== first && unit.side === first.side && isUp(unit) && !unit.chassis,
  )
  return [first, ...others]
}

/** Asks for a table's roll, and first which table where there is a choice. */
export function rollOnTable(
  tables: RollTable[],
  command: (table: string) => CommandOf<'rollTable' | 'rollTerrain'>,
): Flow {
  const options = tables.map((table) =>
    option(table.name, () =>
      askTableRoll(table, (total, modifier) => run({ ...command(table.id), total, modifier })),
    ),
  )
  return chooseIfSeveral('Which table', options)
}

const rollOn = (tables: RollTable[], unit: number, cause: CommandOf<'rollTable'>['cause']) =>
  rollOnTable(tables, (table) => ({ type: 'rollTable', unit, cause, table }))

/** They roll on the encounter's own table, which comes first. */
export function owedOptions(fight: Fight) {
  const tables = tablesFor(fight, 'pick-up').slice(0, 1)
  return (tables.length === 0 ? [] : fight.pickUps).map(({ unit, group }) => ({
    label: `Pick-up for ${unitName(fight, unit)}`,
    hint: `For defeating ${groupName(fight, groupAt(fight, group))}`,
    next: () => rollOn(tables, unit, 'owed'),
  }))
}

export function collectFlow(fight: Fight, loot: number): Flow {
  const party = fight.units.filter((unit) => unit.side === 'party' && isUp(unit) && !unit.chassis)
  const collect = (unit: number) => run({ type: 'collect', unit, loot })
  return pickAnyone(`Who picks up ${fight.loot[loot]?.name}`, party, collect)
}

/** Every way to a table roll or to gear that is open now. */
export function pickUpOptions(fight: Fight, actor: Unit | undefined) {
  const pickUps = tablesFor(fight, 'pick-up')
  const fates = tablesFor(fight, 'fate')
  const shiftable = [...pickUps, ...fates]
  const standing = fight.units.filter(isUp)
  const party = standing.filter(({ side }) => side === 'party')
  const spenders = standing.filter(({ bp }) => bp > 0)
  const buyFate = (unit: number) => rollOn(fates, unit, 'bp')
  const buyPickUp = (unit: number) =>
    pickUps.length > 1 ? run({ type: 'rollTable', unit, cause: 'bp' }) : rollOn(pickUps, unit, 'bp')
  const spendBp = (what: string, buy: (unit: number) => Flow) =>
    option(`Spend a BP on ${what}`, () => pickAnyone('Whose BP', spenders, buy))
  const rollFree = () => pickAnyone('Who rolls', party, (unit) => rollOn(shiftable, unit, 'free'))
  const onPickUps = (label: string, unit: number, cause: 'search' | 'owed', hint?: string) =>
    option(label, () => rollOn(pickUps, unit, cause), hint)
  const [owed] = fight.pickUps
  return compact([
    ...owedOptions(fight),
    ...fight.loot.map(({ name }, loot) =>
      option(`Pick up ${name}`, () => collectFlow(fight, loot), 'Takes a turn without a move'),
    ),
    actor &&
      pickUps.length > 0 &&
      onPickUps(`${unitLabel(actor)} searches`, actor.id, 'search', 'In place of an attack'),
    pickUps.length > 0 && spendBp('a pick-up', buyPickUp),
    fates.length > 0 && spendBp('Fate', buyFate),
    shiftable.length > 0 && option('Roll on a table for free', rollFree),
    owed &&
      pickUps.length > 1 &&
      onPickUps(`${unitName(fight, owed.unit)}’s pick-up, on another table`, owed.unit, 'owed'),
  ])
}

const MOST_SHIFTS = 100
export const spoken = (text: string) => text.replace(LINK, '$1')

export function tableCard(fight: Fight, step: Step<'table'>) {
  const unit = unitAt(fight, step.unit)
  const { total, text, gear } = tableResult(fight, step, 0)
  const keep = (shift: number, to: number | null) => ({ type: 'keepResult', shift, to }) as const
  const handOut = (shift: number) => () =>
    pickAnyone('Who takes it', carriers(fight, unit), (to) => run(keep(shift, to)))

  const shifted = []
  const seen = new Set([text])
  for (let size = 1; size <= Math.min(MOST_SHIFTS, shiftAllowed(fight, step)); size++) {
    for (const shift of [size, -size]) {
      const result = tableResult(fight, step, shift)
      if (seen.has(result.text)) continue
      seen.add(result.text)
      const take = result.gear ? handOut(shift) : keep(shift, null)
      shifted.push(option(`Shift ${signed(shift)}`, take, spoken(result.text)))
    }
  }
  const linked = linkedTables(text, fight.tables).map(({ name }) => name)
  const asRolled = gear
    ? [
        option(`${unitLabel(unit)} takes ${gear.name}`, keep(0, unit.id)),
        option('Someone else takes it', handOut(0)),
        option('Leave it lying', keep(0, null)),
      ]
    : [option(linked.length > 0 ? `Roll on ${listed(linked)}` : 'Go on', keep(0, null))]
  return {
    title: `${unitLabel(unit)} rolls ${total}`,
    subtitle: tableById(fight, step.table).name,
    actor: unit.id,
    lines: [{ label: '', terms: [spoken(text)] }],
    ask: choose('The result', [...asRolled, ...shifted]),
  }
}
