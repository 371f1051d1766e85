/**
 * The arithmetic of carrying over. Each measure of each party member has a history: what the fights
 * did to it, in order. Where one posting's `to` is not the next one's `from`, the GM changed it in
 * between. Playing that history again without a fight tells how much of that fight still stands.
 */
import type { Measure } from '../definition/sheet-handling'
import type { Effect, Posting } from './recap-schema'

/** One fight's postings. They do not count while the fight is reopened. */
export interface Account {
  id: string
  postings: readonly Posting[]
  counts: boolean
}

export type History = (Posting & Pick<Account, 'counts'>)[]

export const belowZero = (amount: number) => Math.max(0, -amount)

export const sameMeasure = (one: Effect, other: Effect) =>
  one.member === other.member && one.measure === other.measure

/** Two fights can use up the same point or heal the same wound, so it stops at empty and at full. */
export function shifted(amount: number, by: number, max = Infinity, surplus = 0): number {
  return by > 0
    ? Math.min(amount + by, Math.max(amount, max))
    : Math.max(amount + by, Math.min(amount, 0) - surplus)
}

/** The history of each of a member's measures that has one. */
export function histories(accounts: readonly Account[], member: string): Map<string, History> {
  const all = accounts.flatMap(({ postings, counts }) =>
    postings
      .filter((one) => one.member === member && !one.missed)
      .map((one) => ({ ...one, counts })),
  )
  const found = new Map<string, History>()
  for (const one of all.sort((one, other) => one.order - other.order))
    if (!found.get(one.measure)?.push(one)) found.set(one.measure, [one])
  return found
}

/** What a measure comes to with only the postings that count. `now` is how it really stands. */
export function replay(history: History, now: Measure | undefined): number {
  let amount = history[0]?.from ?? now?.amount ?? 0
  let seen = amount
  function followTheGm(found: number) {
    if (found === seen) return
    const max = Math.max(now?.max ?? Infinity, found)
    const surplus = Math.max(0, belowZero(found) - belowZero(seen))
    // Whoever was put back to full has nothing left of any earlier fight.
    amount = found === 0 ? 0 : shifted(amount, found - seen, max, surplus)
  }
  for (const { from, to, by, max, surplus, refresh, counts } of history) {
    followTheGm(from)
    if (counts) amount = refresh ? 0 : shifted(amount, by, max, surplus)
    seen = to
  }
  followTheGm(now?.amount ?? 0)
  return amount
}

/** The effects that lead from one set of a member's measures to another. */
export function effectsBetween(member: string, from: Measure[], to: Measure[]): Effect[] {
  const [had, has] = [byId(from), byId(to)]
  return [...new Map([...had, ...has])].flatMap(([measure, { thing }]) => {
    const [before = 0, after = 0] = [had.get(measure)?.amount, has.get(measure)?.amount]
    const surplus = belowZero(after) - belowZero(before)
    if (before === after) return []
    const isBeyond = after > Math.max(before, had.get(measure)?.max ?? Infinity)
    return {
      member,
      measure,
      by: after - before,
      ...(isBeyond && { max: after }),
      ...(surplus > 0 && { surplus }),
      ...(thing && { thing }),
    }
  })
}

export const byId = (measures: Measure[]) => new Map(measures.map((one) => [one.id, one]))

/**
 * Compares what a fight has passed on with what it `should` have by now. Whatever it no longer did
 * is struck from its own postings, so that it cannot cancel what another fight did. The rest is due.
 */
export function reconcile(passed: readonly Posting[], should: readonly Effect[]) {
  const postings = passed.map((one) => ({ ...one }))
  const all = [...should, ...postings]
  const total = (effects: Effect[], field: 'by' | 'surplus') =>
    effects.reduce((sum, one) => sum + (one[field] ?? 0), 0)
  const due: Effect[] = []
  const changed = new Set<string>()
  for (const effect of all.filter((one) => all.find((other) => sameMeasure(one, other)) === one)) {
    const own = postings.filter((one) => sameMeasure(one, effect))
    const wanted = should.filter((one) => sameMeasure(one, effect))
    let by = total(wanted, 'by') - total(own, 'by')
    if (by !== 0) changed.add(effect.member)
    for (const posting of own.toReversed()) {
      if (posting.by * by >= 0) continue
      const struck = Math.sign(by) * Math.min(Math.abs(by), Math.abs(posting.by))
      posting.by += struck
      by -= struck
    }
    if (by === 0) continue
    const { member, measure, max, thing } = effect
    const surplus = Math.min(-by, total(wanted, 'surplus'))
    due.push({
      member,
      measure,
      by,
      ...(max !== undefined && { max }),
      ...(surplus > 0 && { surplus }),
      ...(thing && { thing }),
    })
  }
  return { postings, due, changed }
}
