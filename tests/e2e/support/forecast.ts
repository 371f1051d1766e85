import type { Campaign } from '@core/systems/run-and-gun/campaign/schema'
import { readFileSync } from 'node:fs'
import { oddsCampaign } from './odds-campaign'

interface Written {
  name: string
  stats: string
  count?: number
  driver?: Written
}

/** The sample fight as a prepared encounter, `fight`, with everyone at the usual range. */
export function sampleCampaign(): Campaign {
  const file = new URL('../../../resources/run-and-gun/sample-fight.json', import.meta.url)
  const sample = JSON.parse(readFileSync(file, 'utf8')) as Record<'party' | 'enemies', Written[]>
  const line = ({ name, stats }: Written) => `${name}, ${stats}`
  const people = sample.party.flatMap((one) => (one.driver ? [one, one.driver] : [one]))
  const campaign = oddsCampaign(
    people.map(line),
    sample.enemies.map((one) => [line(one), one.count ?? 1]),
  )
  campaign.party.forEach((member, index) => {
    if (people[index - 1]?.driver) member.ride = { vehicle: `member-${index - 1}`, seat: 'driver' }
  })
  return campaign
}
