/** Folders as released versions saved them. If one fails, write a migration: never remake it. */
import { FORMAT_VERSION } from '@core/history/doc'
import { SYSTEMS, systemById } from '@core/systems/registry'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { ROOT } from '../support/root'
import { expectToOpenWhole } from './open-whole'

const folderOf = (version: number) => join(ROOT, 'tests', 'fixtures', `format-${version}`)
const VERSIONS = Array.from({ length: FORMAT_VERSION }, (_, index) => index + 1)

it('keeps a folder of each rule system in the current format (npm run fixtures)', () => {
  expect(readdirSync(folderOf(FORMAT_VERSION)).sort()).toEqual(SYSTEMS.map(({ id }) => id).sort())
})

describe.each(VERSIONS)('a data folder of format %i', (version) => {
  it.each(readdirSync(folderOf(version)))('opens whole: %s', (id) =>
    expectToOpenWhole(join(folderOf(version), id), systemById(id)),
  )
})
