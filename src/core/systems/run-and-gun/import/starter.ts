import content from '@resources/run-and-gun/starter.json'
import missions from '@resources/run-and-gun/starter-mission.json'
import { newCampaign } from '../../../campaign/create'
import { withStarter } from '../../../import/starter'
import type { Campaign, Shapes } from '../campaign/schema'
import { newOptions } from '../campaign/talent-book'
import { readGear } from '../sheet/item-line'
import { fighterGrammar } from '../sheet/read-stat-line'
import { TALENTS } from '../sheet/talents'

export function starterCampaign(name: string): Campaign {
  const empty = newCampaign<Shapes>({ system: 'run-and-gun', newOptions }, name)
  return withStarter(
    empty,
    { ...content, missions },
    { fighter: fighterGrammar(TALENTS), readGear },
  )
}
