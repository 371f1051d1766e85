/**
 * The prep box, which reads `three conscripts and two marksmen at long, 1d4 paratroopers round 2`.
 * Its steps are in `box/`: tokens, then parts, then forces, then lines, and where they start.
 */
import { quoted } from '../words'
import { newContext, type Context } from './box/context'
import { draftLines } from './box/drafts'
import { linkForces } from './box/forces'
import { fighterNames } from './box/names'
import { readParts, SOMEONE_NEW } from './box/parts'
import { settle, type Destination, type Start } from './box/settle'
import { tokenise } from './box/tokens'
import type { Catalog } from './catalog'
import { rangeText } from './distances'
import { sheetOfLine } from './muster'
import type { Campaign, Entry, Line } from './schema'
import type { Named } from './shapes'

export { NO_NAME } from './box/forces'

/** Something else that the box could hold. */
export interface Alternative {
  label: string
  text: string
}

export interface SoundReading {
  text: string
  /** The very line that will be stored. */
  fields: Line
  sheet: Named
  /** Such as `8 × Conscript, at Medium, in round 2`. */
  description: string
  /** Where it or its vehicle starts. It is '' on the party's side, and where ranges are mixed. */
  range: string
  /** All that was not taken just as it was typed. */
  notes: string[]
  alternatives: Alternative[]
}

export type Reading = SoundReading | { text: string; problem: string; alternatives: Alternative[] }

const LONGEST_TEXT = 5_000

function describe({ scale }: Context, line: Line, name: string, place?: Partial<Start>): string {
  const { count, arrives } = line
  const range = place?.range ?? line.range
  return [
    count === '1' ? name : `${count} × ${name}`,
    range && `at ${rangeText(scale, range)}`,
    arrives !== 1 && (arrives === 'on call' ? arrives : `in round ${arrives}`),
    line.group && `in group ${place?.group ?? line.group}`,
    line.hidden && 'hidden',
    line.protected ? 'protected' : line.side === 'party' && 'allied',
  ]
    .filter(Boolean)
    .join(', ')
}

/** One reading for each force. The preview shows them, and Enter adds their very lines. */
export function readQuickAdd(
  catalog: Catalog,
  campaign: Campaign,
  typed: string,
  { newId, ...destination }: Destination & { newId?: () => string } = {},
): Reading[] {
  if (typed.length > LONGEST_TEXT)
    return [{ text: '', problem: 'That is too long for this box. Import it.', alternatives: [] }]
  const context = newContext(catalog, campaign, typed)
  const added = draftLines(context, linkForces(context, readParts(context)), destination, newId)
  const sound = added.filter(({ force }) => !force.problem).map(({ line }) => line)
  const { starts, refusal } = settle(context, sound, destination)

  return added.map(({ force, line, sheet, vehicle, notes, fixes }) => {
    const start = starts.get((vehicle ?? line).id)
    const text = typed.slice(force.from, force.to)
    const problem = force.problem?.message ?? starts.get(line.id)?.problem ?? refusal
    const alternatives = (force.problem?.fixes ?? fixes).map((fix) => ({
      label: fix.label,
      text: typed.slice(0, fix.from) + fix.text + typed.slice(fix.to),
    }))
    if (problem !== undefined || !sheet) return { text, problem: problem ?? '', alternatives }

    if (!vehicle && start?.overrules)
      notes.push(
        `as typed, although the rules start it at ${rangeText(context.scale, start.overrules)}`,
      )
    const each = vehicle?.count === '1' ? 'the' : 'each'
    const riding = vehicle && `, in ${each} ${sheetOfLine(campaign, vehicle)?.name ?? 'vehicle'}`
    const description = describe(context, line, sheet.name, vehicle ? {} : start) + (riding ?? '')
    return {
      text,
      fields: line,
      sheet,
      description,
      range: start?.range ?? '',
      notes,
      alternatives,
    }
  })
}

/** A problem with its ways out, for where there are no buttons to offer them. */
export function problemText({ text, problem, alternatives }: Exclude<Reading, SoundReading>) {
  const isNew = alternatives.some(({ label }) => label === SOMEONE_NEW)
  return `${quoted(text)}: ${problem}${isNew ? ' For someone new, put the name in quotes.' : ''}`
}

export interface Completion {
  entry: Entry
  /** All that the box holds once it is taken. */
  text: string
}

/** Names that would finish the force that is being typed. */
export function completionsFor(catalog: Catalog, campaign: Campaign, typed: string): Completion[] {
  if (typed.length > LONGEST_TEXT) return []
  const context = newContext(catalog, campaign, typed)
  const { names } = context
  const part = readParts(context).at(-1)
  const tokens = part ? tokenise(typed.slice(part.from), part.from).slice(-8) : []
  if (tokens.every(({ kind }) => kind !== 'word')) return []

  // The name may start with a word that has a meaning of its own, as Hidden Blade does.
  for (const [start, { from }] of tokens.entries()) {
    const rest = tokens.slice(start)
    if (from > (part?.name?.from ?? Infinity)) break
    if (typed.endsWith(' ') && names.named(rest).length > 0) break
    const found = names.completing(rest, 6)
    if (found.length > 0)
      return found.map((entry) => ({
        entry,
        text: `${typed.slice(0, from)}${names.textFor(entry)} `,
      }))
  }
  return []
}

/** The box's text with one more of an entry: a higher count if it ends in that entry already. */
export function withOneMore(campaign: Campaign, typed: string, entry: Entry): string {
  const name = fighterNames(campaign).textFor(entry)
  const text = typed.trimEnd()
  const last = text.endsWith(name) && /(^|, )(?:(\d+) )?$/.exec(text.slice(0, -name.length))
  if (last) return `${text.slice(0, last.index)}${last[1]}${Number(last[2] ?? 1) + 1} ${name} `
  // Text that ends in a count or a joiner is waiting for this name.
  const isWaiting = /(?:^|[,;:.&+]|\b(?:and|plus|with|then|by|in))\s*(?:\d*d?\d+|an?)?$/i.test(text)
  return `${text}${isWaiting ? ' ' : ', '}${name} `.trimStart()
}
