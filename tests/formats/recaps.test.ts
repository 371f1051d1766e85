import { refreshParty, settle } from '@core/campaign/carry'
import { recordEdit } from '@core/campaign/edit'
import type { Campaign, PreparedFight } from '@core/campaign/schema'
import { migrate } from '@core/history/migrations'
import { SYSTEMS } from '@core/systems/registry'
import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'

describe.each(SYSTEMS)('a recap that format 1 stored in $name', (system) => {
  function stored<State>(name: string): State {
    const file = new URL(`../fixtures/format-1/${system.id}/${name}.json`, import.meta.url)
    const kind = name.startsWith('fights') ? 'fights' : 'campaigns'
    return migrate(JSON.parse(readFileSync(file, 'utf8')), kind).doc.state as State
  }

  it.each(['as it was left', 'after a refresh'])('survives an undo and a redo %s', async (when) => {
    const catalog = await system.catalog()
    const fight = stored<PreparedFight>('fights/finished')
    const edited = (campaign: Campaign, recipe: (draft: Campaign) => void) =>
      recordEdit(campaign, 'Test', recipe)?.state ?? campaign
    const settled = (campaign: Campaign, ended: PreparedFight['ended']) =>
      edited(campaign, (draft) =>
        settle(catalog, draft, { ...fight, ended }, { id: 'finished', stamp: 'later', at: 1 }),
      )
    const campaign = edited(stored<Campaign>('campaigns/starter'), (draft) => {
      if (when === 'after a refresh') refreshParty(catalog, draft)
    })

    expect(settled(campaign, fight.ended)).toBe(campaign)
    const reopened = settled(campaign, null)
    ;(await system.schemas()).campaign.parse(reopened)
    expect(reopened.party).toMatchObject(
      fight.outset?.party.map(({ sheet, condition }) => ({ sheet, condition })) ?? [],
    )
    expect(settled(reopened, fight.ended)).toEqual(campaign)
  })
})
