/** What a running fight asks of its campaign. */
import { newEntry } from '@core/campaign/create'
import { joinCommand, latecomers } from '@core/campaign/latecomers'
import { muster } from '@core/campaign/muster'
import { freeName } from '@core/campaign/prep'
import { NO_NAME, problemText, readQuickAdd } from '@core/campaign/quick-add'
import type { PreparedFight } from '@core/campaign/schema'
import type { Command } from '@core/definition/commands'
import { SeededDice, seedState } from '@core/dice/dice'
import { form } from '@core/fight/view/flows'
import type { Fight, Id } from '@core/fight/schema'
import type { FormQuestion } from '@core/fight/view/view'
import { text } from '@core/forms/fields'
import { Refusal } from '@core/refusal'
import { quoted } from '@core/words'
import { notify } from '../api/notices'
import { openDocument } from '../api/saved-document'
import { newSeed } from '../ui/seed'
import { loadCaughtUp } from './results'
import { editCampaign, loadCampaign } from './store'

export { settleFight } from './results'

export async function rosterFlow(fight: Fight, typed: string): Promise<FormQuestion> {
  const { catalog, file } = await loadCampaign(fight.campaign)
  const campaign = file.doc.value.state
  const read = ({ line }: { line: string }) => {
    const readings = readQuickAdd(catalog, campaign, line, { fight })
    if (readings.length === 0) throw new Refusal(NO_NAME)
    return readings.map((reading) => {
      if ('problem' in reading) throw new Refusal(problemText(reading))
      return reading
    })
  }
  return form({
    prompt: 'Add from the roster',
    submit: 'Add',
    values: { line: typed },
    fields: ({ line }, part) => [
      text('Who joins', line, part('line'), { hint: catalog.words.example }),
    ],
    preview: (values) =>
      read(values).map(({ description, sheet, notes }) => {
        return `${description} (${[catalog.summary(campaign, sheet), ...notes].join('; ')})`
      }),
    next(values) {
      const lines = read(values).map(({ fields }) => fields)
      const dice = new SeededDice(seedState(newSeed()))
      return { kind: 'run', command: catalog.reinforce(muster(campaign, lines, dice)) }
    },
  })
}

/** A command for each party member who is not in the fight, which brings them in as they stand. */
export async function joinCommands(id: string, run: (command: Command) => void) {
  const fight = await openDocument<PreparedFight>('fights', id)
  const { catalog, file } = await loadCampaign(fight.doc.value.state.campaign)
  return latecomers(file.doc.value.state, fight.doc.value.state).map((member) => ({
    label: `Bring in ${member.sheet.name}`,
    group: 'Party',
    words: 'join late absent add',
    run: () => run(joinCommand(catalog, file.doc.value.state, fight.doc.value.state, member.id)),
  }))
}

/** Always a new entry, so that nothing in the roster is overwritten. */
export async function saveToRoster(fight: Fight, unit: Id): Promise<void> {
  const campaign = await loadCaughtUp(fight.campaign)
  const sheet = campaign.catalog.sheetOf(fight, unit)
  const list = campaign.catalog.listFor(sheet)
  const name = freeName(sheet.name, campaign.file.doc.value.state[list])
  editCampaign(campaign, `Save ${quoted(name)} to the ${list}`, (draft) => {
    draft[list].push(newEntry(crypto.randomUUID(), { ...sheet, name }))
  })
  await campaign.file.saved()
  notify(`${quoted(name)} is now in the ${list}.`)
}
