/** A system's ready-made content. It is written as stat lines, and read as any import is. */
import { newEncounter, newLine, newMember, newMission } from '../campaign/create'
import type { Campaign, Encounter, Line } from '../campaign/schema'
import type { Named, Shapes } from '../campaign/shapes'
import type { RollTable } from '../tables/schema'
import { readSheet, withArmory, type Grammar } from '../text/grammar'
import { strictly } from '../text/problems'

export interface WrittenEntry {
  name: string
  /** A stat line, or one for each of a boss's sections. */
  stats: string | string[]
  /** Names from the armory. */
  carries?: string[]
  /** The name of the party's vehicle that they drive. */
  drives?: string
  tags?: string[]
  notes?: string
}

/** As it is stored, but with names where the stored one has ids. */
type WrittenEncounter = Pick<Encounter, 'name' | 'notes'> &
  Partial<Pick<Encounter, 'grounds' | 'table'>> & {
    conditions?: object
    lines: (Pick<Line, 'entry'> & Partial<Omit<Line, 'sheet'>>)[]
  }

/** `resources/<system>/starter.json`. */
export interface Starter {
  notes: string
  party: WrittenEntry[]
  roster: WrittenEntry[]
  garage?: WrittenEntry[]
  armory?: WrittenEntry[]
  tables?: Omit<RollTable, 'id'>[]
  missions: { name: string; notes: string; encounters: WrittenEncounter[] }[]
}

/** How a system reads its own content. A line that is not wholly understood is refused. */
interface ContentReader<S extends Shapes> {
  fighter: Grammar<S['sheet']>
  readGear(stats: string, name: string): S['gear']
  /** The game's own gear, which heads the armory. */
  stock?: readonly S['gear'][]
}

const starterId = (name: string) => `starter-${name.toLowerCase().replace(/\W+/g, '-')}`
const statText = ({ stats, carries = [] }: WrittenEntry) => [stats, carries].flat().join('\n')

function toEntry<Sheet extends Named>(
  sheet: Sheet,
  { tags = [], notes = '' }: Partial<WrittenEntry> = {},
) {
  return { id: starterId(sheet.name), tags: [...tags, 'starter'], notes, sheet }
}

function toEncounter<S extends Shapes>({ lines, table, ...rest }: WrittenEncounter): Encounter<S> {
  const id = starterId(rest.name)
  return {
    ...newEncounter<S>(id, rest.name),
    ...(rest as Partial<Encounter>),
    table: table ? starterId(table) : '',
    lines: lines.map((line, index) =>
      newLine<S>(`${id}-${index + 1}`, { ...line, entry: starterId(line.entry) }),
    ),
  }
}

export function withStarter<S extends Shapes>(
  empty: Campaign<S>,
  content: Starter,
  read: ContentReader<S>,
): Campaign<S> {
  const armory = (content.armory ?? []).map((written) =>
    toEntry(read.readGear(statText(written), written.name), written),
  )
  const fighter = withArmory(read.fighter, armory)
  const toFighter = (written: WrittenEntry) =>
    toEntry(strictly(readSheet(fighter, statText(written), written.name)), written)
  return {
    ...empty,
    notes: content.notes,
    party: content.party.map((written) => {
      const entry = toFighter(written)
      const ride = written.drives ? { vehicle: starterId(written.drives), seat: 'driver' } : null
      return { ...newMember<S>(entry.id, entry.sheet), ...entry, ride }
    }),
    roster: content.roster.map(toFighter),
    garage: (content.garage ?? []).map(toFighter),
    armory: [...(read.stock ?? []).map((gear) => toEntry({ ...gear })), ...armory],
    tables: (content.tables ?? []).map((table) => ({ id: starterId(table.name), ...table })),
    missions: content.missions.map(({ name, notes, encounters }) => ({
      ...newMission<S>(starterId(name), name),
      notes,
      encounters: encounters.map(toEncounter<S>),
    })),
  }
}
