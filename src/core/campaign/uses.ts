import { linkedTables, namedIn } from '../tables/tables'
import { quoted } from '../words'
import type { Campaign, Encounter, Mission } from './schema'
import type { Shapes } from './shapes'

export interface Use {
  /** The id of what is used. */
  id: string
  /** Such as `the encounter “Ambush” in “Cinder Pass”`. */
  where: string
}

export function allEncounters<S extends Shapes>(
  campaign: Campaign<S>,
): { mission: Mission<S>; encounter: Encounter<S> }[] {
  return campaign.missions.flatMap((mission) =>
    mission.encounters.map((encounter) => ({ mission, encounter })),
  )
}

export function findEncounter<S extends Shapes>(campaign: Campaign<S>, id: string) {
  return allEncounters(campaign).find(({ encounter }) => encounter.id === id)
}

/** Where any of these entries, party members or tables is used. */
export function findUses(campaign: Campaign, ids: Iterable<string>): Use[] {
  const wanted = new Set(ids)
  const uses: Use[] = []
  const note = (used: (string | undefined)[], where: string) => {
    for (const id of new Set(used)) if (id && wanted.has(id)) uses.push({ id, where })
  }
  for (const { mission, encounter } of allEncounters(campaign)) {
    note(
      [encounter.table, ...encounter.lines.flatMap((line) => [line.entry, line.ride?.vehicle])],
      `the encounter ${quoted(encounter.name)} in ${quoted(mission.name)}`,
    )
  }
  for (const { ride, sheet } of campaign.party)
    note([ride?.vehicle], `the seat of ${quoted(sheet.name)}`)
  const gear = campaign.armory.some(({ id }) => wanted.has(id))
    ? campaign.armory.map(({ id, sheet }) => ({ id, name: sheet.name }))
    : []
  for (const table of campaign.tables.filter(({ id }) => !wanted.has(id))) {
    const named = table.rows.flatMap(({ text }) => [
      namedIn(text, gear)?.id,
      ...linkedTables(text, campaign.tables).map(({ id }) => id),
    ])
    note(named, `the table ${quoted(table.name)}`)
  }
  return uses
}

/**
 * Deletes entries, party members or tables from a draft. An encounter that used an entry keeps a
 * copy of its sheet, so that nothing prepared is lost.
 */
export function deleteEntries(draft: Campaign, ids: Iterable<string>): void {
  const gone = new Set(ids)
  const sheets = new Map<string, Shapes['sheet']>()
  const without = <T extends { id: string }>(list: T[]) => list.filter(({ id }) => !gone.has(id))
  for (const { id, sheet } of [...draft.roster, ...draft.garage])
    if (gone.has(id)) sheets.set(id, sheet)

  for (const { encounter } of allEncounters(draft)) {
    if (gone.has(encounter.table)) encounter.table = ''
    encounter.placements = encounter.placements.filter(({ member }) => !gone.has(member))
    for (const line of encounter.lines) {
      const sheet = sheets.get(line.entry)
      if (sheet) Object.assign(line, { entry: '', sheet: line.sheet ?? sheet })
      if (line.ride && gone.has(line.ride.vehicle)) line.ride = null
    }
  }
  for (const member of draft.party)
    if (member.ride && gone.has(member.ride.vehicle)) member.ride = null
  draft.party = without(draft.party)
  draft.roster = without(draft.roster)
  draft.armory = without(draft.armory)
  draft.garage = without(draft.garage)
  draft.tables = without(draft.tables)
}
