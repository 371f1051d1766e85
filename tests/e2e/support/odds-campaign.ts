import {
  newCampaign,
  newEncounter,
  newEntry,
  newLine,
  newMember,
  newMission,
} from '@core/campaign/create'
import { catalog } from '@core/systems/run-and-gun/campaign/testing'
import type { Campaign, Shapes } from '@core/systems/run-and-gun/campaign/schema'
import { readStatLine } from '@core/systems/run-and-gun/sheet/testing'
import { readWeapon } from '@core/systems/run-and-gun/sheet/weapon-line'
import type { Page } from '@playwright/test'
import { openCampaign } from './campaign'
import type { App } from './server'

const sheet = (line: string) => readStatLine(line).profile

/** A campaign with one weapon, `gun`, and one encounter, `fight`, of these stat lines and counts. */
export function oddsCampaign(party: string[], enemies: [string, number][]): Campaign {
  const lines = enemies.map(([line, count], index) =>
    newLine<Shapes>(`line-${index}`, { sheet: sheet(line), count: `${count}` }),
  )
  const encounters = [{ ...newEncounter<Shapes>('fight', 'The bridge'), lines }]
  return {
    ...newCampaign(catalog, 'Odds'),
    party: party.map((line, index) => newMember<Shapes>(`member-${index}`, sheet(line))),
    armory: [newEntry('gun', readWeapon('Gun: Long Arm, Medium 12/*/10'))],
    missions: [{ ...newMission<Shapes>('mission', 'The river'), encounters }],
  }
}

export const openScreen = (app: App, page: Page, screen: string, state: Campaign) =>
  openCampaign(app, page, 'odds', screen, state)

export async function openTray(app: App, page: Page) {
  await page.goto(app.url)
  await page.getByRole('button', { name: 'Run the sample fight' }).click()
  await page.getByRole('button', { name: 'Dice tray' }).click()
  const tray = page.getByRole('dialog', { name: 'Dice tray' })
  await tray.waitFor()
  return tray
}
