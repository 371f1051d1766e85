import { conditionIn } from '../../campaign/conditions'
import { catalogFromSheets } from '../../campaign/sheet-catalog'
import { sightPenaltiesIn } from './fight/sight'
import { game } from './game'

const usual = catalogFromSheets(game, {
  award: 'Points',
  refresh: 'wounds and ammunition',
  example: '3 militiamen at 40, 1 marksman at 200, 1d4 looters round 2',
})

export const catalog: typeof usual = {
  ...usual,
  // A name such as Medium means another distance in each tier, so prep keeps yards alone.
  distances: () => [],
  conditions: sightPenaltiesIn,
  createFight(campaign, lineup, start) {
    const fight = usual.createFight(campaign, lineup, start)
    for (const penalty of sightPenaltiesIn(campaign.rules))
      fight.sight[penalty.id] = conditionIn(lineup.encounter, penalty)
    return fight
  },
}
