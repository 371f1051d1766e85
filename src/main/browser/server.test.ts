import { once } from 'node:events'
import { statSync, writeFileSync } from 'node:fs'
import { get, type IncomingMessage } from 'node:http'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { describe, expect, it, onTestFinished } from 'vitest'
import { tempFolder } from '../testing/folders'
import { serveBrowser } from './server'

async function serve(folder: string, port?: number) {
  const root = tempFolder({
    'pages/index.html': '<h1>Home</h1>',
    'pages/assets/app.js': '',
    'pages-private/secret.txt': 'secret',
    'secret.txt': 'secret',
  })
  const host = await serveBrowser(folder, { folder: join(root, 'pages') }, port)
  onTestFinished(host.close)
  const url = new URL(host.url)
  const token = url.searchParams.get('token')

  /** Unlike `fetch`, this sends the path and the Host header as they are given. */
  async function ask(path: string, headers: Record<string, string> = {}) {
    const request = get({ host: url.hostname, port: url.port, path, headers, agent: false })
    const [answer] = (await once(request, 'response')) as [IncomingMessage]
    return { status: answer.statusCode, headers: answer.headers, body: await text(answer) }
  }
  return { ...host, port: Number(url.port), token, ask, auth: { authorization: `Bearer ${token}` } }
}

describe('the browser host', () => {
  it('serves the page at the printed address, and gives it a cookie for the rest', async () => {
    const { ask, token, port } = await serve(tempFolder(), 0)
    const page = await ask(`/?token=${token}`)
    expect(page.body).toBe('<h1>Home</h1>')
    expect(page.headers['content-security-policy']).toMatch(
      /default-src 'none'; script-src 'self';/,
    )
    const [setCookie = ''] = page.headers['set-cookie'] ?? []
    expect(setCookie).toMatch(/HttpOnly; SameSite=Strict/)

    const headers = { cookie: setCookie.replace(/;.*/, ''), origin: `http://127.0.0.1:${port}` }
    expect((await ask('/api/fights', headers)).body).toBe('[]')
    expect((await ask('/assets/app.js', headers)).headers['content-type']).toMatch('javascript')
  })

  it('refuses a missing or wrong token', async () => {
    const { ask, token } = await serve(tempFolder(), 0)
    for (const path of ['/', '/api/fights', '/?token=', `/?token=${token?.replace(/./g, '0')}`]) {
      expect((await ask(path)).status).toBe(401)
    }
  })

  it.each<Record<string, string>>([
    { host: 'rebound.invalid' },
    { host: '127.0.0.1:1' },
    { origin: 'https://elsewhere.invalid' },
    { origin: 'http://127.0.0.1:1' },
    { origin: 'null' },
    { 'sec-fetch-site': 'same-site', 'sec-fetch-mode': 'no-cors' },
  ])('refuses %o even with the token', async (headers) => {
    const { ask, auth } = await serve(tempFolder(), 0)
    expect((await ask('/api/fights', { ...auth, ...headers })).status).toBe(403)
  })

  it('cuts a page that sends the GM here off from the window', async () => {
    const { ask, auth } = await serve(tempFolder(), 0)
    const policy = async (site, token = auth) =>
      (await ask('/', { ...token, 'sec-fetch-site': site, 'sec-fetch-mode': 'navigate' })).headers[
        'cross-origin-opener-policy'
      ]
    for (const site of ['same-site', 'cross-site']) {
      expect(await policy(site)).toBe('same-origin')
      expect(await policy(site, {})).toBe('same-origin')
    }
    expect(await policy('none')).toBeUndefined()
  })

  it('serves nothing outside the bundle', async () => {
    const { ask, auth } = await serve(tempFolder(), 0)
    for (const path of [
      '/../secret.txt',
      '/..%2Fsecret.txt',
      '/%2e%2e%2fpages-private/secret.txt',
      '/..%5Csecret.txt',
      '/index.html%00',
      '/%E0%A4%A',
      '/assets',
    ]) {
      expect((await ask(path, auth)).status, path).toBe(404)
    }
  })

  it.skipIf(process.platform === 'win32')('keeps the token for its owner alone', async () => {
    const folder = tempFolder()
    await serve(folder, 0)
    expect(statSync(join(folder, 'token')).mode & 0o777).toBe(0o600)
  })

  it('moves off a port that is taken, and then keeps its address over a restart', async () => {
    const other = await serve(tempFolder(), 0)
    const folder = tempFolder()
    writeFileSync(join(folder, 'port'), String(other.port))
    const first = await serve(folder)
    expect(first.port).not.toBe(other.port)
    await first.close()
    expect((await serve(folder)).url).toBe(first.url)
  })

  it('refuses a chosen port that is taken, and frees the folder', async () => {
    const other = await serve(tempFolder(), 0)
    const folder = tempFolder()
    await expect(serve(folder, other.port)).rejects.toThrow(`Port ${other.port} is in use`)
    await expect(serve(folder, 0)).resolves.toHaveProperty('url')
  })
})
