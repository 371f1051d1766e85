/** Adds to a system's tracker what the GM has in every system: marks, and control of the player screen. */
import { current, isDraft } from 'immer'
import { at } from '../lookup'
import { nameOf } from './combatants'
import { detailFlow, disclosureForm, disclosureOf, type DiscloseCommand } from './disclosure'
import type { Engine } from './engine'
import {
  endDueMarks,
  markChips,
  markForm,
  reminders,
  runMarkCommand,
  type MarkCommand,
} from './marks'
import type { Fight, Id } from './schema'
import type { Table } from './table'
import { currentTurn } from './turns'
import type { RowRef, Tracker } from './view'

const MARK_KEY = '['

type GmCommand = MarkCommand | DiscloseCommand

const LABELS: Record<GmCommand['type'], string> = {
  'gm:mark': 'Add a mark',
  'gm:count': 'Change a counter',
  'gm:unmark': 'Take a mark off',
  'gm:disclose': 'Change what the players see',
}

const isGmCommand = (command: unknown): command is GmCommand =>
  Object.hasOwn(LABELS, (command as { type: string }).type)

/** A row with all that is drawn together with it: a vehicle with its crew, a boss with its sections. */
function clusterOf(rows: readonly RowRef[], unit: Id): RowRef[] {
  const index = rows.findIndex(({ units }) => units.includes(unit))
  if (index < 0) return []
  const first = rows.findLastIndex((row, place) => place <= index && !row.nested)
  const end = rows.findIndex((row, place) => place > index && !row.nested)
  return rows.slice(first, end < 0 ? undefined : end)
}

function reveal(tracker: Tracker, fight: Fight, unit: Id, { log }: Table): void {
  for (const { units } of clusterOf(tracker.rows(isDraft(fight) ? current(fight) : fight), unit)) {
    for (const id of units) at(fight.units, id).hidden = false
  }
  log?.say(`${nameOf(fight, unit)} is revealed`)
}

function engineWithTools(tracker: Tracker): Engine {
  const { engine } = tracker
  return {
    ...engine,
    describe: (fight, command) =>
      isGmCommand(command) ? { label: LABELS[command.type] } : engine.describe(fight, command),
    run(fight, command, table) {
      if (isGmCommand(command)) {
        if (command.type === 'gm:disclose') fight.disclosure = command.disclosure
        else runMarkCommand(fight, command, table.log)
        return
      }
      const turn = currentTurn(fight)
      const hidden = turn?.actors.find((unit) => at(fight.units, unit).hidden)
      const wasWaiting = turn?.status === 'waiting'
      const attacks = hidden !== undefined && engine.describe(fight, command).reopens
      engine.run(fight, command, table)
      // A turn that is passed, or spent in hiding, is over at once. One that stays open has had an action.
      const acted = attacks || (wasWaiting && turn.status === 'started')
      if (hidden !== undefined && acted && disclosureOf(fight).revealOnActing)
        reveal(tracker, fight, hidden, table)
      if (!engine.isWaiting(fight)) endDueMarks(fight, table.log)
    },
  }
}

export function withGmTools(tracker: Tracker): Tracker {
  const unitsOfRow = (fight: Fight, unit: Id) =>
    tracker.rows(fight).find(({ units }) => units.includes(unit))?.units ?? [unit]
  return {
    ...tracker,
    engine: engineWithTools(tracker),
    keys: {
      ...tracker.keys,
      [MARK_KEY]: 'Add a condition, counter or reminder to the selected row',
    },
    row(fight, ref) {
      const row = tracker.row(fight, ref)
      return fight.marks?.length
        ? { ...row, chips: [...row.chips, ...markChips(fight, ref.units)] }
        : row
    },
    tray: (fight) => [...reminders(fight), ...tracker.tray(fight)],
    offers: (fight) => [
      ...tracker.offers(fight),
      { label: 'What the players see', flow: () => disclosureForm(fight) },
    ],
    rowOffers: (fight, unit) =>
      tracker.rowOffers(fight, unit).toSpliced(
        2,
        0,
        {
          label: 'Add a condition, counter or reminder',
          key: MARK_KEY,
          flow: () => markForm(fight, unit, currentTurn(fight)?.actors[0]),
        },
        {
          label: 'Show the players more or less',
          flow: () => detailFlow(fight, unitsOfRow(fight, unit)),
        },
      ),
  }
}
