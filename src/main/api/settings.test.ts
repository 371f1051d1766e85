import { existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { Notices } from '../storage/notices'
import { tempFolder } from '../testing/folders'
import { createSettingsApi } from './settings'
import { SettingsFile } from './settings-file'

function serve(text: string) {
  const folder = join(tempFolder({ 'data/settings.json': text, 'data/lock': '' }), 'data')
  const path = join(folder, 'settings.json')
  const notices = new Notices()
  const api = createSettingsApi(new SettingsFile(folder, notices))
  const headers = { 'content-type': 'application/json' }
  return {
    folder,
    path,
    read: async () => (await api.request('/api/settings')).json(),
    change: (body: unknown) =>
      api.request('/api/settings', { method: 'PATCH', headers, body: JSON.stringify(body) }),
    onDisk: () => JSON.parse(readFileSync(path, 'utf8')),
    said: () => notices.list().map(({ text }) => text),
  }
}

describe('the settings file', () => {
  it('changes only the keys that are sent, in the file as it is now', async () => {
    const { path, read, change, onDisk } = serve('{ "theme": "light" }')
    expect(await read()).toEqual({ theme: 'light' })
    writeFileSync(path, '{ "theme": "contrast", "unknown": [1] }')
    await Promise.all([change({ textSize: 150 }), change({ tour: 2 })])
    expect(onDisk()).toEqual({ theme: 'contrast', unknown: [1], textSize: 150, tour: 2 })
  })

  it('reads a file with a byte order mark', async () => {
    expect(await serve('\uFEFF{ "tour": 1 }').read()).toEqual({ tour: 1 })
  })

  it.each([
    ['empty', ''],
    ['cut off', '{ "theme": "li'],
    ['a list', '[]'],
    ['null', 'null'],
    ['too deep', `{ "a": ${'['.repeat(100_000)}${']'.repeat(100_000)} }`],
    ['too large', `{ "a": "${'x'.repeat(2 ** 20)}" }`],
  ])('leaves a file that is %s alone, and keeps it before it writes', async (_, text) => {
    const { folder, path, read, change, onDisk, said } = serve(text)
    expect(await read()).toEqual({})
    expect(readFileSync(path, 'utf8')).toBe(text)
    expect(said()).toEqual([expect.stringContaining(path)])

    await change({ tour: 1 })
    const [name = ''] = readdirSync(join(folder, 'damaged'))
    expect(readFileSync(join(folder, 'damaged', name), 'utf8')).toBe(text)
    expect(said()[1]).toContain(name)
    expect(onDisk()).toEqual({ tour: 1 })
  })

  it('goes on with the last good settings when the file is damaged under it', async () => {
    const { path, read, change, onDisk } = serve('{ "theme": "light" }')
    await read()
    writeFileSync(path, '{')
    await change({ tour: 1 })
    expect(onDisk()).toEqual({ theme: 'light', tour: 1 })
  })

  it('is reset by deleting the file, but not by a folder that vanishes', async () => {
    const { folder, path, read, change } = serve('{ "theme": "light" }')
    await read()
    renameSync(folder, `${folder}-away`)
    expect(await read()).toEqual({ theme: 'light' })
    expect((await change({ tour: 1 })).status).toBe(507)
    expect(existsSync(folder)).toBe(false)

    renameSync(`${folder}-away`, folder)
    rmSync(path)
    expect(await read()).toEqual({})
  })

  it('refuses what is not an object, and what is too large', async () => {
    const { change, onDisk } = serve('{}')
    expect((await change(['light'])).status).toBe(400)
    expect((await change({ theme: 'x'.repeat(100_000) })).status).toBe(413)
    expect(onDisk()).toEqual({})
  })
})
