/** Puts an export's missions into a campaign, which may have them already. */
import { dequal } from 'dequal/lite'
import type { Encounter, Mission, Ride } from '../campaign/schema'
import { groupsByKey } from '../lookup'
import type { Parcel } from './export'
import type { Shelf } from './findings'
import { pairUp } from './matches'
import { CLASH_FATES, joined, type Choices, type Planned, type PlannedMission } from './plan'
import { nameKey } from './shelves'

/** Each of theirs with its namesake among ours. `merge` gives what ours would become. */
function pairByName<T extends { name: string }>(
  theirs: readonly T[],
  ours: readonly T[],
  merge: (read: T, mine: T) => T,
): Map<T, T> {
  const byName = (all: readonly T[]) => groupsByKey(all, ({ name }) => nameKey(name))
  const namesakes = byName(ours)
  const isSame = (mine: T, read: T) => dequal(merge(read, mine), mine)
  return new Map(
    [...byName(theirs)].flatMap(([name, some]) => [
      ...pairUp(some, namesakes.get(name) ?? [], isSame),
    ]),
  )
}

export function planMissions(
  { campaign: from, holds }: Parcel,
  ours: readonly Mission[],
  entries: readonly Planned[],
  choices: Choices,
  newId: () => string,
): PlannedMission[] {
  if (from.missions.length === 0) return []
  const planned = new Map(entries.map((entry) => [entry.source, entry.found]))
  const idOn = (id: string, ...shelves: Shelf[]) => {
    const found = planned.get(id)
    return found && shelves.includes(found.shelf) ? found.id : ''
  }

  /** Its lines point at the entries as they will be stored. Recaps know `mine` by its id. */
  function mergeEncounter(encounter: Encounter, mine?: Encounter): Encounter {
    const lineIds = new Map(
      encounter.lines.map(({ id }, place) => [id, mine?.lines[place]?.id ?? newId()]),
    )
    const mapRide = (ride: Ride | null) => {
      const vehicle = ride && (lineIds.get(ride.vehicle) ?? idOn(ride.vehicle, 'party'))
      return ride && vehicle ? { ...ride, vehicle } : null
    }
    return {
      ...encounter,
      id: mine?.id ?? newId(),
      table: idOn(encounter.table, 'tables'),
      placements: encounter.placements
        .map((one) => ({ ...one, member: idOn(one.member, 'party'), ride: mapRide(one.ride) }))
        .filter(({ member }) => member !== ''),
      lines: encounter.lines.map((line) => {
        const entry = idOn(line.entry, 'roster', 'garage')
        // A line whose entry stays behind brings a copy of its sheet.
        const sheet = line.sheet ?? (entry ? null : (planned.get(line.entry)?.thing ?? null))
        return { ...line, id: lineIds.get(line.id) ?? '', entry, sheet, ride: mapRide(line.ride) }
      }),
    }
  }

  /** `mine` keeps its other encounters, and whether it was completed. */
  function mergeMission(mission: Mission, mine?: Mission): Mission {
    const pairs = pairByName(mission.encounters, mine?.encounters ?? [], mergeEncounter)
    const encounters = mission.encounters.map((one) => mergeEncounter(one, pairs.get(one)))
    if (!mine) return { ...mission, id: newId(), encounters }
    // An exported encounter leaves its mission's notes behind.
    const { notes } = holds === 'campaign' ? mission : mine
    return { ...mine, notes, encounters: joined(mine.encounters, encounters) }
  }

  const pairs = pairByName(from.missions, ours, mergeMission)
  return from.missions.map((read) => {
    const source = `mission ${read.id}`
    const mine = pairs.get(read)
    const mission = mergeMission(read, mine)
    const { leaveOut, onClash = choices.onClash } = choices.each.get(source) ?? {}
    if (dequal(mission, mine)) return { source, mission, fate: 'already here' }
    const fate = leaveOut ? 'left out' : mine ? CLASH_FATES[onClash] : 'new'
    return { source, mine, fate, mission: mine && fate === 'new' ? mergeMission(read) : mission }
  })
}
