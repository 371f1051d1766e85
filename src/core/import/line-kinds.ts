/** What a rule system tells the reader of stat blocks. */
import type { Reading } from '../definition/vocabulary'
import type { Thing } from './findings'

/** What one line of pasted text is, taken by itself. */
export type LineKind =
  /** A name or a note. It has nothing of the rules in it, so it is kept as it is. */
  | { is: 'prose' }
  /** A name, a note or more of a stat line. `known` is a word of the rules, such as `Veteran`. */
  | { is: 'words'; known: boolean }
  /** A weapon or an item in one line, which may start with its name. */
  | { is: 'gear'; name?: string; read(name?: string): Reading<Thing> }
  /** `keys` are the stats that it gives, and `named` says that it starts with a name. */
  | {
      is: 'stats'
      keys: string[]
      named: boolean
      startsSection: boolean
      /** Gives what it says as a block of its own under a name, without reading it again. */
      alone?(name: string): Reading<Thing>
    }

export interface BlockFormat {
  classify(line: string): LineKind
  /** Reads the stat lines of one block. Without a `name`, they may start with one. */
  read(text: string, name?: string): Reading<Thing>
  /** A gap or a name always starts the next block. Otherwise it takes a stat that is repeated. */
  isCompact?: boolean
}
