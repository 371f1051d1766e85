import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { fillPage } from './fill-page'

const HTML = readFileSync('src/renderer/index.html', 'utf8')

it('keeps text in the settings as text', () => {
  const settings = { theme: '"><b>', note: '</script><!-- $& $1' }
  const page = fillPage(HTML, settings, false)
  const json = /type="application\/json">([^<]*)<\/script>/.exec(page)?.[1] ?? ''
  expect(JSON.parse(json)).toEqual(settings)
  expect(page).toContain('data-theme="dark"')
})

it('tells a page without the token the theme, and no other setting', () => {
  const settings = { theme: 'light', 'keys.western': { N: 'J' } }
  const page = fillPage(HTML, settings, true)
  expect(page).toBe(HTML.replaceAll('="dark"', '="light"'))
})
