import { z } from 'zod'
import type { Campaign, Encounter } from '../campaign/schema'
import { allEncounters } from '../campaign/uses'
import type { RuleSystem } from '../definition/system'
import { FORMAT_VERSION, newDoc } from '../history/doc'
import { migrate, type DocumentKind } from '../history/migrations'
import { logLine } from '../history/schema'
import { Refusal } from '../refusal'
import { DEFAULT_SYSTEM, systemById } from '../systems/registry'
import { counted, quoted } from '../words'
import { makeSound } from './campaign-links'
import { contextFor, otherSystem, type Context } from './context'
import { FORMAT, HOLDS, type ExportedFight, type Parcel } from './export'
import { Findings } from './findings'
import { parseJson } from './json'
import { firstBearers } from './own-ids'
import { SHELVES } from './findings'

const stamp = z.object({ format: z.literal(FORMAT), formatVersion: z.unknown().optional() })
const envelope = z.object({
  formatVersion: z.int().positive(),
  holds: z.enum(HOLDS),
  campaign: z.looseObject({ system: z.string() }),
  fights: z.array(z.looseObject({ id: z.string().optional() })).default([]),
})
const history = z.object({ log: z.array(logLine).optional() })
const named = z.union([
  z.object({ name: z.string() }).transform(({ name }) => name),
  z.object({ sheet: z.object({ name: z.string() }) }).transform(({ sheet }) => sheet.name),
  z.object({ recap: z.object({ name: z.string() }) }).transform(({ recap }) => recap.name),
])
const recapIds = z.array(
  z
    .object({ id: z.string() })
    .transform(({ id }): string | null => id)
    .catch(null),
)

const LISTS: readonly PropertyKey[] = [...SHELVES, 'missions', 'recaps', 'reopened', 'refreshes']

export const isExport = (json: unknown) => stamp.safeParse(json).success

