import { describe, expect, it } from 'vitest'
import { FORMAT_VERSION, newDoc } from './doc'
import { latestVersion, migrate, MIGRATIONS, type Migration } from './migrations'
import type { Step } from './schema'

const append = (to: number): Migration => ({
  to,
  name: `append ${to}`,
  run: (state) => (state.seen as number[]).push(to),
})

const step = (text: string): Step => ({
  label: text,
  open: false,
  minor: false,
  reopens: false,
  patches: [],
  inverse: [],
  lines: [{ kind: 'event', text }],
})

const old = () => ({ ...newDoc('a', { seen: [] }), formatVersion: 1 })

describe('migrations', () => {
  it('are numbered without a gap up to the format version', () => {
    expect(MIGRATIONS.map(({ to }) => to)).toEqual(MIGRATIONS.map((_, index) => index + 2))
    expect(latestVersion(MIGRATIONS)).toBe(FORMAT_VERSION)
  })

  it('run in order from the version of the file, on a copy', () => {
    const before = { ...old(), formatVersion: 2 }
    const { doc } = migrate(before, 'fights', [append(2), append(3), append(4)])
    expect(doc).toMatchObject({ formatVersion: 4, state: { seen: [3, 4] }, logPages: 0 })
    expect(before.state.seen).toEqual([])
  })

  it('keep the log and clear undo', () => {
    const before = { ...old(), past: [step('done')], future: [[step('undone')]], logPages: 2 }
    const { doc, page } = migrate(before, 'fights', [append(2)])
    expect(doc).toMatchObject({ past: [], future: [], logPages: 3 })
    expect(page).toEqual([{ kind: 'event', text: 'done' }])
  })

  it('leave a current document as it is', () => {
    const before = { ...old(), past: [step('done')] }
    expect(migrate(before, 'fights', []).doc).toBe(before)
  })

  it('name the one that fails', () => {
    expect(() => migrate({ ...old(), state: {} }, 'fights', [append(2)])).toThrow('append 2')
  })
})
