import type { Named } from '../campaign/shapes'
import { LIMITS } from '../limits'
import { Refusal } from '../refusal'
import type { RollTable } from '../tables/schema'
import { withCommas } from '../words'

/** The lists of a campaign that an import can add to. */
export const SHELVES = ['party', 'roster', 'garage', 'armory', 'tables'] as const
export type Shelf = (typeof SHELVES)[number]

/** Anything that a campaign keeps: a system's own kinds, or a table. */
export type Thing = Named

export type TableThing = { kind: 'table' } & Omit<RollTable, 'id'>

export const isTable = (thing: Thing): thing is TableThing =>
  'kind' in thing && thing.kind === 'table'

/** A thing that was read, with what the GM wrote about it. */
export interface Found {
  /** Its id in an export, and otherwise its place among what was read. */
  id: string
  line: number | null
  thing: Thing
  notes: string
  tags: string[]
  /** The shelf that the source asks for, where it says. */
  shelf?: Shelf
  /** A party member's points from missions, which only an export has. */
  earned?: number
  /**
   * What the source mentions, so that an update leaves the rest alone: properties of the sheet at
   * any depth, `thing` for all of them, `notes` and `tags`. Without it, the source gives everything.
   */
  stated?: readonly string[]
  /** The source gave it no name, so it is not the entry that happens to have the same one. */
  unnamed?: boolean
}

export interface Problem {
  /** Counted from 1. JSON has no useful lines, so there the message names the place. */
  line: number | null
  message: string
  /** Whether something was left out, rather than read with a doubt. */
  skipped: boolean
}

/** Refuses the whole import, where any other refusal costs only one thing in it. */
class TooMany extends Refusal {}

function checkRoom(list: readonly unknown[], what: string): void {
  if (list.length < LIMITS.importEntries) return
  throw new TooMany(
    `This has more than ${withCommas(LIMITS.importEntries)} ${what}, which is the limit for one import.`,
  )
}

/** What the readers gather as they go. */
export class Findings {
  found: Found[] = []
  problems: Problem[] = []
  /** How the source was taken, where that is no fault of its content: a title row, an encoding. */
  remarks: string[] = []

  add(line: number | null, thing: Thing, more: Partial<Found> = {}): void {
    checkRoom(this.found, 'entries')
    this.found.push({ id: `${this.found.length}`, line, thing, notes: '', tags: [], ...more })
  }

  skip(line: number | null, message: string): void {
    checkRoom(this.problems, 'problems')
    this.problems.push({ line, message, skipped: true })
  }

  /** A doubt loses nothing, so too many of them refuse nothing. */
  doubt(line: number | null, message: string): void {
    const room = LIMITS.importEntries - this.problems.length
    if (room < 0) return
    if (room > 0) this.problems.push({ line, message, skipped: false })
    else this.problems.push({ line, message: 'Further doubts are not listed.', skipped: false })
  }

  /** Reads one thing, so that its refusal costs only that thing. */
  attempt(line: number | null, what: string, read: () => void): void {
    try {
      read()
    } catch (error) {
      if (!(error instanceof Refusal) || error instanceof TooMany) throw error
      this.skip(line, `${what} was left out. ${error.message}`)
    }
  }
}

export function readTags(text: string): string[] {
  return [...new Set(text.split(/[,;]/).map((tag) => tag.trim()))].filter(Boolean)
}
