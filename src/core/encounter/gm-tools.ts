/** Adds to a system's tracker what the GM has in every system: marks, and control of the player screen. */
import { current, isDraft } from 'immer'
import { text } from '../forms/fields'
import { at } from '../lookup'
import { Refusal } from '../refusal'
import { nameOf } from './combatants'
import { detailFlow, disclosureForm, disclosureOf, type DiscloseCommand } from './disclosure'
import type { Engine } from './engine'
import { choose, form, run } from './flows'
import {
  endDueMarks,
  markChips,
  markForm,
  reminders,
  runMarkCommand,
  type MarkCommand,
} from './marks'
import { renumberingAfter } from './numbering'
import type { Fight, Id } from './schema'
import type { Table } from './table'
import { currentTurn } from './turns'
import type { Offer, RowRef, Tracker } from './view'

const MARK_KEY = '['

interface RenameCommand {
  type: 'gm:rename'
  group: Id
  name: string
}

type GmCommand = MarkCommand | DiscloseCommand | RenameCommand

const LABELS: Record<GmCommand['type'], string> = {
  'gm:mark': 'Add a mark',
  'gm:count': 'Change a counter',
  'gm:unmark': 'Take a mark off',
  'gm:disclose': 'Change what the players see',
  'gm:rename': 'Rename',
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

function rename(fight: Fight, command: RenameCommand, { log }: Table): void {
  const [group, name] = [at(fight.groups, command.group), command.name.trim()]
  if (name === '') throw new Refusal('A name cannot be empty.')
  if (name !== group.name) log?.say(`${group.name} is now called ${name}`)
  group.name = name
}

/** A row that only heads others, as a boss does its sections, goes by its group's name. */
function renameOffers(fight: Fight, head: RowRef | undefined): Offer<RenameCommand>[] {
  if (head?.units.length !== 0) return []
  const { id: group, name } = at(fight.groups, head.group)
  const label = `Rename ${name}`
  return [
    {
      label,
      flow: () =>
        form({
          prompt: label,
          submit: 'Save',
          values: { name },
          fields: (values, part) => [text('Name', values.name, part('name'))],
          next: (values) => run({ type: 'gm:rename', group, name: values.name }),
        }),
    },
  ]
}

/** The open roll stays in the fight, never applied, so that undoing the end comes back to it. */
function overOpenRoll(offer: Offer<unknown>): Offer<unknown> {
  const drop = { label: 'Drop it, and end the fight', next: () => offer.flow() }
  return { ...offer, flow: () => choose('A roll is open, and nothing will come of it', [drop]) }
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
        else if (command.type === 'gm:rename') rename(fight, command, table)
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
      else if (fight.ended !== null) table.log?.say('The open roll is dropped')
    },
    sequel: (before, after) => renumberingAfter(tracker, before, after),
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
      ...tracker
        .offers(fight)
        .map((offer) =>
          offer.ends && tracker.engine.isWaiting(fight) ? overOpenRoll(offer) : offer,
        ),
      { label: 'What the players see', flow: () => disclosureForm(fight) },
    ],
    rowOffers: (fight, unit) =>
      tracker.rowOffers(fight, unit).toSpliced(
        2,
        0,
        ...renameOffers(fight, clusterOf(tracker.rows(fight), unit)[0]),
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
