/** `simulate --prep`: an encounter from a line of the prep box. */
import { newEncounter } from '@core/campaign/create'
import { distancesIn, rangeText } from '@core/campaign/distances'
import { sheetOfLine } from '@core/campaign/muster'
import { unarmedEnemies } from '@core/campaign/prep'
import { NO_NAME, problemText, readQuickAdd } from '@core/campaign/quick-add'
import type { Campaign, Line } from '@core/campaign/schema'
import { encounterSubject } from '@core/forecast/job'
import { contextFor } from '@core/import/context'
import { Findings } from '@core/import/findings'
import { parseJson } from '@core/import/json'
import { isExport, readParcel, systemOfText } from '@core/import/read-export'
import { Refusal, reply } from '@core/refusal'
import { DEFAULT_SYSTEM, systemById } from '@core/systems/registry'
import { listed } from '@core/words'
import { readTextFile } from '../../read-file'
import { printable } from '../../text/table'

const warn = (text: string) => console.error(printable(text))

async function exportedCampaign(file: string, system: string | undefined): Promise<Campaign> {
  const { text } = await readTextFile(file)
  const json = reply(() => parseJson(text)).value
  if (!isExport(json)) throw new Refusal('This is not a campaign exported from Rangefinder.')
  const own = systemOfText(text)
  if (system !== undefined && systemById(system) !== own)
    throw new Refusal(`This campaign is for ${own.id}, not ${system}.`)
  const findings = new Findings()
  const { campaign } = await readParcel(json, await contextFor(own), findings)
  for (const { message } of findings.problems) warn(message)
  if (campaign.party.length === 0) throw new Refusal('This export has no party to fight with.')
  return campaign
}

async function starterCampaign(system = DEFAULT_SYSTEM.id): Promise<Campaign> {
  return (await systemById(system).reader()).starter('Starter')
}

export async function prepSubject(typed: string, file?: string, system?: string) {
  const campaign = await (file === undefined
    ? starterCampaign(system)
    : exportedCampaign(file, system))
  const catalog = await systemById(campaign.system).catalog()
  const all = readQuickAdd(catalog, campaign, typed)
  const problems = all.flatMap((reading) => ('problem' in reading ? problemText(reading) : []))
  if (all.length === 0) throw new Refusal(NO_NAME)
  if (problems.length > 0) throw new Refusal(problems.map(printable).join('\n'))

  const readings = all.filter((reading) => 'fields' in reading)
  const lines = new Map(readings.map(({ fields }) => [fields.id, fields]))
  const encounter = { ...newEncounter('prep', 'Prep'), lines: [...lines.values()] }
  const unarmed = unarmedEnemies(catalog, campaign, encounter)
  if (unarmed.length > 0) warn(`Unarmed: ${listed(unarmed)}.`)

  // A variant goes by the name of its entry.
  const nameOn = (line: Line) =>
    sheetOfLine(campaign, line.entry ? { ...line, sheet: null } : line)?.name
  const forces = readings.map(({ fields: line, range }) => {
    const vehicle = line.ride && lines.get(line.ride.vehicle)
    return {
      name: nameOn(line),
      count: /^\d+$/.test(line.count) ? Number(line.count) : line.count,
      range: rangeText(distancesIn(catalog, campaign), range).toLowerCase() || null,
      round: (vehicle ?? line).arrives,
      hidden: line.hidden || Boolean(vehicle?.hidden),
      ridesIn: vehicle ? nameOn(vehicle) : null,
    }
  })
  const preview = readings.map(({ description, notes }) =>
    printable(notes.length > 0 ? `${description} (${notes.join('; ')})` : description),
  )
  return { name: 'These forces', forces, preview, ...encounterSubject(campaign, encounter) }
}
