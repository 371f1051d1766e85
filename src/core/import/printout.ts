/** What goes on paper, worked out as data. */
import type { Catalog } from '../campaign/catalog'
import { conditionIn } from '../campaign/conditions'
import { distancesIn, rangeText } from '../campaign/distances'
import { figuresInLineup, usualFigures, type SheetFigures } from '../campaign/figures'
import { buildLineup } from '../campaign/muster'
import type { Campaign, Encounter, Line, Ride, Terrain } from '../campaign/schema'
import type { Named } from '../campaign/shapes'
import { findEncounter } from '../campaign/uses'
import { standing } from '../campaign/wear'
import { bounds, readRoll } from '../dice/notation'
import type { RollTable } from '../tables/schema'
import { LINK } from '../tables/tables'
import { isTable, type Found } from './findings'
import type { Card, Reader } from './reader'
import { spanText } from './tables'

export interface Printed extends Card {
  notes: string
}

export type Printable = Pick<Found, 'thing' | 'notes'> & { id?: string | undefined }

interface Press {
  catalog: Catalog
  reader: Reader
}

export type EncounterSheet = ReturnType<typeof encounterSheet>
export type EncounterRow = EncounterSheet['enemies'][number]

function tableCard({ name, dice, rows }: Omit<RollTable, 'id'>): Card {
  const lines = rows.map(({ from, to, text }) => ({
    name: spanText(from, to),
    text: text.replace(LINK, '$1'),
  }))
  const lists = [{ title: '', rows: lines }]
  return { title: name, subtitle: `Roll ${dice}`, stats: [], tracks: [], lists, parts: [] }
}

/** A fighter's card, with its final figures and a row of boxes for each gauge. */
function fighterCard(
  { catalog, reader }: Press,
  campaign: Campaign,
  sheet: Named,
  all: SheetFigures,
) {
  const gauges = catalog.carry.gauges(campaign, sheet).filter(({ max }) => max > 0)
  function completed(card: Card, section: number): Card {
    const figures = all[section] ?? []
    const health = figures.find(({ kind }) => kind === 'health')
    const tracks = gauges
      .filter((gauge) => (gauge.section ?? 0) === section)
      .map(({ label, max }, index) =>
        index === 0 && health ? { label: health.label, max: health.value } : { label, max },
      )
    const own = card.stats.filter(({ label }) => !figures.some((one) => one.label === label))
    const final = figures.map(({ label, value }) => ({ label, value: String(value) }))
    return { ...card, stats: [...own, ...final], tracks }
  }
  const card = reader.card(sheet, campaign)
  return card.parts.length > 0 ? { ...card, parts: card.parts.map(completed) } : completed(card, 0)
}

/** `id` is the entry's, by which a party member's vehicle gets its usual crew. */
export function printed(
  { thing, notes, id }: Printable,
  press: Press,
  campaign: Campaign,
): Printed {
  const { catalog, reader } = press
  if (isTable(thing)) return { ...tableCard(thing), notes }
  if (reader.shelfOf(thing) === 'armory') return { ...reader.card(thing, campaign), notes }
  const figures = usualFigures(catalog, campaign, thing, id)
  return { ...fighterCard(press, campaign, thing, figures), notes }
}

const terrainText = (terrain: Terrain | null | undefined) =>
  terrain && `${terrain.name || 'Terrain'} (cover ${terrain.cover})`

const arrivalText = ({ arrives }: Line) =>
  arrives === 'on call' ? 'Arrives on call' : arrives > 1 && `Arrives in round ${arrives}`

const present = (words: (string | false | null | undefined)[]) =>
  words.flatMap((word) => word || [])

export function encounterSheet(
  campaign: Campaign,
  encounter: Encounter,
  catalog: Catalog,
  reader: Reader,
) {
  const lineup = buildLineup(campaign, encounter)
  const press = { catalog, reader }
  const cardFor = (id: string, sheet: Named) =>
    fighterCard(press, campaign, sheet, figuresInLineup(catalog, campaign, lineup, id))
  const distance = (range: string) => rangeText(distancesIn(catalog, campaign), range)
  const conditions = (catalog.conditions?.(campaign.rules) ?? [])
    .filter((condition) => conditionIn(encounter, condition) > 0)
    .map((condition) => `${condition.label}: ${conditionIn(encounter, condition)}`)
  const names = new Map([
    ...lineup.lines.map(({ line, sheet }) => [line.id, sheet.name] as const),
    ...campaign.party.map(({ id, sheet }) => [id, sheet.name] as const),
  ])
  const notes = new Map([...campaign.roster, ...campaign.garage].map((one) => [one.id, one.notes]))
  const rideText = (ride: Ride | null) => ride && `In ${names.get(ride.vehicle)} (${ride.seat})`

  const riders = [...lineup.party, ...lineup.lines.map(({ line }) => line)]
  const crewed = new Set(riders.map(({ ride }) => ride?.vehicle))
  const crewText = (id: string) => crewed.has(id) && 'Crewed: use the crew’s skills'

  const linesOn = (side: Line['side']) =>
    lineup.lines
      .filter(({ line }) => line.side === side)
      .map(({ line, sheet }) => ({
        card: cardFor(line.id, sheet),
        /** As it was prepared, such as `8` or `1d4`. */
        count: line.count,
        /** The most that there can be, each of which gets a box. */
        copies: bounds(readRoll(line.count)).max,
        notes: notes.get(line.entry) ?? '',
        remarks: present([
          distance(line.range),
          line.group,
          terrainText(line.terrain),
          arrivalText(line),
          line.hidden && 'Hidden',
          line.protected && 'Protected',
          rideText(line.ride),
          crewText(line.id),
        ]),
      }))

  const members = lineup.party.map(({ member, group, ride }) => {
    const { state, gauges } = standing(catalog, campaign, member)
    const spent = gauges.filter(({ value, max }) => value !== max)
    return {
      card: cardFor(member.id, member.sheet),
      count: '1',
      copies: 1,
      notes: '',
      remarks: present([
        state,
        ...spent.map(({ label, value, max }) => `${label} ${value} of ${max}`),
        group,
        terrainText(encounter.grounds.find((ground) => ground.group === group)?.terrain),
        rideText(ride),
        crewText(member.id),
      ]),
    }
  })

  const { rows, columns } = catalog.field(campaign, lineup)
  const table =
    campaign.tables.find(({ id }) => id === encounter.table) ??
    campaign.tables.find(({ use }) => use === catalog.tableUses.pickUp)
  return {
    name: encounter.name,
    mission: findEncounter(campaign, encounter.id)?.mission.name ?? '',
    notes: present([encounter.notes, ...conditions]).join('\n\n'),
    enemies: linesOn('enemy'),
    party: [...members, ...linesOn('party')],
    field: { rows, columns: columns.map((one) => ({ ...one, ranges: one.ranges.map(distance) })) },
    table: table && tableCard(table),
  }
}
