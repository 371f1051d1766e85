import content from '@resources/run-and-gun/starter.json'
import missions from '@resources/run-and-gun/starter-mission.json'
import { newCampaign } from '../../../campaign/create'
import { withStarter } from '../../../import/starter'
import { Refusal } from '../../../refusal'
import { strictly } from '../../../text/problems'
import type { Campaign, Shapes } from '../campaign/schema'
import { newOptions } from '../campaign/talent-book'
import { readGear } from '../sheet/item-line'
import { readFighter } from '../sheet/read-stat-line'
import type { Gear, Profile } from '../sheet/schema'

function fighter(stats: string, name: string, carried: Gear[]): Profile {
  const profile = strictly(readFighter(stats, { name }))
  for (const gear of carried) {
    if (profile.kind === 'boss') throw new Refusal(`${name} cannot carry ${gear.name}.`)
    if (gear.kind === 'weapon') profile.weapons.push(gear)
    else profile.items.push(gear)
  }
  return profile
}

export function starterCampaign(name: string): Campaign {
  const empty = newCampaign<Shapes>({ system: 'run-and-gun', newOptions }, name)
  return withStarter(empty, { ...content, missions }, { fighter, gear: readGear })
}
