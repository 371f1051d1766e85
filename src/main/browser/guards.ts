import type { HttpBindings } from '@hono/node-server'
import { deleteCookie, getCookie } from 'hono/cookie'
import { createMiddleware } from 'hono/factory'
import { timingSafeEqual } from 'node:crypto'
import type { SiteEnv } from '../api/site'

/** Refuses other sites, and marks a request without the token, which gets only the app's code. */
export function guards(token: string) {
  const secret = Buffer.from(token)
  const isToken = (offered = '') => {
    const bytes = Buffer.from(offered)
    return bytes.length === secret.length && timingSafeEqual(bytes, secret)
  }

  return createMiddleware<SiteEnv & { Bindings: HttpBindings }>(async (c, next) => {
    const port = c.env.incoming.socket.localPort
    const host = c.req.header('host') ?? ''
    // Any other name may be a web site that has pointed its own DNS at this machine.
    if (
      !['127.0.0.1', 'localhost'].some((name) => host === (port === 80 ? name : `${name}:${port}`))
    ) {
      return c.text('Rangefinder answers only at 127.0.0.1.', 403)
    }

    const origin = c.req.header('origin')
    const fromElsewhere = c.req.header('sec-fetch-site')?.endsWith('-site')
    // A page that sends the GM here must not keep a handle on the window.
    if (fromElsewhere) c.header('Cross-Origin-Opener-Policy', 'same-origin')
    const foreign =
      (origin !== undefined && origin !== `http://${host}`) ||
      (fromElsewhere && c.req.header('sec-fetch-mode') !== 'navigate')
    if (foreign) return c.text('Rangefinder answers only its own pages.', 403)

    // A navigation and an event stream cannot set a header, so they use the address.
    const bearer = c.req.header('authorization')?.replace(/^Bearer /, '')
    c.set('lacksToken', !isToken(bearer ?? c.req.query('token')))
    await next()
  })
}

/** Older versions left the token in cookies, which a browser sends to every port of the machine. */
export const expireCookies = createMiddleware(async (c, next) => {
  await next()
  for (const name of Object.keys(getCookie(c))) {
    if (/^rangefinder-\d+$/.test(name)) deleteCookie(c, name)
  }
})
