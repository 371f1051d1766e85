import { runAndGun } from '..'
import { contextFor } from '../../../import/context'
import { planImport } from '../../../import/merge'
import { USUAL_CHOICES, type Choices } from '../../../import/plan'
import { readImport } from '../../../import/read'
import { toRecords } from '../../../import/records'
import type { Campaign } from '../campaign/schema'

/** What `rangefinder import --json` prints for some text. */
export async function read(text: string) {
  const context = await contextFor(runAndGun)
  const reading = await readImport(text, context)
  return { ...reading, records: toRecords(reading, context) }
}

/** A campaign, or an empty one, after an import. */
export async function imported(text: string, into?: Campaign, choices: Partial<Choices> = {}) {
  const context = await contextFor(runAndGun, into)
  const taken = JSON.stringify(context.campaign).length
  let ids = 0
  const plan = planImport(
    await readImport(text, context),
    context,
    { ...USUAL_CHOICES, ...choices },
    () => `id-${taken}-${ids++}`,
  )
  return { plan, campaign: { ...context.campaign, ...plan.changes } as Campaign }
}
