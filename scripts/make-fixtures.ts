/** Saves a data folder in the current format for each rule system that has none yet. */
import { FORMAT_VERSION } from '@core/history/doc'
import { SYSTEMS } from '@core/systems/registry'
import { existsSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { makeFolder } from '../tests/formats/make-folder'
import { ROOT } from '../tests/support/root'

for (const system of SYSTEMS) {
  const name = join('tests', 'fixtures', `format-${FORMAT_VERSION}`, system.id)
  const folder = join(ROOT, name)
  // One that is there stands for the files that people already have.
  if (existsSync(folder)) continue
  await makeFolder(folder, system).catch((error: unknown) => {
    rmSync(folder, { recursive: true, force: true })
    throw error
  })
  console.log(`Saved ${name}`)
}
