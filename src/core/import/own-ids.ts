/** Whatever was copied in a text editor has its original's id, and the two would pass for one. */
import type { Campaign } from '../campaign/schema'
import { quoted } from '../words'
import type { Findings } from './findings'

interface Identified {
  id: string
}

/**
 * Gives each later bearer of an id a new one. Whatever names that id goes on meaning the first.
 * An empty id is replaced too, since a reference that is empty means no one.
 */
function renumber<T extends Identified>(
  all: readonly T[],
  describe: (one: T) => string,
  out: Findings,
  reserved: ReadonlySet<string> = new Set(),
): void {
  const taken = new Set(all.map(({ id }) => id))
  const seen = new Set<string>()
  let number = 1
  for (const one of all) {
    const { id } = one
    if (id === '' || seen.has(id) || reserved.has(id)) {
      const had = id === '' ? 'no id' : 'the same id as another'
      out.doubt(null, `${describe(one)} had ${had}, and now has its own.`)
      while (taken.has(one.id) || reserved.has(one.id)) one.id = `${id}-${++number}`
      taken.add(one.id)
    }
    seen.add(id)
  }
}

/** A filter that passes only the first bearer of each id, and names the rest as left out. */
export function firstBearers<T extends Partial<Identified> & { name: string }>(
  noun: string,
  out: Findings,
): (one: T) => boolean {
  const firsts = new Map<string, T>()
  return (one) => {
    if (one.id === undefined) return true
    const first = firsts.get(one.id)
    if (!first) firsts.set(one.id, one)
    else {
      const why = `it has the same id as an earlier one, ${quoted(first.name)}`
      out.skip(null, `The ${noun} ${quoted(one.name)} was left out: ${why}.`)
    }
    return !first
  }
}

/** Results are filed under the ids of encounters and recaps, so a second of those cannot stay. */
export function giveOwnIds(campaign: Campaign, out: Findings): void {
  const { party, roster, garage, armory, tables, missions } = campaign
  const entries = [...party, ...roster, ...garage, ...armory, ...tables]
  renumber(entries, (entry) => quoted('sheet' in entry ? entry.sheet.name : entry.name), out)
  renumber(missions, ({ name }) => `The mission ${quoted(name)}`, out)
  campaign.recaps = campaign.recaps.filter(firstBearers('recap', out))

  const isFirst = firstBearers('encounter', out)
  // A seat names its vehicle by the id of either a line or a party member.
  const members = new Set(party.map(({ id }) => id))
  for (const mission of missions) {
    mission.encounters = mission.encounters.filter(isFirst)
    for (const { name, lines } of mission.encounters)
      renumber(lines, () => `A line of ${quoted(name)}`, out, members)
  }
  const encounters = missions.flatMap((mission) => mission.encounters)
  renumber(encounters, ({ name }) => `The encounter ${quoted(name)}`, out)
}
