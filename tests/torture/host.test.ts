/** The built browser host's guards, met by a request that would change something. */
import { aFight } from '@main/testing/fixtures'
import { once } from 'node:events'
import { request, type IncomingMessage } from 'node:http'
import { expect, it, onTestFinished } from 'vitest'
import { startServer } from '../e2e/support/server'

it('stores nothing for a wrong token, Host or Origin', async () => {
  const app = await startServer()
  onTestFinished(app.stop)
  const { hostname, port, searchParams } = new URL(app.url)
  const authorization = `Bearer ${searchParams.get('token')}`

  /** Unlike `fetch`, this sends the Host header as it is given. */
  async function save(headers: Record<string, string>) {
    const sent = request({
      hostname,
      port,
      path: '/api/documents/fights/ambush',
      method: 'PUT',
      headers: { 'content-type': 'application/json', ...headers },
      agent: false,
    }).end(JSON.stringify({ state: aFight() }))
    const [answer] = (await once(sent, 'response')) as [IncomingMessage]
    return answer.resume().statusCode
  }

  expect(await save({})).toBe(401)
  expect(await save({ authorization: `Bearer ${'0'.repeat(64)}` })).toBe(401)
  expect(await save({ cookie: `rangefinder-${port}=${searchParams.get('token')}` })).toBe(401)
  expect(await save({ authorization, host: 'rebound.invalid' })).toBe(403)
  expect(await save({ authorization, origin: 'https://elsewhere.invalid' })).toBe(403)
  expect(await (await app.fetch('/api/fights')).json()).toEqual([])
  expect(await save({ authorization })).toBe(204)
})
