/** Whatever one change does to an export, the import names a problem or what it brings still works. */
import { fightFrom, buildLineup } from '@core/campaign/muster'
import { lineupText, vehiclesIn } from '@core/campaign/prep'
import type { Campaign } from '@core/campaign/schema'
import { tally } from '@core/campaign/tally'
import { allEncounters } from '@core/campaign/uses'
import { standing } from '@core/campaign/wear'
import { playerView } from '@core/fight/players/player-view'
import type { Fight } from '@core/fight/schema'
import { loadForecaster } from '@core/forecast/forecaster'
import { playTrial } from '@core/forecast/trial'
import { contextFor, emptied } from '@core/import/context'
import { campaignParcel, exportText } from '@core/import/export'
import { planImport } from '@core/import/merge'
import { readImport } from '@core/import/read'
import { toRecords } from '@core/import/records'
import { Refusal, reply } from '@core/refusal'
import { SYSTEMS } from '@core/systems/registry'
import { drawAll } from '@core/testing/play'
import { randomUUID } from 'node:crypto'
import { describe, expect, it } from 'vitest'
import { anyhow, hugely, mutate, spotsByField, unlessItHangs, type Spot } from './mutations'
import { copyOf, picker, seeds, toRollTable } from './played'

const eachWay = <T>(fields: Map<string, T>) =>
  [...fields.values()].flatMap((spots) => [anyhow, hugely].map((how) => [spots, how] as const))

describe.each(SYSTEMS)('$name', async (system) => {
  const { tracker, catalog, campaign, play, states } = await toRollTable(system)
  const forecaster = await loadForecaster(system)
  const context = await contextFor(system)

  function forecast(fight: Fight) {
    const sides = ['party', 'enemy'] as const
    if (fight.ended !== null || !sides.every((side) => forecaster.hasFighters(fight, side))) return
    const [{ id }] = forecaster.policies
    playTrial(forecaster, forecaster.study(copyOf(fight), { party: id, enemy: id }), 1, 0)
  }

  function use(fight: Fight, seed: number) {
    drawAll(tracker, fight)
    playerView(tracker, fight)
    tally(catalog, fight)
    reply(() => forecast(fight))
    for (const { fight: next } of play(fight, seed, 15, 8)) {
      drawAll(tracker, next)
      // Or storage would refuse tomorrow what it took today.
      expect(context.schemas.references(next)).toBeUndefined()
    }
  }

  function useCampaign(brought: Campaign) {
    for (const member of brought.party) standing(catalog, brought, member)
    for (const { encounter } of allEncounters(brought)) {
      lineupText(brought, encounter)
      vehiclesIn(catalog, brought, encounter)
      reply(() => catalog.field(brought, buildLineup(brought, encounter)))
      const { value } = reply(() =>
        fightFrom(catalog, brought, encounter, { campaign: '', seed: 1 }),
      )
      if (!value) continue
      expect(context.schemas.references(value)).toBeUndefined()
      drawAll(tracker, value)
    }
  }

  it.each(seeds(1))(
    'a fight with one change is named, or plays on (seed %i)',
    async (seed) => {
      const pick = picker(seed)
      const fields = new Map<string, (Spot & { fight: Fight })[]>()
      const played = [...states(seed, 150), ...states(seed + 1, 150)].filter(({ ended }) => !ended)
      for (const fight of played) {
        for (const [field, spots] of spotsByField(fight)) {
          const one = { ...pick(spots), fight }
          if (!fields.get(field)?.push(one)) fields.set(field, [one])
        }
      }

      const faults: string[] = []
      const counts = { named: 0, played: 0 }
      for (const [spots, how] of eachWay(fields)) {
        const spot = pick(spots)
        const fight = copyOf(spot.fight)
        const change = mutate(fight, spot, spots, how, pick)
        const text = exportText(campaignParcel(emptied(campaign), [fight]))
        const { parcel, problems } = await readImport(text, context)
        const [brought] = parcel?.fights ?? []
        expect(problems, change).toHaveLength(brought ? 0 : 1)
        counts[brought ? 'played' : 'named']++
        try {
          if (brought) unlessItHangs(() => use(brought, seed))
        } catch (error) {
          faults.push(`${change}: ${(error as Error).stack?.split('\n').slice(0, 4).join(' ')}`)
        }
      }
      expect(faults).toEqual([])
      expect(Math.min(counts.named, counts.played)).toBeGreaterThan(fields.size / 4)
    },
    300_000,
  )

  it.each(seeds(1))(
    'a campaign with one change comes in sound (seed %i)',
    async (seed) => {
      const pick = picker(seed)
      const faults: string[] = []
      for (const [spots, how] of eachWay(spotsByField(campaign))) {
        const damaged = copyOf(campaign)
        const change = mutate(damaged, pick(spots), spots, how, pick)
        try {
          const reading = await readImport(exportText(campaignParcel(damaged)), context)
          const brought = reading.parcel?.campaign as Campaign
          if (reading.problems.length === 0) expect(brought).toEqual(damaged)
          const again = await readImport(exportText(campaignParcel(brought)), context)
          expect(again.problems.filter(({ skipped }) => skipped)).toEqual([])
          unlessItHangs(() => {
            toRecords(reading, context)
            planImport(reading, context, { onClash: 'keep both', each: new Map() }, randomUUID)
            useCampaign(brought)
          })
        } catch (error) {
          if (error instanceof Refusal) continue
          faults.push(`${change}: ${(error as Error).stack?.split('\n').slice(0, 4).join(' ')}`)
        }
      }
      expect(faults).toEqual([])
    },
    300_000,
  )
})
