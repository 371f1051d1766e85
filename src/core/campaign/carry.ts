/** What fights and missions do to the party. Each function changes a draft of the campaign. */
import type { Award } from '../definition/carry-over'
import type { Fight } from '../fight/schema'
import { Refusal } from '../refusal'
import { quoted } from '../words'
import { ledgerFor } from './accounts'
import type { Catalog } from './catalog'
import { file, withdraw, type Ending } from './endings'
import { histories, sameMeasure } from './ledger'
import type { Campaign, Member, PreparedFight } from './schema'
import { measures, refreshed } from './wear'

/**
 * Brings the campaign in line with one of its fights: an ended fight counts once, as it ended last,
 * and one that has been reopened does not count. Doing it again changes nothing, and the outcome
 * depends on the arguments alone, so two tabs or two computers come to the same campaign.
 */
export function settle(
  catalog: Catalog,
  draft: Campaign,
  fight: PreparedFight,
  ending: Ending,
): void {
  if (fight.ended !== null) return file(catalog, draft, fight, { ...ending, winner: fight.ended })
  const recap = draft.recaps.find(({ id }) => id === ending.id)
  if (recap) withdraw(catalog, draft, recap, fight)
}

interface Saved extends Pick<Fight, 'ended'> {
  id: string
  /** Rises with every save in the data folder, whatever the clock says. */
  sequence: number
}

/**
 * The fights whose results may not have reached the campaign, oldest first. A fight is written
 * before its campaign, so a crash between the two leaves the fight the newer. Where the campaign
 * is the newer, the GM has undone or restored it on purpose, and it is left as it is.
 */
export function unsettled<F extends Saved>(
  campaign: Campaign,
  sequence: number,
  fights: readonly F[],
): F[] {
  const filed = new Set(campaign.recaps.map(({ id }) => id))
  return fights
    .filter((fight) => fight.sequence >= sequence && (fight.ended !== null || filed.has(fight.id)))
    .sort((one, other) => one.sequence - other.sequence)
}

/** It is noted in the ledger, so that no earlier fight can later give or take what it gave back. */
export function refreshParty(catalog: Catalog, draft: Campaign): void {
  const { accounts, order } = ledgerFor(catalog, draft)
  for (const member of draft.party) {
    const known = histories(accounts, member.id)
    for (const { id: measure, amount, refreshes } of measures(catalog, draft, member)) {
      const last = known.get(measure)?.at(-1)
      const noted = draft.refreshes ?? []
      const posting = { member: member.id, measure, by: 0, order, from: amount, to: 0 }
      const isNoted = noted.some((one) => sameMeasure(one, posting) && one.order === last?.order)
      if (!refreshes || !last || isNoted) continue
      const others = noted.filter((one) => !sameMeasure(one, posting))
      draft.refreshes = [...others, { ...posting, refresh: true }]
    }
    Object.assign(member, refreshed(catalog, draft, member))
  }
}

/** A member after a mission's award, and what changed in words. Not all get one. */
export function awarded(catalog: Catalog, campaign: Campaign, member: Member, award: Award) {
  if (catalog.carry.awarded) return catalog.carry.awarded(campaign, member, award)
  if (award.points <= 0) return undefined
  const earned = member.earned + award.points
  return {
    member: { ...member, earned },
    text: `${catalog.words.award} ${member.earned} → ${earned}`,
  }
}

export function completeMission(catalog: Catalog, draft: Campaign, id: string, award: Award): void {
  const mission = draft.missions.find((candidate) => candidate.id === id)
  if (!mission) throw new Refusal('That mission has been deleted.')
  if (mission.completed) throw new Refusal(`${quoted(mission.name)} is already completed.`)
  Object.assign(mission, { completed: true, award: award.points })
  for (const member of draft.party)
    Object.assign(member, awarded(catalog, draft, member, award)?.member)
  refreshParty(catalog, draft)
}
