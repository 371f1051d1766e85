import { contextFor } from '@core/import/context'
import { isTable, type Problem } from '@core/import/findings'
import { planImport } from '@core/import/merge'
import { USUAL_CHOICES } from '@core/import/plan'
import { readImport } from '@core/import/read'
import type { PlainRecord } from '@core/import/reader'
import { toRecords } from '@core/import/records'
import { spanText } from '@core/import/tables'
import { describeUnsaved, readUnsavedWork } from '@core/import/unsaved'
import { Refusal } from '@core/refusal'
import { DEFAULT_SYSTEM, systemById } from '@core/systems/registry'
import { counted } from '@core/words'
import { randomUUID } from 'node:crypto'
import { readTextFile } from './read-file'

/** A file's own words must not steer the terminal. */
const printable = (text: string) => text.replace(/(?!\n)\p{Cc}/gu, ' ')

const problemText = ({ line, message }: Problem) => (line ? `Line ${line}: ${message}` : message)

function recordText(record: PlainRecord): string {
  const lines = isTable(record)
    ? record.rows.map(({ from, to, text }) => `${spanText(from, to).padEnd(7)} ${text}`)
    : (record.text?.split('\n') ?? [])
  const kind = isTable(record) ? `${record.dice} table` : record.kind
  return [`${record.name} (${kind})`, ...lines.filter(Boolean)].join('\n  ')
}

/** An item at a time, since the whole of a large import is longer than a string can be. */
function printJson(lists: Record<string, readonly object[]>) {
  for (const [index, [name, items]] of Object.entries(lists).entries()) {
    console.log(`${index === 0 ? '{' : '],'}"${name}": [`)
    items.forEach((item, at) =>
      console.log(JSON.stringify(item) + (at < items.length - 1 ? ',' : '')),
    )
  }
  console.log(']}')
}

function showUnsaved(lines: string[], json?: boolean) {
  if (json)
    return printJson({
      records: lines.map((text) => ({ kind: 'unsaved work', text })),
      problems: [],
    })
  const advice =
    'This is work that a page could not save. Import it in the app. Nothing was stored.'
  console.log(printable([...lines, '', advice].join('\n')))
}

export async function showImport(file: string, options: { system?: string; json?: boolean }) {
  const system = systemById(options.system ?? DEFAULT_SYSTEM.id)
  const { text, remarks } = await readTextFile(file)
  const unsaved = readUnsavedWork(text)
  if (unsaved) return showUnsaved(describeUnsaved(unsaved), options.json)
  const context = await contextFor(system)
  const reading = await readImport(text, context)
  // An import into an empty campaign finds what only shows among entries, such as circles of tables.
  const plan = planImport(reading, context, USUAL_CHOICES, randomUUID)
  const found = reading.found.filter((_, index) => plan.entries[index]?.fate !== 'left out')
  const records = toRecords({ ...reading, found }, context)
  const { problems } = plan

  if (options.json) printJson({ records, problems })
  const fights = reading.parcel?.fights ?? []
  const isEmpty = records.length + plan.missions.length + fights.length === 0
  if (isEmpty && (!reading.parcel || problems.length > 0)) {
    const causes = problems.slice(0, 20).map(problemText)
    throw new Refusal(printable(['Nothing could be read.', ...causes].join('\n')))
  }
  if (options.json) return
  const missions = plan.missions.map(
    ({ mission: { name, encounters } }) =>
      `${name} (mission of ${counted(encounters.length, 'encounter')})`,
  )
  const total = `${counted(records.length, 'record')}, ${counted(problems.length, 'problem')}. Nothing was stored.`
  const parts = [
    [...records.map(recordText), ...missions, ...fights.map(({ name }) => `${name} (fight)`)],
    [...remarks, ...reading.remarks, ...problems.map(problemText)],
    [total],
  ]
  console.log(printable(parts.flatMap((lines) => lines.join('\n') || []).join('\n\n')))
}
