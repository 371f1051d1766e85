import { wordFinder } from '@core/text/fuzzy'

/** Longer than any name that someone would type. It bounds the work of a search. */
export const LONGEST_QUERY = 80

/** Text without letter case or accents. */
export function folded(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase()
}

export interface Searchable {
  /** Its name, folded. */
  key: string
  /** Its name and all else that it can be found by, folded. */
  words: string
  /** It comes after all else that matches without a slip. */
  background?: boolean | undefined
}

/**
 * Finds what has every word of a query, in any order and with one slip to a word. Names that
 * start with the query come first, then names that hold it, and the order is otherwise kept.
 */
export function searcher<Item extends Searchable>(items: readonly Item[]) {
  return (query: string): readonly Item[] => {
    const needle = folded(query).trim().slice(0, LONGEST_QUERY)
    if (needle === '') return items
    const terms = needle.match(/[\p{L}\p{N}]+/gu)
    if (!terms) return items.filter(({ words }) => words.includes(needle))

    const finders = terms.map(wordFinder)
    const isExact = ({ words }: Item) => terms.every((term) => words.includes(term))
    const ranks: [Item[], Item[], Item[], Item[]] = [[], [], [], []]
    for (const item of items) {
      if (!finders.every((find) => find(item.words) !== undefined)) continue
      const place = item.key.indexOf(needle)
      ranks[place === 0 ? 0 : place > 0 ? 1 : isExact(item) ? 2 : 3].push(item)
    }
    const exact = ranks[0].concat(ranks[1], ranks[2])
    const last = exact.filter(({ background }) => background)
    return exact.filter(({ background }) => !background).concat(last, ranks[3])
  }
}
