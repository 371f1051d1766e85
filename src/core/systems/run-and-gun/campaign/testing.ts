import type { Catalog } from '../../../campaign/catalog'
import { newCampaign, newEncounter, newEntry, newLine, newMember } from '../../../campaign/create'
import { createCatalog } from '../../../campaign/create-catalog'
import { recordEdit } from '../../../campaign/edit'
import { fightFrom } from '../../../campaign/muster'
import { readQuickAdd } from '../../../campaign/quick-add'
import type { Campaign as AnyCampaign } from '../../../campaign/schema'
import { createSchemas } from '../../../fight/stored'
import { createBuilders } from '../../../library/create-builders'
import { creation } from '../builders'
import type { Fight } from '../fight/schema'
import { game } from '../game'
import { stored } from '../schemas'
import { readStatLine } from '../sheet/testing'
import { Scene } from '../testing'
import { campaign as rules } from '.'
import type { Campaign, Encounter, Line, Shapes } from './schema'

export const catalog = createCatalog(game, rules) as Catalog<Shapes, Fight>
export const builders = createBuilders(game, creation)
export const schemas = createSchemas(game, stored)

/** From stat lines that start with a name, which is also the entry's id. */
export function testCampaign(party: string[], others: string[] = []): Campaign {
  const campaign = newCampaign<Shapes>(catalog, 'Test')
  const sheetOf = (line: string) => readStatLine(line).profile
  campaign.party = party.map(sheetOf).map((sheet) => newMember<Shapes>(sheet.name, sheet))
  for (const sheet of others.map(sheetOf))
    campaign[catalog.listFor(sheet)].push(newEntry(sheet.name, sheet))
  return campaign
}

/** From what would be typed in the box. Its lines' ids are `0`, `1` and on. */
export function testEncounter(campaign: Campaign, typed: string): Encounter {
  const lines = readQuickAdd(catalog, campaign, typed).map((reading, index) => {
    if ('problem' in reading) throw new Error(reading.problem)
    return newLine(String(index), reading.fields) as Line
  })
  return { ...newEncounter<Shapes>('ambush', 'Ambush'), lines }
}

/** An encounter's fight before its first round. Its `outset` is kept apart, for the scene's checks. */
export function testScene(campaign: Campaign, encounter: Encounter, seed = 1) {
  const prepared = fightFrom(catalog, campaign, encounter, { campaign: 'test', seed })
  schemas.fight.parse(prepared)
  const { outset, ...fight } = prepared
  return Object.assign(new Scene([]), { fight, outset })
}

/** Runs a recipe as the app does, and checks that storage would take the result. */
export function edited(campaign: Campaign, recipe: (draft: AnyCampaign) => void): Campaign {
  const state = recordEdit(campaign, 'Test', recipe)?.state ?? campaign
  schemas.campaign.parse(state)
  return state
}
