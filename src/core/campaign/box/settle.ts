/** Lays new lines out as the fight will, so that the preview gives the ranges that they will have. */
import type { Fight } from '../../fight/schema'
import { reply } from '../../refusal'
import { quoted } from '../../words'
import type { Deployment } from '../catalog'
import { newEncounter } from '../create'
import { rangeText } from '../distances'
import { buildLineup } from '../muster'
import type { Encounter, Line } from '../schema'
import type { Context } from './context'

/** What the new lines join. With neither, they make a new encounter. */
export interface Destination {
  encounter?: Encounter | undefined
  fight?: Fight
}

/** Where a line starts, with '' for a range that differs between the party's groups. */
export interface Start {
  range: string
  group: string
  /** Its typed range is not the one that the rules would give it. */
  overrules?: string
  problem?: string
}

type Column = Deployment['columns'][number]

const commonRange = ({ ranges: [first = '', ...rest] }: Column) =>
  rest.every((range) => range === first) ? first : ''

function layOut({ catalog, campaign }: Context, lines: Line[], destination: Destination) {
  const { encounter = newEncounter('', ''), fight } = destination
  // Only these can bear on where the new lines stand, and an encounter may have thousands.
  const groups = new Set(lines.map(({ group }) => group.toLowerCase()))
  const vehicles = new Set(lines.map(({ ride }) => ride?.vehicle))
  const others = encounter.lines.filter(
    ({ id, side, group }) =>
      side === 'party' || vehicles.has(id) || (group !== '' && groups.has(group.toLowerCase())),
  )
  const lineup = buildLineup(campaign, { ...encounter, lines: [...others, ...lines] })
  const { rows, columns } = catalog.field(
    campaign,
    fight ? { ...lineup, party: [] } : lineup,
    fight,
  )
  return { rows, columns: new Map(columns.flatMap((one) => one.lines.map((id) => [id, one]))) }
}

/**
 * Gives each enemy line's start by its id. A typed range is kept against the rules' own, as the
 * range grid's would be, by adding to the line's `ranges`.
 */
export function settle(context: Context, lines: Line[], destination: Destination) {
  const starts = new Map<string, Start>()
  const { value: field, refusal } = reply(() => layOut(context, lines, destination))
  if (!field) return { starts, refusal }

  const isNew = new Set(lines.map(({ id }) => id))
  const typed = new Map<Column, string>()
  for (const line of lines) {
    const column = field.columns.get(line.id)
    if (!column) continue
    const start: Start = { range: commonRange(column), group: column.name }
    starts.set(line.id, start)
    if (line.range === '' || field.rows.length === 0) continue

    const isPlaced = !isNew.has(column.lines[0] ?? '')
    const settled = typed.get(column) ?? (isPlaced ? start.range : line.range)
    typed.set(column, settled)
    if (!context.isSameRange(settled, line.range)) {
      const range = rangeText(context.scale, settled) || 'other ranges'
      start.problem = `The group ${quoted(column.name)} is at ${range}. Give this line that range, or another group.`
    } else if (!context.isSameRange(start.range, line.range)) {
      line.ranges = field.rows.map((group) => ({ group, range: line.range }))
      if (column.lines[0] === line.id) start.overrules = start.range
    }
  }
  for (const line of lines) {
    const [start, column] = [starts.get(line.id), field.columns.get(line.id)]
    if (start && column) start.range = typed.get(column) ?? (start.range || line.range)
  }
  return { starts }
}
