/**
 * Final figures outside a fight, for builders and paper. They are read off a real fight that holds
 * just the one sheet and its riders, so they are the ones that the table will get.
 */
import { readFigure, type FigureValue } from '../definition/figures'
import { reply } from '../refusal'
import type { Catalog, Lineup } from './catalog'
import { newEncounter, newLine } from './create'
import { buildLineup } from './muster'
import type { Campaign } from './schema'
import type { Named } from './shapes'

/** The printed figures of a sheet, or of each of its sections. A sheet that cannot fight has none. */
export type SheetFigures = FigureValue[][]

/** The figures of the party member or the line with this id. */
export function figuresInLineup(
  catalog: Catalog,
  campaign: Campaign,
  lineup: Lineup,
  id: string,
): SheetFigures {
  const own = lineup.lines.filter(({ line }) => line.id === id)
  const side = own[0]?.line.side ?? 'party'
  const riders = lineup.lines.filter(
    ({ line }) => line.ride?.vehicle === id && line.side === side && !line.protected,
  )
  const party = lineup.party.filter(({ member, ride }) => member.id === id || ride?.vehicle === id)
  const alone = { ...lineup, party, lines: [...own, ...riders] }
  const fight = reply(() => catalog.createFight(campaign, alone, { campaign: '', seed: 0 })).value
  if (!fight) return []
  const printed = catalog.game.figures.filter((figure) => figure.printed)
  return fight.units
    .filter(({ origin, ride }) => origin === (own.length > 0 ? '' : id) && ride === null)
    .map((unit) => printed.map((figure) => readFigure(figure, fight, unit)))
}

/** The figures of a sheet by itself, or of the party member with this id and their usual riders. */
export function usualFigures(
  catalog: Catalog,
  campaign: Campaign,
  sheet: Named,
  id = '',
): SheetFigures {
  const lines = campaign.party.some((member) => member.id === id) ? [] : [newLine(id, { sheet })]
  const lineup = buildLineup(campaign, { ...newEncounter('', ''), lines })
  return figuresInLineup(catalog, campaign, lineup, id)
}