const objectIn = (text: string) => (/^\s*\{\s*"/.test(text) ? parseJson(text) : undefined)

function faultText(issue: z.core.$ZodIssue | undefined, skip = 0): string {
  const path = issue?.path.slice(skip).map(String).join('.')
  const message = issue?.message
    .slice(0, 200)
    .replace(/^Invalid input: /, '')
    .replace(/received undefined$/, 'found nothing')
  return path ? `at ${quoted(path)}, ${message}` : `${message}`
}

function readEnvelope(json: unknown): z.infer<typeof envelope> {
  const version = stamp.safeParse(json).data?.formatVersion
  if (typeof version === 'number' && version > FORMAT_VERSION) {
    throw new Refusal(
      `This export is from a newer version of Rangefinder: its format is ${version}, and this version reads up to ${FORMAT_VERSION}. Update Rangefinder to import it.`,
    )
  }
  const { data, error } = envelope.safeParse(json)
  if (!data) throw new Refusal(`This export is damaged: ${faultText(error.issues[0])}.`)
  return data
}

/** The campaign without the entries that storage would not take, each of which is named. */
function salvaged(
  raw: Record<string, unknown>,
  schema: z.ZodType<Campaign>,
  out: Findings,
): Campaign {
  const { data, error } = schema.safeParse(raw)
  if (data) return data
  const bad = new Map<string, z.core.$ZodIssue>()
  for (const issue of error.issues) {
    const [list = '', index] = issue.path
    if (!LISTS.includes(list) || typeof index !== 'number') {
      throw new Refusal(`This export is damaged: ${faultText(issue)}.`)
    }
    bad.set(`${String(list)} ${index}`, issue)
  }
  const kept = Object.entries(raw).map(([list, value]) => {
    if (!Array.isArray(value)) return [list, value]
    const good = value.filter((entry, index) => {
      const issue = bad.get(`${list} ${index}`)
      if (!issue) return true
      const name = named.safeParse(entry).data
      const title = list === 'reopened' ? 'reopened fights' : list
      const what = `Entry ${index + 1} of the ${title}${name ? `, ${quoted(name)},` : ''}`
      out.skip(null, `${what} was left out: ${faultText(issue, 2)}.`)
      return false
    })
    return [list, good]
  })
  return salvaged(Object.fromEntries(kept) as Record<string, unknown>, schema, out)
}

/** The rule system that an export is for. Any other text is taken to be for the default one. */
export function systemOfText(text: string): RuleSystem {
  const json = objectIn(text)
  return isExport(json) ? systemById(readEnvelope(json).campaign.system) : DEFAULT_SYSTEM
}

/** A fight's parts all lean on each other, so one that is unsound is left out whole. */
function readFight(
  state: Record<string, unknown>,
  { id, log }: { id?: string | undefined; log?: unknown },
  index: number,
  { schemas }: Context,
  out: Findings,
): ExportedFight[] {
  const name = named.safeParse(state).data
  const which = `${index + 1}${name ? `, ${quoted(name)},` : ''}`
  const { data: fight, error } = schemas.fight.safeParse(state)
  const fault = fight ? schemas.references(fight) : faultText(error.issues[0])
  if (!fight || fault) {
    out.skip(null, `Fight ${which} was left out: ${fault}.`)
    return []
  }
  const past = history.safeParse({ log })
  if (past.error)
    out.skip(null, `The log of fight ${which} was left out: ${faultText(past.error.issues[0])}.`)
  return [{ ...fight, id, log: past.data?.log }]
}

/**
 * A filter that leaves out a fight whose recap was left out. The party has its results, and without
 * the recap they would be carried over again. A recap with no id may be any ended fight's.
 */
function recapSurvived(sent: unknown, { recaps }: Campaign, out: Findings) {
  const ids = new Set(recapIds.parse(sent))
  const kept = new Set(recaps.map(({ id }) => id))
  return ({ id = '', name, ended }: ExportedFight) => {
    if (kept.has(id) || !(ids.has(id) || (ids.has(null) && ended !== null))) return true
    const why = 'without its recap, its results would count twice'
    out.skip(null, `The fight ${quoted(name)} was left out: ${why}.`)
    return false
  }
}

/** The export with each part in the right shape. What its campaign refers to is yet to be checked. */
function readParts(json: unknown, context: Context, out: Findings): Parcel {
  const { formatVersion, holds, campaign, fights } = readEnvelope(json)
  if (campaign.system !== context.system.id) throw otherSystem(campaign.system, context.system)
  const current = (state: object, kind: DocumentKind) =>
    migrate({ ...newDoc('', state), formatVersion }, kind).doc.state as Record<string, unknown>
  // A fight that is too damaged to upgrade is read as it is, so that it alone is left out.
  const currentFight = (state: Record<string, unknown>) => {
    try {
      return current(state, 'fights')
    } catch {
      return state
    }
  }
  const sound = salvaged(current(campaign, 'campaigns'), context.schemas.campaign, out)
  return {
    holds,
    campaign: sound,
    fights: fights
      .flatMap(({ id, log, ...state }, index) =>
        readFight(currentFight(state), { id, log }, index, context, out),
      )
      .filter(firstBearers('fight', out))
      .filter(recapSurvived(campaign.recaps, sound, out)),
  }
}

export async function readParcel(json: unknown, context: Context, out: Findings): Promise<Parcel> {
  const parcel = readParts(json, context, out)
  makeSound(parcel.campaign, await systemById(context.system.id).catalog(), context.schemas, out)
  return parcel
}

/** An exported encounter, ready for `fightFrom`. Unlike an import, it takes all or nothing. */
export async function readEncounterExport(
  text: string,
): Promise<{ system: RuleSystem; campaign: Campaign; encounter: Encounter }> {
  const json = objectIn(text)
  if (!isExport(json)) throw new Refusal('This is not an encounter exported from Rangefinder.')
  const system = systemById(readEnvelope(json).campaign.system)
  const out = new Findings()
  const context = await contextFor(system)
  const { campaign } = readParts(json, context, out)
  if (out.problems[0]) throw new Refusal(`This export is damaged. ${out.problems[0].message}`)
  const [first, ...others] = allEncounters(campaign)
  if (!first || others.length > 0) {
    const count = first ? counted(others.length + 1, 'encounter') : 'no encounter'
    throw new Refusal(`This export holds ${count}. Export one encounter by itself.`)
  }
  // A seat or a place that leads nowhere is no cause to refuse, since the table passes it over too.
  makeSound(campaign, await system.catalog(), context.schemas, new Findings())
  return { system, campaign, encounter: first.encounter }
}
