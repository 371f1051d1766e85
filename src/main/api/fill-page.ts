import type { Settings } from './settings-file'

export interface Filling {
  /** The rule system that the page will most likely open on, or else 'home'. */
  opening: string
  settings: Settings
  lacksToken: boolean
  /** The token in the page's address. The desktop window has none. */
  token: string | undefined
}

/**
 * Puts into a page's HTML what saves it a request before its first frame. Any program on the
 * computer can ask for a page without the token, and it learns only the theme and the rule system.
 */
export function fillPage(html: string, { opening, settings, lacksToken, token }: Filling): string {
  const theme = /^[a-z]+$/.exec(typeof settings.theme === 'string' ? settings.theme : '')?.[0]
  const scheme = theme === 'system' ? 'light dark' : theme === 'light' ? 'light' : 'dark'
  const page = html
    .replaceAll(`data-opening="${opening}"`, 'rel="modulepreload"')
    .replace('name="color-scheme" content="dark"', `name="color-scheme" content="${scheme}"`)
    .replaceAll('data-theme="dark"', `data-theme="${theme ?? 'dark'}"`)
  if (lacksToken) return page

  const query = token ? `?${new URLSearchParams({ token })}` : ''
  // With no `<` left in it, no text can end the element.
  const json = JSON.stringify(settings).replaceAll('<', '\\u003c')
  return page
    .replace(/data-ahead="([^"]+)"/, (_, path) => `rel="preload" href="${path}${query}"`)
    .replace(/(?<=<script id="settings" type="application\/json">)/, () => json)
}
