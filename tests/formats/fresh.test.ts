import { SYSTEMS } from '@core/systems/registry'
import { tempFolder } from '@main/testing/folders'
import { it } from 'vitest'
import { makeFolder } from './make-folder'
import { expectToOpenWhole } from './open-whole'

it.each(SYSTEMS)('a data folder of $name that is saved today opens whole', async (system) => {
  const folder = tempFolder()
  await makeFolder(folder, system)
  await expectToOpenWhole(folder, system)
})
