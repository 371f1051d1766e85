/** Files a fight's ending in a draft of its campaign, or takes it back. */
import { dequal } from 'dequal'
import {
  allFiled,
  effectsIn,
  hasRows,
  ledgerFor,
  missed,
  owedIn,
  postingsFor,
  type Filed,
} from './accounts'
import type { Catalog } from './catalog'
import { effectsBetween, reconcile, sameMeasure } from './ledger'
import { post } from './post'
import { changeInWords, membersIn } from './recap'
import type { Posting, Recap, Reopened } from './recap-schema'
import type { Campaign, Member, PreparedFight } from './schema'
import type { MemberState } from './shapes'
import { tally } from './tally'
import { measures } from './wear'

export interface Ending {
  /** The fight's id. */
  id: string
  /** The fight's last change. It is only noted: results are compared by what they are. */
  stamp: string
  /** When the fight was saved, in milliseconds since 1970. */
  at: number
}

const notesSection = ({ name, notes }: Recap) => `## ${name}\n\n${notes}`

/** The campaign's notes without a section that was moved there, unless the GM has rewritten it. */
function withoutSection(notes: string, section: string): string {
  const padded = `\n\n${notes}\n\n`
  const start = padded.lastIndexOf(`\n\n${section}\n\n`)
  if (start < 0) return notes
  return (padded.slice(0, start) + padded.slice(start + section.length + 2)).slice(2, -2)
}

/** Takes back as much of a fight's results as still stands, and sets its recap aside. */
export function withdraw(catalog: Catalog, draft: Campaign, recap: Recap, fight: PreparedFight) {
  const { id } = recap
  const ledger = ledgerFor(catalog, draft)
  const { order } = ledger
  const passed = postingsFor(catalog, draft, { recap }, fight)
  const before = ledger.with({ id, postings: passed, counts: true })
  const after = ledger.with({ id, postings: passed, counts: false })
  const place = allFiled(draft).findIndex((one) => one.recap.id === id)
  const reopened: Reopened = { recap, place, order, postings: [...passed], party: [] }

  for (const member of draft.party) {
    if (!passed.some((one) => one.member === member.id)) continue
    const { state, postings } = post(catalog, draft, member, { before, after, order })
    const { sheet, condition } = member
    reopened.postings.push(...postings)
    reopened.party.push({
      member: member.id,
      condition,
      ...(!dequal(sheet, state.sheet) && { sheet: { before: sheet, after: state.sheet } }),
    })
    Object.assign(member, state)
  }
  draft.recaps = draft.recaps.filter((one) => one.id !== id)
  draft.reopened = [...(draft.reopened ?? []), reopened].sort(
    (one, other) => one.place - other.place,
  )
  if (recap.notes) draft.notes = [draft.notes, notesSection(recap)].filter(Boolean).join('\n\n')
}

/** Puts a recap at its place in the list, and takes its notes back from the campaign's. */
function shelve(draft: Campaign, recap: Recap): void {
  const all = allFiled(draft)
  const index = all.findIndex((one) => one.recap.id === recap.id)
  const [old] = all.splice(index < 0 ? all.length : index, 1, { recap })
  draft.recaps = all.filter(({ reopened }) => !reopened).map((one) => one.recap)
  if (!old?.reopened) return
  draft.reopened = all.flatMap(({ reopened }) => reopened ?? [])
  if (draft.reopened.length === 0) delete draft.reopened
  if (old.recap.notes) draft.notes = withoutSection(draft.notes, notesSection(old.recap))
}

/** The member from before the reopening, with their gear in its old order, if it comes to the same. */
function asItWas(
  catalog: Catalog,
  draft: Campaign,
  member: Member,
  state: MemberState,
  filed?: Filed,
): MemberState {
  const was = filed?.reopened?.party.find((one) => one.member === member.id)
  if (!was) return state
  const sheet = was.sheet && dequal(member.sheet, was.sheet.after) ? was.sheet.before : state.sheet
  const old = { sheet, condition: was.condition }
  const measured = (one: MemberState) => measures(catalog, draft, one)
  return effectsBetween('', measured(old), measured(state)).length === 0 ? old : state
}

