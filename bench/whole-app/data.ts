/** A campaign with a past, and a long fight that is still running in it. */
import { settle } from '@core/campaign/carry'
import { perform } from '@core/fight/engine'
import { contextFor } from '@core/import/context'
import { rosterCsv } from '@core/import/roster-csv'
import { listContents } from '@core/import/shelves'
import { DEFAULT_SYSTEM } from '@core/systems/registry'
import { largeCampaign } from '../../tests/e2e/support/large-campaign'
import type { App } from '../../tests/e2e/support/server'
import { addFight, put, readyCrowd } from '../support/fights'

export interface Size {
  entries: number
  fights: number
  commands: number
}

const COMBATANTS = 20

export async function fillCampaign(app: App, { entries, fights }: Size): Promise<void> {
  const { reader } = await contextFor(DEFAULT_SYSTEM)
  const campaign = structuredClone(await reader.starter('Long War'))
  campaign.roster.push(...largeCampaign(entries - campaign.roster.length).roster)

  const { engine } = await DEFAULT_SYSTEM.tracker()
  const catalog = await DEFAULT_SYSTEM.catalog()
  const begun = await readyCrowd(DEFAULT_SYSTEM, COMBATANTS)
  const ending = { type: 'end', winner: 'party' }
  const { fight } = perform(engine, begun, ending)
  const ended = Array.from({ length: fights }, (_, n) => ({ ...fight, name: `Battle ${n + 1}` }))
  for (const [n, state] of ended.entries()) {
    settle(catalog, campaign, state, { id: `battle-${n}`, stamp: '', at: Date.now() })
    await put(app, `fights/battle-${n}`, 'PUT', { state })
  }
  // Written last, so that it has no results to catch up on.
  await put(app, 'campaigns/campaign', 'PUT', { state: campaign })
}

export const addLongFight = (app: App, commands: number) =>
  addFight(app, DEFAULT_SYSTEM, COMBATANTS, commands)

/** Its names are not among the campaign's. */
export async function rosterFile(rows: number): Promise<Buffer> {
  const csv = rosterCsv(listContents(largeCampaign(rows)), await contextFor(DEFAULT_SYSTEM))
  return Buffer.from(csv.replace(/\r\n(?=\w)/g, '\r\nNew '))
}
