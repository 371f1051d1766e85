import type { Encounter } from '@core/campaign/schema'
import {
  encounterSheet,
  printed,
  type EncounterSheet,
  type Printable,
  type Printed,
} from '@core/import/printout'
import { Refusal } from '@core/refusal'
import { withCommas } from '@core/words'
import type { OpenCampaign } from '../../campaigns/store'

export type Layout = 'encounter' | 'cards' | 'sheets'

export interface PrintJob {
  /** The one that it opens with. */
  layout: Layout
  cards: Printed[]
  encounter?: EncounterSheet
}

const MOST_CARDS = 1_000

export async function entriesJob(
  { system, catalog, file }: OpenCampaign,
  entries: Printable[],
  layout: Layout,
): Promise<PrintJob> {
  if (entries.length === 0) throw new Refusal('There is no one to print yet.')
  if (entries.length > MOST_CARDS) {
    throw new Refusal(`Up to ${withCommas(MOST_CARDS)} entries print at once. Tick those you need.`)
  }
  const reader = await system.reader()
  return {
    layout,
    cards: entries.map((entry) => printed(entry, { catalog, reader }, file.doc.value.state)),
  }
}

export async function encounterJob(open: OpenCampaign, encounter: Encounter): Promise<PrintJob> {
  const campaign = open.file.doc.value.state
  const sheet = encounterSheet(campaign, encounter, open.catalog, await open.system.reader())
  const cards = sheet.enemies.map(({ card, notes }) => ({ ...card, notes }))
  const distinct = new Map(cards.map((card) => [JSON.stringify(card), card]))
  return { layout: 'encounter', cards: [...distinct.values()], encounter: sheet }
}
