/** Brings one party member in line with the ledger, and notes what that did to them. */
import type { Measure } from '../definition/sheet-handling'
import type { Catalog } from './catalog'
import { byId, histories, replay, shifted, type Account } from './ledger'
import type { Effect, Posting } from './recap-schema'
import type { Campaign, Member } from './schema'
import type { MemberState } from './shapes'
import { measures, refreshed, withMeasures } from './wear'

export interface Revision {
  /** The accounts as the party stands by them, and as it is to. */
  before: readonly Account[]
  after: readonly Account[]
  order: number
  /** What is new, on top of that. */
  due?: readonly Effect[]
  refresh?: boolean
}

/** The new amounts of the measures that come out differently by the revised accounts. */
function recounted(id: string, held: Map<string, Measure>, { before, after }: Revision) {
  const former = histories(before, id)
  const changes = new Map<string, Measure>()
  for (const [measure, history] of histories(after, id)) {
    const now = held.get(measure)
    const amount = replay(history, now)
    // A measure that is absent may come back with its gear, and then needs its amount too.
    if (amount === (now ? replay(former.get(measure) ?? [], now) : 0)) continue
    const thing = now?.thing ?? history.findLast((one) => one.thing)?.thing
    changes.set(measure, { id: measure, amount, thing })
  }
  return changes
}

/** It changes nothing: it gives the member as they are to be, and the postings that record it. */
export function post(catalog: Catalog, campaign: Campaign, member: Member, revision: Revision) {
  const { order, due = [], refresh } = revision
  const measured = (state: MemberState) =>
    byId(measures(catalog, campaign, { ...state, id: member.id }))
  const held = measured(member)
  const changes = recounted(member.id, held, revision)
  const effects = due
    .filter((effect) => effect.member === member.id)
    .map((effect) => {
      const { measure: id, by, max = 0, surplus, thing } = effect
      const start = (changes.get(id) ?? held.get(id))?.amount ?? 0
      const amount = shifted(start, by, Math.max(max, held.get(id)?.max ?? Infinity), surplus)
      changes.set(id, { id, amount, thing })
      return { effect, start, amount }
    })

  const was: MemberState = { sheet: member.sheet, condition: member.condition }
  const reached = changes.size > 0 ? withMeasures(catalog, campaign, was, changes) : was
  const state = refresh ? refreshed(catalog, campaign, reached) : reached
  const [landed, left] = [measured(reached), measured(state)]

  const postings = new Map<string, Posting>()
  function postingFor(measure: string): Posting {
    const [from = 0, to = 0] = [held.get(measure)?.amount, left.get(measure)?.amount]
    const thing = to < from && held.get(measure)?.thing
    const posting = postings.get(measure) ?? {
      member: member.id,
      measure,
      by: 0,
      order,
      from,
      to,
      ...(thing && { thing }),
    }
    postings.set(measure, posting)
    return posting
  }
  for (const { effect, start, amount } of effects) {
    const posting = Object.assign(postingFor(effect.measure), effect)
    const now = landed.get(effect.measure)
    if (!now && amount !== 0) posting.missed = true
    if (effect.by > 0 && now?.max !== undefined)
      posting.max = now.amount < start + effect.by ? now.amount : Math.max(now.max, now.amount)
  }
  for (const { id, refreshes } of refresh ? landed.values() : [])
    if (refreshes) postingFor(id).refresh = true
  // Without these, the next replay would take this change, or miss an earlier one, for the GM's.
  for (const [measure, history] of histories(revision.after, member.id)) {
    const from = held.get(measure)?.amount ?? 0
    if (from !== history.at(-1)?.to || from !== (left.get(measure)?.amount ?? 0))
      postingFor(measure)
  }
  return { state, postings: [...postings.values()] }
}
