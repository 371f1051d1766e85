/** Finds entries of the roster and the garage by what a GM types. */
import pluralize from 'pluralize'
import { at } from '../lookup'
import { wordFinder } from '../text/fuzzy'
import type { Campaign, Entry } from './schema'

const LONGEST_QUERY = 60

const lookupKey = (name: string) =>
  name
    .normalize('NFD')
    .replace(/\p{Diacritic}/gu, '')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\p{So}]+/gu, ' ')
    .trim()

export function singular(name: string): string {
  return pluralize.singular(name)
}

export class Lookup {
  private readonly entries: readonly Entry[]
  private readonly keys: string[]
  private readonly byKey = new Map<string, Entry>()

  constructor(entries: readonly Entry[]) {
    this.entries = entries
    this.keys = entries.map(({ sheet }) => lookupKey(sheet.name))
    this.keys.forEach((key, index) => {
      if (key && !this.byKey.has(key)) this.byKey.set(key, at(entries, index))
    })
  }

  /** The entry of just this name, be it typed in the singular or the plural. */
  named(name: string): Entry | undefined {
    const key = lookupKey(name)
    const spellings = [key, singular(key), key.replace(/s$/, ''), pluralize.plural(key)]
    return spellings.map((spelling) => this.byKey.get(spelling)).find(Boolean)
  }

  /** The closest names: those that start so, then those that hold it, then those a slip away. */
  like(text: string, most: number): Entry[] {
    const key = lookupKey(text).slice(0, LONGEST_QUERY)
    if (key === '') return []
    const one = singular(key) || key
    const finders = one.split(' ').map(wordFinder)
    const holdsInOrder = (name: string) => {
      let end: number | undefined = 0
      return finders.every((find) => (end = find(name, end)) !== undefined)
    }
    const found = [...this.keys.keys()].filter((index) => holdsInOrder(at(this.keys, index)))
    const distance = (index: number) => {
      const name = at(this.keys, index)
      const tier = name.startsWith(one)
        ? 0
        : name.includes(` ${one}`)
          ? 1
          : name.includes(one)
            ? 2
            : 3
      return tier * 1000 + name.length
    }
    return found
      .map((index) => ({ index, distance: distance(index) }))
      .sort((a, b) => a.distance - b.distance)
      .slice(0, most)
      .map(({ index }) => at(this.entries, index))
  }
}

const lookups = new WeakMap<readonly Entry[], { garage: readonly Entry[]; lookup: Lookup }>()

export function lookupFor({ roster, garage }: Campaign): Lookup {
  const known = lookups.get(roster)
  if (known?.garage === garage) return known.lookup
  const lookup = new Lookup([...roster, ...garage])
  lookups.set(roster, { garage, lookup })
  return lookup
}
