/** A portrait belongs to a name, so every rule system has them without storing anything itself. */
import { oncePer } from '../memo'
import type { Campaign, Portrait } from './schema'

const lookupKey = (name: string) => name.trim().toLowerCase()
const byName = oncePer(
  (all: readonly Portrait[]) => new Map(all.map((one) => [lookupKey(one.name), one])),
)

/** A squad's row, `Guard ×8` or `Guard 5–8 ×4`, and one of several, `Guard 3`, without their numbers. */
const plainName = (name: string) => name.replace(/(?: \d+(?:–\d+)?)?(?: ×\d+)?$/, '') || name

/** A variant, such as Elite Guard, looks like its entry. */
const GRADE = /^(?:Elite|Weak) /

/** The portrait of that very name, or else the one that all of its kind share. */
export function findPortrait(
  portraits: readonly Portrait[] | undefined,
  name: string,
): Portrait | undefined {
  if (!portraits) return undefined
  const index = byName(portraits)
  return (
    index.get(lookupKey(name)) ??
    index.get(lookupKey(name.replace(/ (?:×\d+|\d+)$/, ''))) ??
    index.get(lookupKey(plainName(name))) ??
    (GRADE.test(name) ? findPortrait(portraits, name.replace(GRADE, '')) : undefined)
  )
}

/** Without an image, it removes the portrait. */
export function setPortrait(draft: Pick<Campaign, 'portraits'>, name: string, image?: string) {
  const others = (draft.portraits ?? []).filter((one) => lookupKey(one.name) !== lookupKey(name))
  draft.portraits = image === undefined ? others : [...others, { name, image }]
}

/** After a rename. The old name keeps it too, since a paused fight or another entry may bear it. */
export function carryPortrait(draft: Pick<Campaign, 'portraits'>, from: string, to: string) {
  const image = findPortrait(draft.portraits, from)?.image
  if (image !== undefined && !findPortrait(draft.portraits, to)) setPortrait(draft, to, image)
}
