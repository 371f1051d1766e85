/** A system's ready-made content. It is written as stat lines, and read as any import is. */
import { newCampaign, newEncounter, newLine, newMember, newMission } from '../campaign/create'
import type { Campaign, Encounter, Line } from '../campaign/schema'
import type { Named } from '../campaign/shapes'
import type { Game } from '../definition/game'
import { hasSheets } from '../definition/sheets'
import type { RollTable } from '../tables/schema'
import { readSheet, withArmory } from '../text/grammar'
import { strictly } from '../text/problems'
import type { ImportRules } from './reader'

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

const starterId = (name: string) => `starter-${name.toLowerCase().replace(/\W+/g, '-')}`
const statText = ({ stats, carries = [] }: WrittenEntry) => [stats, carries].flat().join('\n')

function toEntry<Sheet extends Named>(
  sheet: Sheet,
  { tags = [], notes = '' }: Partial<WrittenEntry> = {},
) {
  return { id: starterId(sheet.name), tags: [...tags, 'starter'], notes, sheet }
}

function toEncounter({ lines, table, ...rest }: WrittenEncounter): Encounter {
  const id = starterId(rest.name)
  return {
    ...newEncounter(id, rest.name),
    ...(rest as Partial<Encounter>),
    table: table ? starterId(table) : '',
    lines: lines.map((line, index) =>
      newLine(`${id}-${index + 1}`, { ...line, entry: starterId(line.entry) }),
    ),
  }
}

/** A line that is not wholly understood is refused. The game's own weapons head the armory. */
export function starterCampaign(
  game: Game,
  { notation }: Pick<ImportRules, 'notation'>,
  content: Starter,
  title: string,
): Campaign {
  const empty = newCampaign({ system: game.id, newOptions: () => game.newOptions?.() ?? {} }, title)
  const stock = hasSheets(game) ? game.sheets.stock : []
  const armory = (content.armory ?? []).map((written) =>
    toEntry(game.readGear(statText(written), written.name), written),
  )
  const fighter = withArmory(notation(empty).fighter, armory)
  const toFighter = (written: WrittenEntry) =>
    toEntry(strictly(readSheet(fighter, statText(written), written.name)), written)
  return {
    ...empty,
    notes: content.notes,
    party: content.party.map((written) => {
      const entry = toFighter(written)
      const ride = written.drives ? { vehicle: starterId(written.drives), seat: 'driver' } : null
      return { ...newMember(entry.id, entry.sheet), ...entry, ride }
    }),
    roster: content.roster.map(toFighter),
    garage: (content.garage ?? []).map(toFighter),
    armory: [...stock.map((gear) => toEntry({ ...gear })), ...armory],
    tables: (content.tables ?? []).map((table) => ({ id: starterId(table.name), ...table })),
    missions: content.missions.map(({ name, notes, encounters }) => ({
      ...newMission(starterId(name), name),
      notes,
      encounters: encounters.map(toEncounter),
    })),
  }
}
