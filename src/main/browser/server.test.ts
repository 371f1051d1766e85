import { once } from 'node:events'
import { readFileSync, statSync, writeFileSync } from 'node:fs'
import { createServer, get, type IncomingMessage } from 'node:http'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { describe, expect, it, onTestFinished } from 'vitest'
import { tempFolder } from '../testing/folders'
import { listen } from './port'
import { serveBrowser } from './server'

async function serve(folder: string, port?: number, devServer?: string) {
  const root = tempFolder({
    'pages/index.html': '<h1>Home</h1>',
    'pages/assets/app.js': '',
    'pages-private/secret.txt': 'secret',
    'secret.txt': 'secret',
  })
  const host = await serveBrowser(folder, { folder: join(root, 'pages'), devServer }, port)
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
  it('serves the page at the printed address, and sets no cookie', async () => {
    const { ask, token, port, auth } = await serve(tempFolder(), 0)
    const page = await ask(`/?token=${token}`)
    expect(page.body).toBe('<h1>Home</h1>')
    expect(page.headers['content-security-policy']).toMatch(
      /default-src 'none'; script-src 'self';/,
    )
    expect(page.headers).toMatchObject({
      'referrer-policy': 'same-origin',
      'cache-control': 'no-store',
    })
    expect(page.headers['set-cookie']).toBeUndefined()

    const headers = { ...auth, origin: `http://127.0.0.1:${port}` }
    expect((await ask('/api/fights', headers)).body).toBe('[]')
  })

  it('gives the app’s code and nothing else for a missing or wrong token', async () => {
    const { ask, token, port } = await serve(tempFolder(), 0)
    expect((await ask('/')).status).toBe(200)
    expect((await ask('/assets/app.js')).headers['content-type']).toMatch('javascript')
    const cookie = `rangefinder-${port}=${token}`
    for (const path of [
      '/api/fights',
      '/%61pi/start',
      '/api/events',
      '/api/settings',
      '/api/a.ts',
    ]) {
      for (const query of ['', '?token=', `?token=${'0'.repeat(64)}`]) {
        expect((await ask(path + query, { cookie })).status, path + query).toBe(401)
      }
    }
  })

  it('expires the cookies of older versions for every port, and no one else’s', async () => {
    const { ask } = await serve(tempFolder(), 0)
    const cookie = 'rangefinder-17436=a; wiki=b; rangefinder-5=c'
    expect((await ask('/', { cookie })).headers['set-cookie']).toEqual([
      'rangefinder-17436=; Max-Age=0; Path=/',
      'rangefinder-5=; Max-Age=0; Path=/',
    ])
  })

  it('replaces a token that has been in a cookie, once', async () => {
    const leaked = 'ab'.repeat(24)
    const folder = tempFolder({ token: leaked })
    const first = await serve(folder, 0)
    expect((await first.ask(`/api/fights?token=${leaked}`)).status).toBe(401)
    expect(readFileSync(join(folder, 'token'), 'utf8')).toBe(first.token)
    await first.close()
    expect((await serve(folder, 0)).token).toBe(first.token)
  })

  it('keeps its token when another laptop’s arrives, and takes that one at the next start', async () => {
    const folder = tempFolder()
    const first = await serve(folder, 0)
    const theirs = 'cd'.repeat(32)
    writeFileSync(join(folder, 'token'), `${theirs}\r\n`)
    expect((await first.ask('/api/fights', first.auth)).status).toBe(200)
    await first.close()
    expect((await serve(folder, 0)).token).toBe(theirs)
  })

  it('starts with a token that it cannot keep, and says so', async () => {
    const { ask, auth } = await serve(tempFolder({ 'token/in-the-way': '' }), 0)
    expect((await ask('/api/notices', auth)).body).toContain('works only until Rangefinder stops')
  })

  it('passes Vite its sources under /api without the token, and never the token', async () => {
    const asked: unknown[] = []
    const vite = createServer((request, answer) => {
      asked.push(request.url)
      answer.end()
    })
    const devServer = `http://127.0.0.1:${await listen(vite, 0)}`
    onTestFinished(() => void vite.close())
    const { ask, token } = await serve(tempFolder(), 0, devServer)
    const sources = ['/api/request.ts?t=1', '/App.vue?vue&lang.css']
    for (const path of [`/?token=${token}`, ...sources]) await ask(path)
    expect(asked).toEqual(['/', ...sources])
    expect((await ask('/api/fights')).status).toBe(401)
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
