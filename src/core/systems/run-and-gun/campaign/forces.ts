import { lineUpCatalog } from '../../../campaign/line-up'
import { tablesAndGear } from '../fight/create'
import type { Fight, Unit } from '../fight/schema'
import { game } from '../game'
import type { Shapes } from './schema'
import { talentBook } from './talent-book'

const usual = lineUpCatalog<Shapes, Fight, Unit>(game, ({ options }) => ({
  talents: [...talentBook(options)],
}))

/** A fight also takes the campaign's tables, with the encounter's Pick Up table first. */
export const lineUps: typeof usual = {
  ...usual,
  createFight(campaign, lineup, start) {
    const isChosen = ({ id }: { id: string }) => Number(id === lineup.encounter.table)
    const tables = campaign.tables.toSorted((one, other) => isChosen(other) - isChosen(one))
    const armory = campaign.armory.map(({ sheet }) => sheet)
    return { ...usual.createFight(campaign, lineup, start), ...tablesAndGear(tables, armory) }
  },
}
