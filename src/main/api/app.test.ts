import { writeFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { asChanges, rename } from '../testing/edits'
import { aFight } from '../testing/fixtures'
import { someSaves } from '../testing/saves'
import { createApi } from './app'
import { HostEvents } from './events'

async function anApi() {
  const saves = await someSaves()
  const events = new HostEvents()
  const call = (path: string, method = 'GET', body?: string) =>
    createApi(saves.storage, events).request(`/api/${path}`, {
      method,
      body,
      headers: { 'content-type': 'application/json' },
    })
  return { saves, events, call }
}

describe('the API', () => {
  it('starts a page with the running fight in one answer', async () => {
    const { saves, call } = await anApi()
    await saves.storage.create({ kind: 'fights', id: 'over' }, aFight({ ended: 'party' }))
    expect(await (await call('start')).json()).toMatchObject({
      running: { doc: { id: 'ambush' } },
    })
    expect(await (await call('campaigns')).json()).toMatchObject([{ id: 'coast', archived: false }])
    expect(await (await call('fights')).json()).toMatchObject([{ id: 'over' }, { id: 'ambush' }])
  })

  it('starts a page even if the running fight cannot be opened', async () => {
    const { saves, call } = await anApi()
    await saves.reopen(() => writeFileSync(saves.fightFile, '{"formatVersion":99}'))
    expect(await (await call('start')).json()).toEqual({ running: null })
    expect(await (await call('fights')).json()).toEqual([])
  })

  it('gives a campaign’s finished fights with their log, and no others', async () => {
    const { saves, call } = await anApi()
    const over = { kind: 'fights', id: 'over' } as const
    await saves.storage.create(over, aFight({ ended: 'party' }))
    const edit = rename('Rout')
    await saves.storage.change(over, { base: 0, changes: asChanges(edit) })
    await saves.storage.create(
      { kind: 'fights', id: 'theirs' },
      aFight({ ended: 'party', campaign: 'other' }),
    )
    expect(await (await call('campaigns/coast/finished')).json()).toEqual([
      {
        id: 'over',
        state: aFight({ ended: 'party', name: 'Rout' }),
        logPages: 0,
        past: [{ lines: edit.step.lines }],
      },
    ])
  })

  const batch = (base: number, name: unknown) =>
    JSON.stringify({ base, changes: asChanges(rename(name)) })

  it.each([
    ['documents/fights/nowhere', undefined, 404, 'no longer there'],
    ['documents/fights/..%2Flock', undefined, 400, 'An id is'],
    ['documents/spells/ambush', undefined, 400, 'kind'],
    ['documents/fights/ambush/log/-1', undefined, 400, 'page'],
    ['documents/fights/ambush/backups/gone/restore', '', 404, 'no longer there'],
    ['documents/fights/ambush/changes', '{"base', 400, 'JSON'],
    ['documents/fights/ambush/changes', '{"base":0}', 400, 'changes'],
    ['documents/fights/ambush/changes', batch(3, 'B'), 409, 'changed elsewhere'],
    ['documents/fights/ambush/changes', batch(0, 7), 422, 'not valid'],
  ])('explains a bad request (%#: %s)', async (path, body, status, message) => {
    const { call } = await anApi()
    const answer = await call(path, body === undefined ? 'GET' : 'POST', body)
    expect([answer.status, await answer.text()]).toEqual([status, expect.stringContaining(message)])
  })

  it('streams a file that was opened before the page, then commands and notices', async () => {
    const { saves, events, call } = await anApi()
    events.send({ type: 'file', name: 'a.rangefinder', text: '{\n}' })
    const { body } = await call('events')
    const reader = body?.pipeThrough(new TextDecoderStream()).getReader()
    events.send({ type: 'menu', command: 'print' })
    saves.storage.notices.post('Look out')
    let heard = ''
    while (!heard.includes('Look out')) heard += (await reader?.read())?.value
    await reader?.cancel()
    const sent = [...heard.matchAll(/^data: (.*)/gm)].map(([, data]) => JSON.parse(data ?? ''))
    expect(sent).toMatchObject([
      { text: '{\n}' },
      { type: 'connected' },
      { notices: [] },
      { command: 'print' },
      { notices: [{ text: 'Look out' }] },
    ])
  })

  it('keeps a notice until it is dismissed', async () => {
    const { saves, call } = await anApi()
    saves.storage.notices.post('Look out')
    const [notice] = await (await call('notices')).json()
    expect(notice.text).toBe('Look out')
    await call(`notices/${notice.id}`, 'DELETE')
    expect(saves.notices()).toEqual([])
  })
})
