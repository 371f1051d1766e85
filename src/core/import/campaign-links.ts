/** Makes an exported campaign hold together, by leaving out as little as will do. */
import type { Catalog } from '../campaign/catalog'
import { sheetOfLine } from '../campaign/muster'
import type { Campaign, Encounter, Ride } from '../campaign/schema'
import type { Named } from '../campaign/shapes'
import { allEncounters } from '../campaign/uses'
import type { Schemas } from '../definition/system'
import { oneOfEachCircle } from '../fight/links'
import { LIMITS } from '../limits'
import { cutEndlessLinks } from '../tables/cut-links'
import { quoted } from '../words'
import type { Findings } from './findings'
import { giveOwnIds } from './own-ids'

/** Anyone who can have a seat or be a vehicle. A line whose entry is gone has no sheet. */
interface Body {
  sheet: Named | undefined
  /** The member, line or placement that stores the seat. */
  holder: { ride: Ride | null }
  /** Who it is, for a message. */
  who: string
}

interface Checking {
  campaign: Campaign
  catalog: Catalog
  out: Findings
}

function checkSeats(
  riders: readonly Body[],
  find: (id: string) => Body | undefined,
  { catalog, out }: Checking,
): void {
  const vehicleFor = ({ holder }: Body) => (holder.ride ? find(holder.ride.vehicle) : undefined)
  const unseat = ({ holder, who }: Body, why: string) => {
    holder.ride = null
    out.skip(null, `The seat of ${who} was left out: ${why}.`)
  }
  for (const rider of oneOfEachCircle(riders, vehicleFor))
    unseat(rider, 'it would be inside itself')
  for (const rider of riders.filter(({ holder }) => holder.ride)) {
    const vehicle = vehicleFor(rider)
    if (!vehicle) unseat(rider, 'its vehicle is not there')
    else if (vehicle.sheet && catalog.seats(vehicle.sheet).length === 0)
      unseat(rider, `${quoted(vehicle.sheet.name)} is no vehicle`)
  }
}

function checkEncounter(encounter: Encounter, party: ReadonlyMap<string, Body>, into: Checking) {
  const { campaign, out } = into
  const where = quoted(encounter.name)
  const lines = new Map(
    encounter.lines.map((line, index): [string, Body] => {
      const sheet = sheetOfLine(campaign, line)
      const who = `line ${index + 1} of ${where}`
      // The line stays, since the encounter's own screen shows it and can remove it.
      if (!sheet)
        out.doubt(null, `The entry for ${who} is missing. Remove the line before playing.`)
      return [line.id, { sheet, holder: line, who }]
    }),
  )
  const placed = new Map<string, Body>()
  encounter.placements = encounter.placements.filter((placement) => {
    const member = party.get(placement.member)
    if (member && !placed.has(placement.member)) {
      placed.set(placement.member, {
        ...member,
        holder: placement,
        who: `${member.who} in ${where}`,
      })
      return true
    }
    const whose = member
      ? `A second place for ${member.who}`
      : 'A place for someone not in the party'
    out.skip(null, `${whose} was left out of ${where}.`)
    return false
  })
  checkSeats([...lines.values(), ...placed.values()], (id) => lines.get(id) ?? party.get(id), into)
}

function checkTables({ campaign, out }: Checking): void {
  for (const { from, to, why } of cutEndlessLinks(campaign.tables)) {
    const cause =
      why === 'circle'
        ? 'it would go round in a circle'
        : `tables roll on tables at most ${LIMITS.tableDepth} deep`
    out.skip(null, `The roll on ${quoted(to.name)} was left out of ${quoted(from.name)}: ${cause}.`)
  }
  const known = new Set(['', ...campaign.tables.map(({ id }) => id)])
  for (const { encounter } of allEncounters(campaign)) {
    if (!known.has(encounter.table))
      out.doubt(
        null,
        `The table for ${quoted(encounter.name)} is missing, so it uses the usual one.`,
      )
  }
}

/** Such a sheet stays, since its builder is the place to mend it. */
function checkSheets({ campaign, out }: Checking, { sheetFault }: Schemas): void {
  const lines = allEncounters(campaign).flatMap(({ encounter }) => encounter.lines)
  for (const { sheet } of [...campaign.party, ...campaign.roster, ...campaign.garage, ...lines]) {
    const fault = sheet && sheetFault?.(sheet)
    if (fault) out.doubt(null, fault)
  }
}

/**
 * Changes the campaign in place. What a deletion leaves behind in ordinary use is no fault: a
 * recap or a fight may name an encounter or a member that is gone, and a row a table that is.
 */
export function makeSound(campaign: Campaign, catalog: Catalog, schemas: Schemas, out: Findings) {
  const checking = { campaign, catalog, out }
  giveOwnIds(campaign, out)
  const party = new Map(
    campaign.party.map((holder): [string, Body] => {
      const { id, sheet } = holder
      return [id, { sheet, holder, who: quoted(sheet.name) }]
    }),
  )
  checkSeats([...party.values()], (id) => party.get(id), checking)
  for (const { encounter } of allEncounters(campaign)) checkEncounter(encounter, party, checking)
  checkTables(checking)
  checkSheets(checking, schemas)
}
