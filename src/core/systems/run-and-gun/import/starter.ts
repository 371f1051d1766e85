/** The starter content is written as stat lines, and read by the readers that any import uses. */
import content from '@resources/run-and-gun/starter.json'
import missions from '@resources/run-and-gun/starter-mission.json'
import { newCampaign, newEncounter, newLine, newMember, newMission } from '../../../campaign/create'
import type { Entry, Named } from '../../../campaign/schema'
import { Refusal } from '../../../refusal'
import { stored, type Campaign, type Encounter, type Shapes } from '../campaign/schema'
import { newOptions } from '../campaign/talent-book'
import { readItem } from '../sheet/item-line'
import { checkProfile } from '../sheet/profiles'
import { readStatLine, unknownText } from '../sheet/read-stat-line'
import type { Gear, Profile } from '../sheet/schema'
import { readWeapon } from '../sheet/weapon-line'

interface Written {
  name: string
  /** A boss has a line for each section. */
  stats: string | string[]
  /** Names from the armory. */
  carries?: string[]
  tags?: string[]
  notes?: string
  /** The party's vehicle that they drive. */
  drives?: string
}

const idOf = (name: string) => `starter-${name.toLowerCase().replace(/\W+/g, '-')}`

function entryOf<Sheet extends Named>(
  { name, tags = [], notes = '' }: Written,
  sheet: Sheet,
): Entry<Sheet> {
  return { id: idOf(name), tags: [...tags, 'starter'], notes, sheet }
}

function gearOf({ name, stats }: Written): Gear {
  return readItem(name, String(stats)) ?? readWeapon(String(stats), name)
}

function profileOf({ name, stats, carries = [] }: Written): Profile {
  const { profile, unknown } = readStatLine([stats].flat().join('\n'), { name })
  if (unknown[0]) throw new Refusal(unknownText(unknown[0]))
  for (const carried of carries) {
    const written = content.armory.find((gear) => gear.name === carried)
    if (!written || profile.kind === 'boss') throw new Refusal(`${name} cannot carry ${carried}.`)
    const gear = gearOf(written)
    if (gear.kind === 'weapon') profile.weapons.push(gear)
    else profile.items.push(gear)
  }
  checkProfile(profile)
  return profile
}

const fighterOf = (written: Written) => entryOf(written, profileOf(written))

function encounterOf({ name, notes, lines }: (typeof missions)[0]['encounters'][0]): Encounter {
  return {
    ...newEncounter<Shapes>(idOf(name), name),
    notes,
    table: idOf(content.tables[0]?.name ?? ''),
    lines: lines.map(({ entry, ...rest }, index) =>
      newLine<Shapes>(`${idOf(name)}-${index + 1}`, { ...(rest as object), entry: idOf(entry) }),
    ),
  }
}

export function starterCampaign(name: string): Campaign {
  return stored.campaign.parse({
    ...newCampaign<Shapes>({ system: 'run-and-gun', newOptions }, name),
    notes: content.notes,
    party: content.party.map((written: Written) => {
      const entry = fighterOf(written)
      const ride = written.drives ? { vehicle: idOf(written.drives), seat: 'driver' } : null
      return { ...newMember<Shapes>(entry.id, entry.sheet), ...entry, ride }
    }),
    roster: content.roster.map(fighterOf),
    garage: content.garage.map(fighterOf),
    armory: content.armory.map((written) => entryOf(written, gearOf(written))),
    tables: content.tables.map((table) => ({ id: idOf(table.name), ...table })),
    missions: missions.map(({ name, notes, encounters }) => ({
      ...newMission<Shapes>(idOf(name), name),
      notes,
      encounters: encounters.map(encounterOf),
    })),
  })
}
