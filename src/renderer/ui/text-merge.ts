/** Brings together what the GM has typed and a version of the same text that came from elsewhere. */
import { diffArrays, type ChangeObject } from 'diff'

/** Puts `text` in place of the characters from `from` up to `to`. */
interface Splice {
  from: number
  to: number
  text: string
}

const WORDS = /\p{Ideographic}|(?:(?!\p{Ideographic})[\p{L}\p{M}\p{N}])+|[^]/gu
/** A comparison takes the square of this in time. Texts that differ more count as rewritten. */
const MOST_CHANGED_WORDS = 1000

/** All that lies between the start and the end that two texts share, as one change. */
function rewrite(old: string[], now: string[]): Omit<ChangeObject<string[]>, 'count'>[] {
  const most = Math.min(old.length, now.length)
  let [head, tail] = [0, 0]
  while (head < most && old[head] === now[head]) head++
  while (head + tail < most && old.at(-1 - tail) === now.at(-1 - tail)) tail++
  return [
    { value: old.slice(0, head), added: false, removed: false },
    { value: old.slice(head, old.length - tail), added: false, removed: true },
    { value: now.slice(head, now.length - tail), added: true, removed: false },
  ]
}

/** The changes that turn `before` into `after`, word by word and in order. */
function splices(before: string, after: string): Splice[] {
  const [old, now] = [before.match(WORDS) ?? [], after.match(WORDS) ?? []]
  const parts = diffArrays(old, now, { maxEditLength: MOST_CHANGED_WORDS }) ?? rewrite(old, now)

  const found: Splice[] = []
  let at = 0
  for (const { value, added, removed } of parts) {
    const text = value.join('')
    const from = at
    if (!added) at += text.length
    if (!added && !removed) continue
    // Two phrases that share only their spaces are one change, or a merge would shuffle them.
    const last = found.at(-1)
    const between = before.slice(last?.to ?? from, from)
    const put = added ? text : ''
    if (last && /^ *$/.test(between))
      Object.assign(last, { to: at, text: last.text + between + put })
    else found.push({ from, to: at, text: put })
  }
  return found
}

/** The part of `text` from `from` up to `to`, with changes that all lie inside it. */
function spliced(text: string, from: number, to: number, changes: Splice[]): string {
  const pieces = changes.map(
    (change, index) => text.slice(changes[index - 1]?.to ?? from, change.from) + change.text,
  )
  return pieces.join('') + text.slice(changes.at(-1)?.to ?? from, to)
}

function joined(first: string, second: string): string {
  const apart = first === '' || second === '' || /\s$/.test(first) || /^[\s.,;:!?]/.test(second)
  return apart ? first + second : `${first} ${second}`
}

/**
 * A three-way merge: `mine` and `theirs` both started as `base`. Where both changed the same words,
 * notes keep both. In a name or a number, two answers side by side would be neither, so mine wins.
 */
export function mergeText(
  base: string,
  mine: string,
  theirs: string,
  keep: 'both' | 'mine',
): string {
  if (mine === base || mine === theirs) return theirs
  const own = new Set(splices(base, mine))
  const groups: { from: number; to: number; changes: Splice[] }[] = []
  for (const change of [...own, ...splices(base, theirs)].sort((a, b) => a.from - b.from)) {
    const last = groups.at(-1)
    if (last && change.from <= last.to) {
      last.to = Math.max(last.to, change.to)
      last.changes.push(change)
    } else groups.push({ from: change.from, to: change.to, changes: [change] })
  }

  const merged = groups.map(({ from, to, changes }) => {
    const mineHere = changes.filter((change) => own.has(change))
    const theirsHere = changes.filter((change) => !own.has(change))
    const [one, other] = [spliced(base, from, to, mineHere), spliced(base, from, to, theirsHere)]
    if (mineHere.length === 0 || one === other) return { from, to, text: other }
    if (theirsHere.length === 0 || keep === 'mine') return { from, to, text: one }
    // Words added next to a change do not collide with it. At one place, the GM's come last.
    const inOrder = [...theirsHere, ...mineHere].sort((a, b) => a.from - b.from || a.to - b.to)
    const sideBySide = inOrder.every(
      (change, index) => change.from === (inOrder[index - 1]?.to ?? from),
    )
    const texts = sideBySide ? inOrder.map(({ text }) => text) : [other, one]
    return { from, to, text: texts.reduce(joined) }
  })
  return spliced(base, 0, base.length, merged)
}

/** Where a place in `before` is in `after`: next to the same words. */
export function movedCaret(before: string, after: string, caret: number): number {
  let shift = 0
  for (const { from, to, text } of splices(before, after)) {
    if (from >= caret) break
    if (to > caret) return from + shift + text.length
    shift += text.length - (to - from)
  }
  return caret + shift
}

/** The stretches of `after` that are not in `before`. */
export const addedText = (before: string, after: string) =>
  splices(before, after).flatMap(({ text }) => text.trim() || [])

/** Whether `mine` added to `base`, and `theirs` has all of it too. */
export function hasAdditions(base: string, mine: string, theirs: string): boolean {
  const added = addedText(base, mine)
  const count = (text: string, words: string) => text.split(words).length
  return added.length > 0 && added.every((words) => count(theirs, words) > count(base, words))
}
