/** Copies of a fight that rules can change in place. */
import type { Fight } from '../game'

type Fields = Record<string, unknown>

/** Rules replace these, and never change them in place. */
const SHARED = new Set(['sheet', 'rules', 'outset'])

/** A spread that only ever sees one shape is several times as quick, so the common ones have their own. */
const copyUnit = (unit: object) => ({ ...unit })
const copyGroup = (group: object) => ({ ...group })
const copyOther = (other: object) => ({ ...other })

/** Works out once where a value has parts of its own, so that each copy visits only those. */
function copierOf(value: unknown, shallow = copyOther): () => unknown {
  if (typeof value !== 'object' || value === null) return () => value
  if (Array.isArray(value)) {
    if (value.length === 0) return () => []
    const members = value.map((member) => copierOf(member, shallow))
    return () => members.map((copy) => copy())
  }
  const parts = Object.entries(value)
    .filter(([key, part]) => typeof part === 'object' && part !== null && !SHARED.has(key))
    .map(([key, part]) => ({
      key,
      copy: copierOf(part, key === 'units' ? copyUnit : key === 'groups' ? copyGroup : copyOther),
    }))
  return () => {
    const whole: Fields = shallow(value)
    for (const { key, copy } of parts) whole[key] = copy()
    return whole
  }
}

export function copiesOf<F extends Fight>(fight: F): () => F {
  // Parsed objects hold all their fields inline, where ones that were built up in steps do not.
  return copierOf(JSON.parse(JSON.stringify(fight))) as () => F
}
