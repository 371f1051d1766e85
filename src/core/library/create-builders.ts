/** The builders of any game: those that its tables of stats give, and what it adds to them. */
import type { Builders, Creation } from '../definition/builders'
import type { Game } from '../definition/game'
import { hasSheets } from '../definition/sheets'
import { readTerrain } from '../fight/battlefield/terrain'
import { statBuilders } from './stat-builders'
import { terrainTables } from './table-form'

const ABOUT = {
  party: 'The players’ characters. Their wounds and ammo carry from fight to fight.',
  roster: 'The enemies and allies that you build encounters from. A fight never changes them.',
  armory: 'Weapons to hand to anyone.',
  garage: 'Vehicles for either side. One that the party keeps goes in the party.',
}

export function createBuilders(game: Game, own: Creation = {}): Builders {
  const kinds = [...(hasSheets(game) ? statBuilders(game) : []), ...(own.kinds ?? [])]
  const about = { ...ABOUT, ...own.shelves }
  const terrain = terrainTables((text) => readTerrain(text, game.usualCover))
  return {
    ...own,
    kinds,
    shelves: Object.fromEntries(kinds.flatMap(({ lists }) => lists.map((id) => [id, about[id]]))),
    tableUses: [...(own.tableUses ?? []), terrain],
  }
}
