/** What differs between two versions of a document, in words that let the GM choose between them. */
import type { Campaign } from '@core/campaign/schema'
import type { Fight } from '@core/fight/schema'
import { logLines } from '@core/history/doc'
import type { Doc } from '@core/history/schema'
import { changedStretch } from '@core/history/text'
import { systemById } from '@core/systems/registry'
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
  line(title, ours !== theirs && `${ours} in the one in use, ${theirs} in the other`)

function compareLists(title: string, ours: readonly Member[], theirs: readonly Member[]) {
  const key = (member: Member) => member.id ?? nameIn(member)
  const [here, there] = [ours, theirs].map((list) => new Map(list.map((one) => [key(one), one])))
  const onlyHere = ours.filter((one) => !there?.has(key(one)))
  const onlyThere = theirs.filter((one) => !here?.has(key(one)))
  const changed = ours.filter((one) => !same(one, there?.get(key(one)) ?? one))
  return line(
    title,
    onlyHere.length > 0 && `only the one in use has ${someNames(onlyHere)}`,
    onlyThere.length > 0 && `only the other has ${someNames(onlyThere)}`,
    changed.length > 0 && `they differ on ${someNames(changed)}`,
  )
}

function compareNotes(ours: string, theirs: string) {
  const { from, removed, added } = changedStretch(ours, theirs)
  // With the rest of the words in which they part and meet again.
  const start = /\S*$/.exec(ours.slice(Math.max(0, from - 20), from))?.[0] ?? ''
  const end = /^\S{0,20}/.exec(ours.slice(from + removed.length))?.[0] ?? ''
  const words = (text: string) => quoted((start + text + end).replace(/\s+/g, ' ').trim())
  return line(
    'Notes',
    removed.trim() !== '' && `the one in use has ${words(removed)}`,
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

/** The health that each row of the tracker shows, by the row's name. None if it cannot be drawn. */
async function healthByName(fight: Fight): Promise<Map<string, string>> {
  const tracker = await systemById(fight.system).tracker()
  try {
    const rows = tracker.rows(fight).map((row) => tracker.row(fight, row))
    return new Map(rows.flatMap(({ name, health }) => (health ? [[name, health.text]] : [])))
  } catch {
    return new Map()
  }
}

async function compareFights(ours: Doc<Fight>, theirs: Doc<Fight>): Promise<string[]> {
  const stage = ({ state }: Doc<Fight>) => (state.ended ? 'ended' : `round ${state.round}`)
  const lastLine = ({ past }: Doc<Fight>) => quoted(logLines(past).at(-1)?.text ?? '')
  const [here, there] = [await healthByName(ours.state), await healthByName(theirs.state)]
  const wounds = [...here].flatMap(([name, health]) =>
    contrast(`Health of ${quoted(name)}`, health, there.get(name) ?? health),
  )
  const isShort = wounds.length > 0 && wounds.length <= MOST_NAMES
  return [
    ...contrast('The fight', stage(ours), stage(theirs)),
    ...wounds.slice(0, MOST_NAMES),
    ...(isShort ? [] : compareLists('Combatants', ours.state.units, theirs.state.units)),
    ...contrast('Last in the log', lastLine(ours), lastLine(theirs)),
  ]
}

/** `ours` is the version in use. */
export async function differences(ours: Stored, theirs: Stored): Promise<string[]> {
  if (same(ours.doc.state, theirs.doc.state)) return ['Nothing differs.']
  const lines = [
    ...contrast('Name', quoted(ours.summary.name), quoted(theirs.summary.name)),
    ...(ours.summary.kind === 'campaigns'
      ? compareCampaigns(ours.doc.state as Campaign, theirs.doc.state as Campaign)
      : await compareFights(ours.doc as Doc<Fight>, theirs.doc as Doc<Fight>)),
  ]
  return lines.length > 0 ? lines : ['They differ only in details, such as settings or order.']
}
