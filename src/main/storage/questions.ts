/** What the GM is asked when something else has changed the data folder. */
import { counted, listed, quoted } from '@core/words'
import { basename } from 'node:path'
import { differences } from './differences'
import { digest } from './digest'
import type { Stored } from './format'
import { refKey, NOUN } from './layout'
import { includes, ownVersion } from './lineage'
import { countAbsent } from './long-lists'
import type { Question } from './notices'
import type { Rival } from './rivals'
import { isFromElsewhere } from './summary'
import { when } from './when'

type Action = () => Promise<unknown>

const MOST_LINES = 6

const titled = ({ summary }: Stored) => `${NOUN[summary.kind]} ${quoted(summary.name)}`

function howFound(current: Stored, { version, copy }: Rival): string {
  const isOlder = (one: Stored, other: Stored) => includes(other.lineage, ownVersion(one.lineage))
  if (copy) {
    const age = isOlder(version, current) ? 'an older' : 'a second'
    return `The ${titled(current)} has ${age} version in a copy of its file.`
  }
  return isOlder(current, version)
    ? `The ${titled(current)} has gone back to an older version, and a newer one was saved.`
    : `The ${titled(current)} was changed in two places, such as two laptops or two tabs.`
}

const whereSaved = ({ summary }: Stored) =>
  `${isFromElsewhere(summary) ? 'another' : 'this'} computer`

export async function whichVersion(
  current: Stored,
  rival: Rival,
  actions: { decline: Action; accept: Action; duplicate?: Action },
): Promise<Question> {
  const { ref, version, backup, copy } = rival
  const { summary } = current
  return {
    // More work in the other version is news, even if the GM has put the question off.
    id: digest(refKey(ref), `${backup.writer} ${backup.revision}`),
    text:
      `${howFound(current, rival)} The one in use was saved on ${whereSaved(current)}. The other, ` +
      `from ${whereSaved(version)}, is its backup of ${when(backup.takenAt)}. Both are kept.`,
    details: [
      ...(await differences(current, version)),
      ...(copy ? [`The copy is “${basename(copy)}”.`] : []),
    ],
    campaign: summary.kind === 'fights' ? summary.campaign : summary.id,
    choices: {
      'Keep the one in use': actions.decline,
      'Use the other': actions.accept,
      ...(actions.duplicate && { 'Open the other as a new campaign': actions.duplicate }),
    },
  }
}

/** The versions that are left of a document whose file has gone. The first is the one to bring back. */
export type Missing = [Rival, ...Rival[]]

const whereKept = ({ backup, copy }: Rival) =>
  copy ? `is in “${basename(copy)}”` : `has a backup of ${when(backup.takenAt)}`

/** One question for all of them, since a whole folder may have gone. */
export function whatOfTheMissing(
  missing: readonly Missing[],
  actions: { restore: Action; bin: Action },
): Question {
  const rivals = missing.map(([first]) => first)
  const lines = missing.map(([first, ...others]) =>
    [
      `The ${titled(first.version)} ${whereKept(first)}.`,
      ...others.map((other) => `Another version ${whereKept(other)}.`),
    ].join(' '),
  )
  const more = lines.length - MOST_LINES
  const [only] = rivals.length === 1 ? rivals : []
  const them = only ? 'it' : 'them'
  return {
    id: digest(...missing.flat().map(({ ref, backup }) => refKey(ref) + backup.id)),
    text: only
      ? `The file of the ${titled(only.version)} is gone from the data folder.`
      : `The files of ${rivals.length} campaigns and fights are gone from the data folder.`,
    details: more > 0 ? [...lines.slice(0, MOST_LINES), `And ${more} more.`] : lines,
    choices: { [`Bring ${them} back`]: actions.restore, [`Put ${them} in the bin`]: actions.bin },
  }
}

export function whetherToWait(current: Stored, folder: string, giveUp: Action): Question[] {
  const { recaps, portraits, past } = current.awaited
  const absent = [
    recaps?.length && counted(countAbsent(recaps), 'recap'),
    portraits?.length && counted(countAbsent(portraits), 'portrait'),
    past?.length && `${counted(countAbsent(past), 'older step')} of undo and log`,
  ].filter((words) => typeof words === 'string')
  if (absent.length === 0) return []
  const caution =
    'Until then no fight is carried over. If you stop waiting, the fights of those recaps are ' +
    'listed as not carried over, although the party has their results.'
  return [
    {
      id: digest(refKey(current.summary), ...absent),
      text: `The ${titled(current)} is here without ${listed(absent)}. You can use it as it is.`,
      details: [
        `The rest comes back by itself once a sync or a copy brings the files in ${folder}.`,
        ...(recaps?.length ? [caution] : []),
      ],
      choices: { 'Stop waiting': giveUp },
    },
  ]
}
