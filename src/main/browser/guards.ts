import type { HttpBindings } from '@hono/node-server'
import { getCookie, setCookie } from 'hono/cookie'
import { createMiddleware } from 'hono/factory'
import { timingSafeEqual } from 'node:crypto'

const COOKIE_SECONDS = 365 * 24 * 60 * 60

/** Lets in only our own page, or a script that has the token. */
export function guards(token: string) {
  const secret = Buffer.from(token)
  const isToken = (offered = '') => {
    const bytes = Buffer.from(offered)
    return bytes.length === secret.length && timingSafeEqual(bytes, secret)
  }

  return createMiddleware<{ Bindings: HttpBindings }>(async (c, next) => {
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

    // Cookies ignore the port, so two copies on one machine need a name each.
    const cookie = `rangefinder-${port}`
    const inAddress = isToken(c.req.query('token'))
    const bearer = c.req.header('authorization')?.replace(/^Bearer /, '')
    if (!inAddress && !isToken(getCookie(c, cookie)) && !isToken(bearer)) {
      return c.text('Open the full address that Rangefinder printed when it started.', 401)
    }

    await next()
    if (inAddress) {
      setCookie(c, cookie, token, { httpOnly: true, sameSite: 'Strict', maxAge: COOKIE_SECONDS })
    }
  })
}