/** Whether the postings only reverse a reopening, after which nothing else was posted. */
function onlyReverses(postings: Posting[], order: number, reopened: Reopened): boolean {
  const taken = reopened.postings.filter((one) => one.order === reopened.order)
  const reverses = (posting: Posting) => {
    const { from, to } = taken.find((one) => sameMeasure(one, posting)) ?? posting
    return to === posting.from && from === posting.to
  }
  return order === reopened.order + 1 && postings.every(reverses)
}

/** Passes on what has changed in an ended fight since its last ending, which at first is all of it. */
export function file(
  catalog: Catalog,
  draft: Campaign,
  fight: PreparedFight,
  { id, stamp, at, winner }: Ending & Pick<Recap, 'winner'>,
): void {
  const filed = allFiled(draft).find(({ recap }) => recap.id === id)
  const story = { name: fight.name, winner, rounds: fight.round, ...tally(catalog, fight) }
  const owed = owedIn(catalog, fight)
  // A pick-up that was rolled in the reopened fight takes the place of the one claimed on the recap.
  const claims = filed?.recap.claims?.filter((claim) => owed.some((one) => one.id === claim.owed))
  const passed = filed ? postingsFor(catalog, draft, filed, fight) : []
  const { postings, due, changed } = reconcile(passed, [
    ...effectsIn(catalog, draft, fight),
    ...(claims ?? []).flatMap(({ effects }) => effects),
  ])
  const isSame =
    filed !== undefined &&
    changed.size === 0 &&
    hasRows(filed.recap, story.rows) &&
    dequal({ ...filed.recap, ...story }, { ...filed.recap, rows: story.rows }) &&
    dequal(filed.recap.owed ?? owed, owed)
  if (isSame && !filed.reopened) return

  const ledger = ledgerFor(catalog, draft)
  const { order } = ledger
  const before = ledger.with({ id, postings: passed, counts: !filed?.reopened })
  const after = ledger.with({ id, postings, counts: true })
  const inFight = new Set(fight.outset?.party.map(({ member }) => member))
  const concerned = new Set([...inFight, ...[...passed, ...due].map(({ member }) => member)])
  const present = draft.party.filter((member) => concerned.has(member.id))
  const added = present.flatMap((member) => {
    const isNews = inFight.has(member.id) && (!filed || changed.has(member.id))
    const refresh = isNews && catalog.carry.refreshesAfterFights?.(draft)
    const posted = post(catalog, draft, member, { before, after, order, due, refresh })
    Object.assign(member, asItWas(catalog, draft, member, posted.state, filed))
    return posted.postings
  })
  if (isSame && filed.reopened && onlyReverses(added, order, filed.reopened))
    return shelve(draft, filed.recap)

  const gone = due.filter((effect) => !present.some((member) => member.id === effect.member))
  const all = [...postings, ...added, ...gone.map((effect) => missed(effect, order))]
  const withoutIt = {
    before: ledger.with({ id, postings: all, counts: true }),
    after: ledger.with({ id, postings: all, counts: false }),
    order,
  }
  const members = present.map((member) => {
    const unfought = post(catalog, draft, member, withoutIt).state
    const text = changeInWords(catalog, draft, member.id, unfought, member)
    return { member: member.id, name: member.sheet.name, text }
  })
  shelve(draft, {
    id,
    encounter: fight.outset?.encounter ?? '',
    notes: '',
    ...filed?.recap,
    ...story,
    stamp: isSame ? filed.recap.stamp : stamp,
    endedAt: isSame ? filed.recap.endedAt : at,
    members: isSame ? membersIn(catalog, draft, filed.recap) : members,
    owed,
    carried: [],
    postings: all,
  })
}
