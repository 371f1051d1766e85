/** Reads a campaign's recaps as the accounts of its ledger, whichever format stored them. */
import { dequal } from 'dequal'
import type { Catalog } from './catalog'
import { byId, effectsBetween, reconcile, sameMeasure, shifted, type Account } from './ledger'
import type { Effect, Owed, Posting, Recap, Reopened } from './recap-schema'
import type { Campaign, PreparedFight } from './schema'
import type { MemberState } from './shapes'
import { tally } from './tally'
import { afterFight, measures } from './wear'

/** The recap of a fight that counts, or of one that has been reopened. */
export type Filed = Pick<Reopened, 'recap'> & { reopened?: Reopened }

/** Every fight that has ever been carried over, in the order of their first endings. */
export function allFiled({ recaps, reopened = [] }: Campaign): Filed[] {
  const all: Filed[] = recaps.map((recap) => ({ recap }))
  for (const one of reopened) all.splice(one.place, 0, { recap: one.recap, reopened: one })
  return all
}

/**
 * What a fight has done to the party members in it, since they joined it. Each is measured without
 * their crew, so that a vehicle keeps all of its damage even if its driver is gone by now.
 */
export function effectsIn(catalog: Catalog, campaign: Campaign, fight: PreparedFight): Effect[] {
  const measured = (state: MemberState) => measures(catalog, campaign, state)
  return (fight.outset?.party ?? []).flatMap(({ member, ...before }) => {
    const after = afterFight(catalog, fight, member, before.sheet) ?? before
    return effectsBetween(member, measured(before), measured(after))
  })
}

/** A fight that brought a party of its own owes the campaign's nothing. */
export function owedIn(catalog: Catalog, fight: PreparedFight): Owed[] {
  return (fight.outset && catalog.pickUps?.owed(fight)) ?? []
}

/** Format version 1 kept each member as they were before and after, which gives the postings. */
function postingsFromVersion1(catalog: Catalog, campaign: Campaign, { carried }: Recap): Posting[] {
  return carried.flatMap(({ member, before, after }) => {
    const had = measures(catalog, campaign, { ...before, id: member })
    const has = measures(catalog, campaign, { ...after, id: member })
    const [was, now] = [byId(had), byId(has)]
    const effects = effectsBetween(member, had, has)
    return [...new Map([...was, ...now])].flatMap(([measure, { max, thing }]) => {
      const [from = 0, to = 0] = [was.get(measure)?.amount, now.get(measure)?.amount]
      if (thing && from === to) return []
      const effect = effects.find((one) => one.measure === measure) ?? { member, measure, by: 0 }
      return { ...effect, order: 0, from, to, ...(max !== undefined && { max: Math.max(max, to) }) }
    })
  })
}

/** Whether a recap has these rows. The earliest recaps of version 1 called the dead “Out”. */
export function hasRows(recap: Recap, rows: Recap['rows']): boolean {
  const worded = (all: Recap['rows']) =>
    all.map((row) => ({ ...row, cells: row.cells.map((cell) => (cell === 'Dead' ? 'Out' : cell)) }))
  return recap.postings ? dequal(recap.rows, rows) : dequal(worded(recap.rows), worded(rows))
}

/**
 * A fight's postings. Those of version 1 show less than the fight did where a member ran out, was
 * refreshed by the house rule or had left. That was passed on too, so it is read from the fight.
 */
export function postingsFor(
  catalog: Catalog,
  campaign: Campaign,
  { recap, reopened }: Filed,
  fight: PreparedFight,
): Posting[] {
  const stored = reopened?.postings ?? recap.postings
  if (stored) return stored
  const postings = postingsFromVersion1(catalog, campaign, recap)
  const { rows } = tally(catalog, fight)
  const isAsItEnded = hasRows(recap, rows)
  const mayBeRefreshed = isAsItEnded || catalog.carry.refreshesAfterFights?.(campaign)
  const effects = effectsIn(catalog, campaign, fight)
  const refreshes = ({ member, measure }: Posting) =>
    recap.carried.some(
      (one) =>
        one.member === member &&
        byId(measures(catalog, campaign, one.after)).get(measure)?.refreshes,
    )
  const read = postings.map((posting): Posting => {
    const { from, to, max } = posting
    const effect = effects.find((one) => sameMeasure(one, posting)) ?? { by: 0, surplus: 0 }
    if (shifted(from, effect.by, max, effect.surplus) === to) return { ...posting, by: effect.by }
    const refreshed = to === 0 && mayBeRefreshed && refreshes(posting)
    return refreshed ? { ...posting, by: effect.by, refresh: true } : posting
  })
  if (!isAsItEnded) return read
  // Those earliest recaps did not carry deaths over, and must not do so now.
  const unposted = dequal(recap.rows, rows)
    ? effects.filter((effect) => !read.some((one) => sameMeasure(one, effect)))
    : reconcile(read, effects).due
  return [...read, ...unposted.map((effect) => missed(effect, 0))]
}

/** Notes an effect as passed on, although there was no one for it to reach. */
export function missed(effect: Effect, order: number): Posting {
  return { ...effect, order, from: 0, to: 0, missed: true }
}

/** The campaign's accounts, and the `order` that comes after all that is in them. */
export function ledgerFor(catalog: Catalog, campaign: Campaign) {
  const accounts = allFiled(campaign).map(({ recap, reopened }): Account => ({
    id: recap.id,
    postings:
      reopened?.postings ?? recap.postings ?? postingsFromVersion1(catalog, campaign, recap),
    counts: !reopened,
  }))
  accounts.push({ id: '', postings: campaign.refreshes ?? [], counts: true })
  const ordered = [...accounts.flatMap(({ postings }) => postings), ...(campaign.reopened ?? [])]
  return {
    accounts,
    order: 1 + ordered.reduce((last, { order }) => Math.max(last, order), 0),
    /** With this account in the place of the one for the same fight. */
    with: (account: Account) =>
      accounts.some(({ id }) => id === account.id)
        ? accounts.map((one) => (one.id === account.id ? account : one))
        : [...accounts, account],
  }
}
