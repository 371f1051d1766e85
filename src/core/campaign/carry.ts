/** What fights and missions do to the party. Each function changes a draft of the campaign. */
import type { Fight } from '../encounter/schema'
import { Refusal } from '../refusal'
import { quoted } from '../words'
import type { Award, Catalog } from './catalog'
import type { Campaign, Kit, PreparedFight, Recap } from './schema'

export interface Ending {
  /** The fight's id. */
  id: string
  /** Differs whenever the fight has changed. */
  stamp: string
  /** Milliseconds since 1970. */
  at: number
}

function shift(catalog: Catalog, draft: Campaign, id: string, from: Kit, to: Kit) {
  const member = draft.party.find((candidate) => candidate.id === id)
  if (!member) return undefined
  const before = { sheet: member.sheet, condition: member.condition }
  Object.assign(member, catalog.merge(draft, before, from, to))
  return { member, before }
}

function withdraw(catalog: Catalog, draft: Campaign, recap: Recap): void {
  for (const { member, before, after } of recap.carried)
    shift(catalog, draft, member, after, before)
  draft.recaps = draft.recaps.filter(({ id }) => id !== recap.id)
}

/** A fight passes on what changed in it, so two that were paused together both count. */
function carry(catalog: Catalog, draft: Campaign, fight: PreparedFight): Recap['carried'] {
  return (fight.outset?.party ?? []).flatMap(({ member: id, kit }) => {
    const left = catalog.kitAfter(fight, id, kit)
    const shifted = left && shift(catalog, draft, id, kit, left)
    if (!shifted) return []
    const { member, before } = shifted
    if (catalog.refreshesAfterFights(draft)) Object.assign(member, catalog.refreshed(draft, member))
    return [{ member: id, before, after: { sheet: member.sheet, condition: member.condition } }]
  })
}

/**
 * Brings the campaign in line with one fight: an ended fight counts once, as it ended last, and
 * one that has been reopened does not count. Doing it again changes nothing. The GM's notes on a
 * recap that is taken back go to the campaign's notes.
 */
export function settle(
  catalog: Catalog,
  draft: Campaign,
  fight: PreparedFight,
  ending: Ending,
): void {
  const filed = draft.recaps.find(({ id }) => id === ending.id)
  if (filed?.stamp === ending.stamp) return
  if (filed) withdraw(catalog, draft, filed)
  if (fight.ended === null) {
    if (filed?.notes) draft.notes = `${draft.notes}\n\n## ${filed.name}\n\n${filed.notes}`.trim()
    return
  }
  draft.recaps.push({
    id: ending.id,
    stamp: ending.stamp,
    name: fight.name,
    encounter: fight.outset?.encounter ?? '',
    endedAt: ending.at,
    winner: fight.ended,
    rounds: fight.round,
    ...catalog.tally(fight),
    notes: filed?.notes ?? '',
    carried: carry(catalog, draft, fight),
  })
}

interface Saved extends Pick<Fight, 'ended'> {
  id: string
  savedAt: number
}

/**
 * The fights whose results may not have reached the campaign, oldest first. A fight is written
 * before its campaign, so a crash between the two leaves the fight the newer. Where the campaign
 * is the newer, the GM has undone or restored it on purpose, and it is left as it is.
 */
export function unsettled<F extends Saved>(
  campaign: Campaign,
  savedAt: number,
  fights: readonly F[],
): F[] {
  const filed = new Set(campaign.recaps.map(({ id }) => id))
  return fights
    .filter((fight) => fight.savedAt >= savedAt && (fight.ended !== null || filed.has(fight.id)))
    .sort((one, other) => one.savedAt - other.savedAt)
}

export function refreshParty(catalog: Catalog, draft: Campaign): void {
  for (const member of draft.party) Object.assign(member, catalog.refreshed(draft, member))
}

export function completeMission(catalog: Catalog, draft: Campaign, id: string, award: Award): void {
  const mission = draft.missions.find((candidate) => candidate.id === id)
  if (!mission) throw new Refusal('That mission has been deleted.')
  if (mission.completed) throw new Refusal(`${quoted(mission.name)} is already completed.`)
  Object.assign(mission, { completed: true, award: award.points })
  for (const member of draft.party)
    Object.assign(member, catalog.awarded(draft, member, award)?.member)
  refreshParty(catalog, draft)
}
