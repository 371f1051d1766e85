/** Prep, carry-over and recaps, for any game. */
import type { CarryOver, RecapTable } from '../definition/carry-over'
import type { Game } from '../definition/game'
import type { GameWithSheets } from '../definition/sheets'
import type { Fight } from '../fight/schema'
import { at } from '../lookup'
import type { Catalog } from './catalog'
import { lineUpCatalog } from './line-up'
import type { Owed } from './recap-schema'
import type { Campaign, Encounter } from './schema'
import type { Shapes } from './shapes'
import { tableStatLines, type StatLines } from './stat-lines'

type PickUps = NonNullable<Catalog['pickUps']>

/** Where a game's campaigns differ from the usual. */
export interface CampaignRules<S extends Shapes = Shapes, F extends Fight = Fight> {
  words?: Partial<Catalog['words']>
  /** Needed only by a game whose sheets are not tables of stats. */
  statLines?: StatLines<S>
  carry?: Partial<CarryOver<S, F>>
  recap?: Partial<RecapTable<F>>
  /** For a game whose fights can end with finds still to be rolled for. */
  pickUps?: {
    /** The `use` of the tables that they are rolled on. */
    tableUse: string
    owed(fight: F): Owed[]
    claim(catalog: Catalog, ...asked: Parameters<PickUps['claim']>): ReturnType<PickUps['claim']>
  }
}

const USUAL_WORDS = {
  award: 'Points',
  refresh: 'health and ammo',
  example: '3 bandits, 1d4 guards round 2',
}

function usualRecap(game: Game): RecapTable {
  return {
    totals: { attacks: 'Attacks', dealt: 'Harm dealt', kills: 'Dropped' },
    fate(fight, units) {
      const unit = at(units, 0)
      if (game.death?.isDead(unit)) return 'Dead'
      const gauge = at(game.gauges(game.unitSheet(fight, unit.id), fight.rules, fight), 0)
      return game.isOut(unit) ? 'Out' : `${gauge.label} ${gauge.get(unit)} of ${gauge.max}`
    },
  }
}

/** A fight rolls on the first table of each use, so the one that the encounter names goes first. */
function chosenFirst({ tables }: Campaign, encounter: Encounter) {
  const isChosen = ({ id }: { id: string }) => Number(id === encounter.table)
  return tables.toSorted((one, other) => isChosen(other) - isChosen(one))
}

export function createCatalog(game: Game, own: CampaignRules = {}): Catalog {
  const { pickUps } = own
  const lineUps = lineUpCatalog(game, ({ options }) => game.fromOptions?.(options) ?? {})
  const catalog: Catalog = {
    ...lineUps,
    game,
    newOptions: () => game.newOptions?.() ?? {},
    words: { ...USUAL_WORDS, ...own.words },
    tableUses: { pickUp: pickUps?.tableUse, terrain: 'terrain' },
    summary: ({ rules, options }, sheet) => game.summary(sheet, rules, options),
    listFor: (sheet) => (game.hasSeats?.(sheet) && !game.inSections?.(sheet) ? 'garage' : 'roster'),
    readSheet: ({ options, armory }, name, stats) => game.readSheet(stats, name, options, armory),
    statLines: own.statLines ?? tableStatLines((game as GameWithSheets).sheets),
    sheetOf: game.unitSheet,
    createFight: (campaign, lineup, start) => ({
      ...lineUps.createFight(campaign, lineup, start),
      ...game.fromTables?.(
        chosenFirst(campaign, lineup.encounter),
        campaign.armory.map(({ sheet }) => sheet),
      ),
    }),
    carry: {
      gauges: ({ rules }, sheet) => game.gauges(sheet, rules),
      states: () => ({ out: 'Out', dead: 'Dead' }),
      ...own.carry,
    },
    recap: { ...usualRecap(game), ...own.recap },
    pickUps: pickUps && { ...pickUps, claim: (...asked) => pickUps.claim(catalog, ...asked) },
  }
  return catalog
}
