import { describe, expect, it } from 'vitest'
import { newEncounter, newLine } from '../campaign/create'
import { fightFrom } from '../campaign/muster'
import { allEncounters } from '../campaign/uses'
import { readFigure } from '../definition/figures'
import { sumParts } from '../fight/parts'
import { encounterSheet, printed } from '../import/printout'
import { openShelf } from '../library/shelf'
import { playAtRandom } from '../testing/play'
import { RandomPlayer } from '../testing/random-player'
import { TESTED_SYSTEMS } from '../testing/systems'
import { runAndGun } from './run-and-gun'

const byLabel = (figures) => Object.fromEntries(figures.map((one) => [one.label, `${one.value}`]))
const START = { campaign: '', seed: 1 }

async function starterIn(system) {
  const [catalog, reader] = [await system.catalog(), await system.reader()]
  const builders = await system.builders()
  const campaign = structuredClone(await reader.starter('Starter'))
  return {
    catalog,
    campaign,
    sheet: (encounter) => encounterSheet(campaign, encounter, catalog, reader),
    card: ({ id, sheet }) =>
      printed({ id, thing: sheet, notes: '' }, { catalog, reader }, campaign),
    builder(list, entry) {
      const form = openShelf(list, builders, catalog).form({ campaign, newId: () => 'id' }, entry)
      return byLabel(form.figures)
    },
  }
}

describe.each(TESTED_SYSTEMS)('the final figures of $name', async (system) => {
  const { catalog, campaign, sheet, card, builder } = await starterIn(system)
  const tracker = await system.tracker()

  it('are of different kinds, and one at least is printed', () => {
    expect(new Set(catalog.game.figures.map(({ kind }) => kind)).size).toBe(
      catalog.game.figures.length,
    )
    expect(catalog.game.figures.some((figure) => figure.printed)).toBe(true)
  })

  it.each(['party', 'roster', 'garage'])(
    'agree on paper, in the builder and in a fight: %s',
    (list) => {
      for (const entry of campaign[list]) {
        const lines = list === 'party' ? [] : [newLine('line', { entry: entry.id })]
        const encounter = { ...newEncounter('one', 'One'), lines }
        const fight = fightFrom(catalog, campaign, encounter, START)
        const units = fight.units.filter(
          ({ origin }) => origin === (list === 'party' ? entry.id : ''),
        )
        const inFight = units.map((unit) =>
          byLabel(
            catalog.game.figures
              .filter((one) => one.printed)
              .map((one) => readFigure(one, fight, unit)),
          ),
        )
        const { party, enemies } = sheet(encounter)
        const row = list === 'party' ? party[campaign.party.indexOf(entry)] : enemies[0]
        for (const paper of [row.card, card(entry)]) {
          const parts = paper.parts.length > 0 ? paper.parts : [paper]
          expect(
            parts.map(({ stats }) => byLabel(stats)),
            entry.sheet.name,
          ).toMatchObject(inFight)
        }
        if (units.length === 1) expect(builder(list, entry)).toMatchObject(inFight[0])
      }
    },
  )

  it('are the sums of their parts throughout a fight', () => {
    const start = tracker.sample('campaign', 1, {})
    for (const { fight } of playAtRandom(tracker, start, new RandomPlayer(tracker, 1, 25), 60)) {
      const all = fight.units
        .filter(({ presence }) => presence === 'present')
        .flatMap((unit) => catalog.game.figures.map((figure) => readFigure(figure, fight, unit)))
      expect(all.filter(({ value, parts }) => value !== sumParts(parts))).toEqual([])
    }
  })
})

describe('the Tin Mule, with 80 HP and armor 10 of its own', () => {
  async function withMule() {
    const starter = await starterIn(runAndGun)
    const { party } = starter.campaign
    const mule = party.find(({ sheet }) => sheet.name === 'Tin Mule')
    const driver = party.find(({ ride }) => ride?.seat === 'driver')
    const [{ encounter }] = allEncounters(starter.campaign)
    const onPaper = () =>
      starter.sheet(encounter).party.find(({ card }) => card.title === 'Tin Mule').card
    return { ...starter, mule, driver, encounter, onPaper }
  }

  it('has its driver’s talents wherever it is shown', async () => {
    const { mule, builder, card, onPaper } = await withMule()
    for (const shown of [
      builder('party', mule),
      byLabel(card(mule).stats),
      byLabel(onPaper().stats),
    ])
      expect(shown).toMatchObject({ HP: '120', Armor: '14' })
    expect(onPaper().tracks[0]).toEqual({ label: 'HP', max: 120 })
  })

  it('is printed without them for an encounter that its driver misses', async () => {
    const { driver, encounter, onPaper } = await withMule()
    encounter.placements = [{ member: driver.id, absent: true, group: '', ride: null }]
    expect(byLabel(onPaper().stats)).toMatchObject({ HP: '80', Armor: '10' })
  })
})
