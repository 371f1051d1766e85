import { expect, it } from 'vitest'
import { markdownToHtml } from './markdown'

it('shows HTML in notes as text', () => {
  expect(markdownToHtml('**Go** <b>now</b>')).toBe(
    '<p><strong>Go</strong> &lt;b&gt;now&lt;/b&gt;</p>\n',
  )
})

it('loads no image, and opens links outside the app', () => {
  const html = markdownToHtml('![map](https://example.com/map.png)')
  expect(html).not.toContain('<img')
  expect(html).toContain('target="_blank"')
})

it('aligns a table’s cells without the style attribute that the page forbids', () => {
  expect(markdownToHtml('| HP |\n| -: |\n| 4 |')).toContain('<td align="right">4</td>')
})
