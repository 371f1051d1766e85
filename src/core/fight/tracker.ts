/** Makes a tracker from what a system shows, adding what the GM has in every system. */
import type { Command } from '../definition/commands'
import { withinFrame } from '../dice/budget'
import { detailFlow, disclosureForm } from '../encounter/disclosure'
import { choose, run, form } from '../encounter/flows'
import { markChips, markForm, reminders } from '../encounter/marks'
import type { Fight, Id } from '../encounter/schema'
import { currentTurn } from '../encounter/turns'
import type { Offer, Tracker } from '../encounter/view'
import { text } from '../forms/fields'
import type { GmCommand } from './gm-commands'
import { bodyOf } from './riders'
import { isSection } from './sections'
import { groupOf, unitAt } from './units'

const MARK_KEY = '['

export type TrackerDefinition<F extends Fight, C extends Command> = Omit<Tracker<F, C>, 'odds'> &
  Partial<Pick<Tracker<F, C>, 'odds'>>

/** A row that only heads others, as a boss does its sections, goes by its group's name. */
function renameOffers(fight: Fight, unit: Id): Offer<GmCommand>[] {
  const body = bodyOf(fight, unitAt(fight, unit))
  if (!isSection(fight, body)) return []
  const { id: group, name } = groupOf(fight, body)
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
          next: (values) => run({ type: 'renameGroup', group, name: values.name }),
        }),
    },
  ]
}

/** The open roll stays in the fight, never applied, so that undoing the end comes back to it. */
function overOpenRoll<C>(offer: Offer<C>): Offer<C> {
  const drop = { label: 'Drop it, and end the fight', next: () => offer.flow() }
  return { ...offer, flow: () => choose('A roll is open, and nothing will come of it', [drop]) }
}

export function createTracker<F extends Fight, C extends Command>(
  system: TrackerDefinition<F, C | GmCommand>,
): Tracker<F, C | GmCommand> {
  const { engine } = system
  return {
    ...system,
    keys: {
      ...system.keys,
      [MARK_KEY]: 'Add a condition, counter or reminder to the selected row',
    },
    row(fight, ref) {
      const row = system.row(fight, ref)
      return { ...row, chips: [...row.chips, ...markChips(fight, ref.units)] }
    },
    // The GM can type a bonus that is too large for exact odds. The card then shows none.
    odds: (fight, unit) => withinFrame(() => system.odds?.(fight, unit)),
    tray: (fight) => [...reminders(fight), ...system.tray(fight)],
    offers: (fight) => [
      ...system
        .offers(fight)
        .map((offer) => (offer.ends && engine.isWaiting(fight) ? overOpenRoll(offer) : offer)),
      { label: 'What the players see', flow: () => disclosureForm(fight) },
    ],
    rowOffers: (fight, unit) =>
      system.rowOffers(fight, unit).toSpliced(
        2,
        0,
        ...renameOffers(fight, unit),
        {
          label: 'Add a condition, counter or reminder',
          key: MARK_KEY,
          flow: () => markForm(fight, unit, currentTurn(fight)?.actors[0]),
        },
        {
          label: 'Show the players more or less',
          flow: () =>
            detailFlow(
              fight,
              engine.squad(fight, unit).map(({ id }) => id),
            ),
        },
      ),
  }
}
