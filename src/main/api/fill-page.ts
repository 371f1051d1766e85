import type { Settings } from './settings-file'

/**
 * Puts into a page's HTML what saves it a request before its first frame. Any program on the
 * computer can ask for a page without the token, and it learns only the theme.
 */
export function fillPage(html: string, settings: Settings, lacksToken: boolean): string {
  const theme = /^[a-z]+$/.exec(typeof settings.theme === 'string' ? settings.theme : '')?.[0]
  const scheme = theme === 'system' ? 'light dark' : theme === 'light' ? 'light' : 'dark'
  const page = html
    .replace('name="color-scheme" content="dark"', `name="color-scheme" content="${scheme}"`)
    .replaceAll('data-theme="dark"', `data-theme="${theme ?? 'dark'}"`)
  if (lacksToken) return page

  // With no `<` left in it, no text can end the element.
  const json = JSON.stringify(settings).replaceAll('<', '\\u003c')
  return page.replace(/(?<=<script id="settings" type="application\/json">)/, () => json)
}
