import { newCampaign, newEntry } from '@core/campaign/create'
import { at } from '@core/lookup'
import { catalog } from '@core/systems/run-and-gun/campaign/testing'
import type { Campaign } from '@core/systems/run-and-gun/campaign/schema'
import { LEVEL_NAMES } from '@core/systems/run-and-gun/sheet/levels'
import { readStatLine } from '@core/systems/run-and-gun/sheet/testing'

const PLACES = ['Dune', 'Harbor', 'Glacier', 'Canyon', 'Foundry', 'Jungle', 'Citadel']
const ROLES = ['Rifleman', 'Marksman', 'Grenadier', 'Sapper', 'Medic', 'Gunner', 'Scout', 'Brute']
const TAGS = ['infantry', 'elite', 'night', 'garrison', 'raider']

const cycle = <T>(list: readonly T[], index: number) => at(list, index % list.length)

/** A campaign whose roster has so many armed enemies, named `Dune Rifleman 1` and on. */
export function largeCampaign(entries: number): Campaign {
  const roster = Array.from({ length: entries }, (_, index) => {
    const name = `${cycle(PLACES, index)} ${cycle(ROLES, index)} ${index + 1}`
    const line =
      `Level ${cycle(LEVEL_NAMES, index)}, Gd d8, Dodge 2+d4, Hardy, ` +
      'Carbine: Long Arm, Medium 8R/*/6, Ammo 8, Gear: Vest (+3 armor)'
    const { profile } = readStatLine(line, { name })
    return { ...newEntry(`entry-${index + 1}`, profile), tags: [cycle(TAGS, index)] }
  })
  return { ...newCampaign(catalog, 'Long War'), roster }
}
