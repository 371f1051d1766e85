/** The reader of any game: what its tables of stats give, and what it says for itself. */
import type { Campaign } from '../campaign/schema'
import type { Game } from '../definition/game'
import { hasSheets } from '../definition/sheets'
import { oncePer } from '../memo'
import { withArmory } from '../text/grammar'
import { blockFormat } from './line-kinds'
import type { ImportRules, Reader } from './reader'
import { statImporting } from './sheet-reader'
import { starterCampaign, type Starter } from './starter'

export function createReader(
  game: Game,
  own: Partial<ImportRules> | undefined,
  loadStarter: () => Promise<Starter>,
): Reader {
  const { notation, ...given } = {
    ...(hasSheets(game) && statImporting(game)),
    ...own,
  } as ImportRules
  const blocks = oncePer((campaign: Campaign) => {
    const words = notation(campaign)
    return blockFormat({ ...words, fighter: withArmory(words.fighter, campaign.armory) })
  })
  return {
    ...given,
    blocks,
    isStats: (text, campaign) => blocks(campaign).isStats(text),
    starter: async (name) => starterCampaign(game, { notation }, await loadStarter(), name),
  }
}
