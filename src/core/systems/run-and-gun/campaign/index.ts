/** Where Run & Gun's campaigns differ from the usual: drivers, squads, awards and Pick Ups. */
import type { CampaignRules } from '../../../campaign/create-catalog'
import { at } from '../../../lookup'
import type { Fight, Unit } from '../fight/schema'
import { currentHp, maxHp } from '../fight/units'
import { sheetGauges } from '../gauges'
import { houseRules } from '../rulings'
import { derive } from '../sheet/derive'
import { awarded } from './advance'
import { claim, lootIn, owed } from './pick-ups'
import type { Campaign, Shapes } from './schema'
import { statLines } from './stat-lines'
import { talentBook } from './talent-book'

/** The HP that one of the party's vehicles gets from whoever usually drives it. */
function driverHp({ party, options }: Campaign, vehicle: string | undefined): number {
  const driver = party.find(
    ({ ride, condition }) =>
      ride?.seat === 'driver' && ride.vehicle === vehicle && !condition?.dead,
  )?.sheet
  return driver?.kind === 'character' ? derive(driver, talentBook(options)).perks.vehicleHp : 0
}

function fate(fight: Fight, units: readonly Unit[]): string {
  const unit = at(units, 0)
  if (units.length > 1)
    return `${units.filter(({ state }) => state === 'up' || state === 'fled').length} of ${units.length} left`
  if (unit.state === 'up') return `${currentHp(fight, unit)} of ${maxHp(fight, unit)} HP`
  return { down: 'Down', fled: 'Fled', dead: unit.chassis ? 'Wrecked' : 'Dead' }[unit.state]
}

export const campaign: CampaignRules<Shapes, Fight> = {
  words: {
    award: 'Talent points',
    refresh: 'HP, BP and FP',
    example: '8 conscripts at medium, 2 marksmen long, 1d4 paratroopers round 2',
  },
  statLines,
  carry: {
    gauges: (campaign, sheet, member) =>
      sheetGauges(sheet, talentBook(campaign.options), driverHp(campaign, member)),
    states: ({ kind }) =>
      kind === 'character' ? { out: 'Down', dead: 'Dead' } : { out: 'Wrecked', dead: 'Wrecked' },
    refreshesAfterFights: ({ rules }) => houseRules(rules).refresh === 'fight',
    awarded,
  },
  recap: {
    totals: { dealt: 'Damage dealt', kills: 'Kills' },
    squad: ({ squad }) => squad,
    fate,
    loot: lootIn,
  },
  pickUps: { tableUse: 'pick-up', owed, claim },
}
