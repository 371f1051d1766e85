/** Party members who join a prepared fight after it has begun. */
import { Refusal } from '../refusal'
import { quoted } from '../words'
import type { Catalog } from './catalog'
import type { Campaign, Member, PreparedFight } from './schema'
import { standing } from './wear'

/** A sample fight brings a party of its own, so it has none. */
export function latecomers({ party }: Campaign, { outset, ended }: PreparedFight): Member[] {
  if (!outset || ended !== null) return []
  const present = new Set(outset.party.map(({ member }) => member))
  return party.filter(({ id }) => !present.has(id))
}

/** The command that brings one of them in, as they stand. */
export function joinCommand(
  catalog: Catalog,
  campaign: Campaign,
  fight: PreparedFight,
  id: string,
) {
  const member = latecomers(campaign, fight).find((candidate) => candidate.id === id)
  if (!member) throw new Refusal('They are in this fight already, or no longer in the party.')
  const { state } = standing(catalog, campaign, member)
  if (state)
    throw new Refusal(
      `${quoted(member.sheet.name)} is ${state.toLowerCase()}. Change that on the campaign’s overview first.`,
    )
  return catalog.admit(member)
}
