/** Pick-ups that a fight still owed when it ended, which are claimed on its recap. */
import { Refusal } from '../refusal'
import { ledgerFor, owedIn, postingsFor } from './accounts'
import type { Catalog, Found } from './catalog'
import { effectsBetween } from './ledger'
import { post } from './post'
import { membersIn } from './recap'
import type { Owed, Recap } from './recap-schema'
import type { Campaign, PreparedFight } from './schema'
import { measures } from './wear'

export function unclaimed({ owed = [], claims = [] }: Recap): Owed[] {
  return owed.filter(({ id }) => !claims.some((claim) => claim.owed === id))
}

/** A recap of format version 1 does not say what is owed. This reads it from the recap's fight. */
export function withOwed(
  catalog: Catalog,
  campaign: Campaign,
  recap: Recap,
  fight: PreparedFight | undefined,
): Recap {
  if (recap.owed || !fight?.ended) return recap
  return {
    ...recap,
    members: membersIn(catalog, campaign, recap),
    owed: owedIn(catalog, fight),
    carried: [],
    postings: postingsFor(catalog, campaign, { recap }, fight),
  }
}

/** Hands over what was found, once. It becomes part of the fight's results. */
export function claimPickUp(
  catalog: Catalog,
  draft: Campaign,
  claim: { recap: string; owed: string; found: Found },
  fight?: PreparedFight,
): void {
  const stored = draft.recaps.find(({ id }) => id === claim.recap)
  const recap = stored && Object.assign(stored, withOwed(catalog, draft, stored, fight))
  if (!recap || !unclaimed(recap).some(({ id }) => id === claim.owed))
    throw new Refusal('That pick-up has been claimed already, or its fight was reopened.')

  const effects = claim.found.party.flatMap(({ member, before, after }) =>
    effectsBetween(member, measures(catalog, draft, before), measures(catalog, draft, after)),
  )
  const { accounts, order } = ledgerFor(catalog, draft)
  const revision = { before: accounts, after: accounts, order, due: effects }
  const takers = draft.party.filter(({ id }) => effects.some(({ member }) => member === id))
  if (effects.some(({ member }) => !takers.some(({ id }) => id === member)))
    throw new Refusal('Whoever was to take that pick-up is no longer in the party.')
  for (const member of takers) {
    const { state, postings } = post(catalog, draft, member, revision)
    Object.assign(member, state)
    recap.postings = [...(recap.postings ?? []), ...postings]
  }
  recap.claims = [...(recap.claims ?? []), { owed: claim.owed, lines: claim.found.lines, effects }]
}
