/** Import and export in core, against the library call that each cannot do without. */
import { contextFor } from '@core/import/context'
import { decode } from '@core/import/decode'
import { campaignParcel, exportText } from '@core/import/export'
import { planImport } from '@core/import/merge'
import { USUAL_CHOICES } from '@core/import/plan'
import { readImport } from '@core/import/read'
import { rosterCsv } from '@core/import/roster-csv'
import { listContents } from '@core/import/shelves'
import { at } from '@core/lookup'
import { DEFAULT_SYSTEM } from '@core/systems/registry'
import { randomUUID } from 'node:crypto'
import Papa from 'papaparse'

const SIZES = [100, 1_000, 10_000]
const RUNS = 3

/** Processor time, since other work on the machine slows long runs more than short ones. */
async function time(work: () => unknown): Promise<number> {
  await work()
  const times = []
  for (let run = 0; run < RUNS; run++) {
    const start = process.cpuUsage()
    await work()
    const { user, system } = process.cpuUsage(start)
    times.push((user + system) / 1000)
  }
  return at(
    times.toSorted((a, b) => a - b),
    RUNS >> 1,
  )
}

export default async function () {
  const context = await contextFor(DEFAULT_SYSTEM)
  const starter = await context.reader.starter('Bench')
  const results = new Map<string, { ms: number; floor: number }[]>()

  for (const size of SIZES) {
    const roster = Array.from({ length: size }, (_, index) => {
      const entry = at(starter.roster, index % starter.roster.length)
      return {
        ...entry,
        id: `${index}`,
        sheet: { ...entry.sheet, name: `${entry.sheet.name} ${index}` },
      }
    })
    const campaign = { ...context.campaign, roster }
    const json = exportText(campaignParcel(campaign))
    const csv = rosterCsv(listContents(campaign), context)
    const cells = Papa.parse<string[]>(csv).data
    const blocks = roster
      .map(({ sheet }) => `${sheet.name}\n${context.reader.record(sheet, campaign).text}`)
      .join('\n\n')

    const importing = (text: string) => {
      const bytes = new TextEncoder().encode(text)
      return async () => {
        const reading = await readImport(decode(bytes).text, context)
        const plan = planImport(reading, context, USUAL_CHOICES, randomUUID)
        if (plan.changes.roster?.length !== size || plan.problems.length > 0) {
          throw new Error(`The import went wrong: ${plan.problems[0]?.message}`)
        }
      }
    }
    const importingAgain = async () => {
      const reading = await readImport(csv, context)
      const { changes } = planImport(reading, { ...context, campaign }, USUAL_CHOICES, randomUUID)
      if (changes.roster) throw new Error('The same file changed the roster')
    }
    const works: [string, () => unknown, () => unknown][] = [
      ['Export JSON', () => exportText(campaignParcel(campaign)), () => JSON.stringify(campaign)],
      ['Export CSV', () => rosterCsv(listContents(campaign), context), () => Papa.unparse(cells)],
      ['Import JSON', importing(json), () => JSON.parse(json)],
      ['Import CSV', importing(csv), () => Papa.parse(csv)],
      ['Import CSV again', importingAgain, () => Papa.parse(csv)],
      ['Import stat blocks', importing(blocks), () => blocks.split(/[,\n]/)],
    ]
    for (const [name, work, floor] of works) {
      results.set(name, [
        ...(results.get(name) ?? []),
        { ms: await time(work), floor: await time(floor) },
      ])
    }
  }

  console.log(
    'Import and export, in ms of processor time, with the floor in brackets. Target: growth of about 10× or less.',
  )
  console.table(
    [...results].map(([work, figures]) => ({
      work,
      ...Object.fromEntries(
        figures.map(({ ms, floor }, index) => [
          `${SIZES[index]} entries`,
          `${ms.toFixed(1)} (${floor.toFixed(1)})`,
        ]),
      ),
      'last growth': `${(at(figures, 2).ms / at(figures, 1).ms).toFixed(1)}×`,
    })),
  )
}
