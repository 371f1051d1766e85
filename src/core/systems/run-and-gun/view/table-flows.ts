/** Rolling on tables, and handing out what they give. */
import { readRoll } from '../../../dice/notation'
import { unitLabel, unitName } from '../../../fight/combatants'
import type { RollTable } from '../../../tables/schema'
import { LINK, linkedTables } from '../../../tables/tables'
import { listed, signed } from '../../../words'
import type { CommandOf } from '../fight/commands'
import { tableResult, shiftAllowed, tableById, tablesFor } from '../fight/loot/tables'
import { groupName } from '../fight/movement/groups'
import type { Fight, Step, Unit } from '../fight/schema'
import { groupAt, isUp, unitAt } from '../fight/units'
import { askRoll, choose, option, pick, run, type Card, type Flow } from './types'

/** Those of a side who can carry things, the given one first. */
export function carriers(fight: Fight, first: Unit): Unit[] {
  const others = fight.units.filter(
    (unit) => unit !== first && unit.side === first.side && isUp(unit) && !unit.chassis,
  )
  return [first, ...others]
}

/** Asks which table only where there is a choice. */
export function chooseTable(tables: RollTable[], next: (table: RollTable) => Flow): Flow {
  if (tables.length === 1 && tables[0]) return next(tables[0])
  return choose(
    'Which table',
    tables.map((table) => ({ label: table.name, next: () => next(table) })),
  )
}

function rollOn(tables: RollTable[], unit: number, cause: CommandOf<'rollTable'>['cause']): Flow {
  return chooseTable(tables, ({ id, name, dice }) =>
    askRoll(name, readRoll(dice), (total) =>
      run({ type: 'rollTable', unit, cause, table: id, total }),
    ),
  )
}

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
  return pick(
    `Who picks up ${fight.loot[loot]?.name}`,
    party,
    (unit) => run({ type: 'collect', unit, loot }),
    { anyone: true },
  )
}

/** Every way to a table roll or to gear that is open now. */
export function pickUpOptions(fight: Fight, actor: Unit | undefined) {
  const pickUps = tablesFor(fight, 'pick-up')
  const fates = tablesFor(fight, 'fate')
  const shiftable = [...pickUps, ...fates]
  const who =
    (prompt: string, wanted: (unit: Unit) => boolean, next: (unit: number) => Flow) => () =>
      pick(
        prompt,
        fight.units.filter((unit) => isUp(unit) && wanted(unit)),
        next,
        { anyone: true },
      )
  const hasBp = (unit: Unit) => unit.bp > 0
  const [owed] = fight.pickUps
  return [
    ...owedOptions(fight),
    ...fight.loot.map(({ name }, loot) => ({
      label: `Pick up ${name}`,
      hint: 'Takes a turn without a move',
      next: () => collectFlow(fight, loot),
    })),
    actor &&
      pickUps.length > 0 && {
        label: `${unitLabel(actor)} searches`,
        hint: 'In place of an attack',
        next: () => rollOn(pickUps, actor.id, 'search'),
      },
    pickUps.length > 0 && {
      label: 'Spend a BP on a pick-up',
      next: who('Whose BP', hasBp, (unit) =>
        pickUps.length > 1
          ? run({ type: 'rollTable', unit, cause: 'bp' })
          : rollOn(pickUps, unit, 'bp'),
      ),
    },
    fates.length > 0 && {
      label: 'Spend a BP on Fate',
      next: who('Whose BP', hasBp, (unit) => rollOn(fates, unit, 'bp')),
    },
    shiftable.length > 0 && {
      label: 'Roll on a table for free',
      next: who(
        'Who rolls',
        ({ side }) => side === 'party',
        (unit) => rollOn(shiftable, unit, 'free'),
      ),
    },
    owed &&
      pickUps.length > 1 && {
        label: `${unitName(fight, owed.unit)}’s pick-up, on another table`,
        next: () => rollOn(pickUps, owed.unit, 'owed'),
      },
  ].filter((one) => !!one)
}

const MOST_SHIFTS = 100
export const spoken = (text: string) => text.replace(LINK, '$1')

export function tableCard(fight: Fight, step: Step<'table'>): Card {
  const unit = unitAt(fight, step.unit)
  const { total, text, gear } = tableResult(fight, step, 0)
  const keep = (shift: number, to: number | null) => ({ type: 'keepResult', shift, to }) as const
  const handOut = (shift: number) => () =>
    pick('Who takes it', carriers(fight, unit), (to) => run(keep(shift, to)), { anyone: true })

  const shifted = []
  const seen = new Set([text])
  for (let size = 1; size <= Math.min(MOST_SHIFTS, shiftAllowed(fight, step)); size++) {
    for (const shift of [size, -size]) {
      const result = tableResult(fight, step, shift)
      if (seen.has(result.text)) continue
      seen.add(result.text)
      shifted.push({
        label: `Shift ${signed(shift)}`,
        hint: spoken(result.text),
        next: result.gear ? handOut(shift) : () => run(keep(shift, null)),
      })
    }
  }
  const linked = linkedTables(text, fight.tables).map(({ name }) => name)
  const asRolled = gear
    ? [
        option(`${unitLabel(unit)} takes ${gear.name}`, keep(0, unit.id)),
        { label: 'Someone else takes it', next: handOut(0) },
        option('Leave it lying', keep(0, null)),
      ]
    : [option(linked.length > 0 ? `Roll on ${listed(linked)}` : 'Go on', keep(0, null))]
  return {
    title: `${unitLabel(unit)} rolls ${total}`,
    subtitle: tableById(fight, step.table).name,
    actor: unit.id,
    targets: [],
    lines: [{ label: '', terms: [spoken(text)] }],
    warnings: [],
    ask: choose('The result', [...asRolled, ...shifted]),
  }
}
