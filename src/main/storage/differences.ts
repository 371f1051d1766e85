/** What differs between two versions of a document, in words that let the GM choose between them. */
import type { Campaign } from '@core/campaign/schema'
import type { Fight } from '@core/encounter/schema'
import { logOf } from '@core/history/doc'
import type { Doc } from '@core/history/schema'
import { changedStretch } from '@core/history/text'
import { listed, quoted } from '@core/words'
import { isDeepStrictEqual as same } from 'node:util'
import type { Stored } from './format'

const MOST_NAMES = 4

type Member = { id?: string | number } & ({ name: string } | { sheet: { name: string } })

const nameIn = (member: Member) => ('name' in member ? member.name : member.sheet.name)

function someNames(members: readonly Member[]): string {
  const names = [...new Set(members.map((member) => quoted(nameIn(member))))]
  const more = names.length - MOST_NAMES
  return listed(more > 0 ? [...names.slice(0, MOST_NAMES), `${more} more`] : names)
}

const line = (title: string, ...parts: (string | false)[]) =>
  parts.some(Boolean) ? [`${title}: ${parts.filter(Boolean).join('; ')}.`] : []

const contrast = (title: string, ours: string, theirs: string) =>
  line(title, ours !== theirs && `${ours} in this one, ${theirs} in the other`)

function compareLists(title: string, ours: readonly Member[], theirs: readonly Member[]) {
  const key = (member: Member) => member.id ?? nameIn(member)
  const [here, there] = [ours, theirs].map((list) => new Map(list.map((one) => [key(one), one])))
  const onlyHere = ours.filter((one) => !there?.has(key(one)))
  const onlyThere = theirs.filter((one) => !here?.has(key(one)))
  const changed = ours.filter((one) => !same(one, there?.get(key(one)) ?? one))
  return line(
    title,
    onlyHere.length > 0 && `only this one has ${someNames(onlyHere)}`,
    onlyThere.length > 0 && `only the other has ${someNames(onlyThere)}`,
    changed.length > 0 && `they differ on ${someNames(changed)}`,
  )
}

function compareNotes(ours: string, theirs: string) {
  const { from, removed, added } = changedStretch(ours, theirs)
  // From the start of the word in which they part.
  const start = /\S{0,20}$/.exec(ours.slice(Math.max(0, from - 20), from))?.[0] ?? ''
  const words = (text: string) => quoted((start + text).replace(/\s+/g, ' ').trim())
  return line(
    'Notes',
    removed.trim() !== '' && `this one has ${words(removed)}`,
    added.trim() !== '' && `the other has ${words(added)}`,
  )
}

function compareCampaigns(ours: Campaign, theirs: Campaign): string[] {
  return [
    ...compareNotes(ours.notes, theirs.notes),
    ...compareLists('Party', ours.party, theirs.party),
    ...compareLists('Roster', ours.roster, theirs.roster),
    ...compareLists('Armory', ours.armory, theirs.armory),
    ...compareLists('Garage', ours.garage, theirs.garage),
    ...compareLists('Tables', ours.tables, theirs.tables),
    ...compareLists('Missions', ours.missions, theirs.missions),
    ...compareLists('Recaps', ours.recaps, theirs.recaps),
    ...compareLists('Portraits', ours.portraits ?? [], theirs.portraits ?? []),
    ...line('House rules', !same(ours.rules, theirs.rules) && 'they differ'),
  ]
}

function compareFights(ours: Doc<Fight>, theirs: Doc<Fight>): string[] {
  const stage = ({ state }: Doc<Fight>) => (state.ended ? 'ended' : `round ${state.round}`)
  const lastLine = ({ past }: Doc<Fight>) => quoted(logOf(past).at(-1)?.text ?? '')
  return [
    ...contrast('The fight', stage(ours), stage(theirs)),
    ...compareLists('Combatants', ours.state.units, theirs.state.units),
    ...contrast('Last in the log', lastLine(ours), lastLine(theirs)),
  ]
}

/** `ours` is the version in use, which the lines call “this one”. */
export function differences(ours: Stored, theirs: Stored): string[] {
  if (same(ours.doc.state, theirs.doc.state)) return ['Nothing differs.']
  const lines = [
    ...contrast('Name', quoted(ours.summary.name), quoted(theirs.summary.name)),
    ...(ours.summary.kind === 'campaigns'
      ? compareCampaigns(ours.doc.state as Campaign, theirs.doc.state as Campaign)
      : compareFights(ours.doc as Doc<Fight>, theirs.doc as Doc<Fight>)),
  ]
  return lines.length > 0 ? lines : ['They differ only in details, such as settings or order.']
}
