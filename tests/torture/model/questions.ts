/** Reads storage's questions as a GM does: by their words. */
import type { StorageNotice } from '@main/api/contract'
import type { Ref } from '@main/storage/layout'
import { join } from 'node:path'
import { backupFor, bytesAt, fileFor } from './disk'
import type { Laptop } from './laptop'
import type { World } from './world'

export const QUESTIONS = {
  'changed in two places': /was changed in two places/,
  'gone back': /has gone back to an older version/,
  'a second file': /in a copy of its file/,
  'a file is gone': /gone from the data folder/,
  'parts are missing': /is here without/,
}

export const isAbout = (ref: Ref, words: string) =>
  words.includes(ref.kind === 'campaigns' ? 'campaign “Coast”' : `fight “${ref.id}`)

export const kindOfQuestion = ({ text }: StorageNotice) =>
  Object.entries(QUESTIONS).find(([, words]) => words.test(text))?.[0]

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'medium' })

/** The states in those of a document's backups and copies that the notices name. */
export async function named(world: World, laptop: Laptop, ref: Ref, ...notices: StorageNotice[]) {
  const lines = notices.flatMap(({ text, details = [] }) => [text, ...details])
  const about = lines.filter((line) => isAbout(ref, line)).join('\n')
  // A long list of missing files is cut short, though the question is about them all.
  const isUnlisted =
    lines.some((line) => /^And \d+ more/.test(line)) && !bytesAt(join(laptop.folder, fileFor(ref)))
  if (!about && !isUnlisted) return []
  const backups = (await laptop.backups(ref))
    .filter(({ takenAt }) => isUnlisted || about.includes(`backup of ${WHEN.format(takenAt)}`))
    .map(({ id }) => backupFor(ref, id))
  const copies = [...about.matchAll(/is in “(.*?)”/g)].map(([, name]) => `${ref.kind}/${name}`)
  return [...backups, ...copies].map((path) => world.stateAt(laptop, ref, path))
}
