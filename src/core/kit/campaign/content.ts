/** Starter content and sample fights, which are written as stat lines. */
import { newCampaign, newEncounter, newLine, newMember, newMission } from '../../campaign/create'
import type { Campaign } from '../../campaign/schema'
import type { Force } from '../../definition/spawning'
import { createFight } from '../../fight/spawn'
import type { RollTable } from '../../tables/schema'
import type { Fight, Game, Rules, Unit } from '../game'
import type { Character, Shapes, Sheets } from '../sheet/sheets'
import { readCharacter, readWeapon, strictly } from '../sheet/stat-line'
import { readTerrain } from './terrain'

interface Written {
  name: string
  stats: string
  tags?: string[]
  notes?: string
}

interface Placed {
  name: string
  count?: number
  range?: string
  /** Such as `Water trough, +3 cover`. */
  terrain?: string
  arrives?: number
}

/** `resources/<system>/sample-fight.json`. */
export interface Sample {
  name: string
  party: (Written & Placed)[]
  enemies: (Written & Placed)[]
}

/** `resources/<system>/starter.json`. A line names an entry of the roster. */
export interface Starter {
  notes: string
  party: Written[]
  roster: Written[]
  /** Beside the game's own weapons. */
  armory: Written[]
  tables: Omit<RollTable, 'id'>[]
  missions: {
    name: string
    notes: string
    encounters: {
      name: string
      notes: string
      terrain?: string
      conditions?: Record<string, number>
      lines: Placed[]
    }[]
  }[]
}

const idOf = (list: string, name: string) =>
  `starter-${list}-${name.toLowerCase().replace(/\W+/g, '-')}`

export function characterOf<C extends Character>(sheets: Sheets<C>, { name, stats }: Written): C {
  return strictly(sheets, readCharacter(sheets, stats, name))
}

export function sampleOf<U extends Unit, F extends Fight<U>>(game: Game<U, F>, sample: Sample) {
  const forceOf = (side: Force['side']) => (line: Written & Placed) => {
    const { count, range, arrives, terrain } = line
    return {
      sheet: characterOf(game.sheets, line),
      side,
      count,
      range,
      arrives,
      terrain: terrain ? readTerrain(terrain) : null,
    }
  }
  return (campaign: string, seed: number, rules: Rules = {}): F => {
    const forces = [...sample.party.map(forceOf('party')), ...sample.enemies.map(forceOf('enemy'))]
    return createFight(game, { name: sample.name, campaign, seed, rules, forces })
  }
}

export function starterOf({ id, sheets }: Game, starter: Starter, name: string): Campaign<Shapes> {
  const entry = <Sheet>(list: string, written: Omit<Written, 'stats'>, sheet: Sheet) => ({
    id: idOf(list, written.name),
    tags: [...(written.tags ?? []), 'starter'],
    notes: written.notes ?? '',
    sheet,
  })
  return {
    ...newCampaign<Shapes>({ system: id, newOptions: () => ({}) }, name),
    notes: starter.notes,
    party: starter.party.map((written) => {
      const sheet = characterOf(sheets, written)
      return { ...newMember<Shapes>('', sheet), ...entry('party', written, sheet) }
    }),
    roster: starter.roster.map((written) => entry('roster', written, characterOf(sheets, written))),
    armory: [
      ...sheets.stock.map((weapon) => entry('armory', { name: weapon.name }, { ...weapon })),
      ...starter.armory.map((written) =>
        entry('armory', written, strictly(sheets, readWeapon(sheets, written.stats, written.name))),
      ),
    ],
    tables: starter.tables.map((table) => ({ id: idOf('table', table.name), ...table })),
    missions: starter.missions.map((mission) => ({
      ...newMission<Shapes>(idOf('mission', mission.name), mission.name),
      notes: mission.notes,
      encounters: mission.encounters.map((encounter) => ({
        ...newEncounter<Shapes>(idOf('encounter', encounter.name), encounter.name),
        notes: encounter.notes,
        ...(encounter.conditions && { conditions: encounter.conditions }),
        grounds: encounter.terrain ? [{ group: '', terrain: readTerrain(encounter.terrain) }] : [],
        lines: encounter.lines.map(
          ({ name: entry, count = 1, range = '', arrives = 1, terrain }, index) =>
            newLine<Shapes>(idOf(`line-${index + 1}`, encounter.name), {
              entry: idOf('roster', entry),
              count: String(count),
              range,
              arrives,
              terrain: terrain ? readTerrain(terrain) : null,
            }),
        ),
      })),
    })),
  }
}
