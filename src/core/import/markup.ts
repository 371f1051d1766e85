/** Takes the words out of HTML, Markdown, wiki text and forum posts. */
import { compile } from 'html-to-text'
import { evenText } from './even-text'
import { LONGEST_LINE, type Line } from './lines'

const htmlText = compile({
  wordwrap: false,
  limits: { maxDepth: 100 },
  selectors: [
    { selector: 'a', format: 'inline' },
    { selector: 'img', format: 'skip' },
    ...['h1', 'h2', 'h3', 'h4', 'h5', 'h6', 'td', 'th'].map((selector) => ({
      selector,
      format: 'block',
    })),
  ],
})

/** The words of some HTML, on one line. */
export function plainText(html: string): string {
  return evenText(htmlText(html)).replace(/\s+/g, ' ').trim()
}

const BREAK = /<br ?\/?>/i
const TAG = /<\/?(?:[biup]|em|strong|span|div|li|ul|ol|h\d)\b[^<>]*>|&(?:[a-z]+|#\d+);/i
const FORUM_TAG =
  /(?<!\[)\[\/?(?:[bius]|size|colou?r|font|center|quote|code|list|spoiler|url|h\d)(?:=[^\]]{0,200})?\]/gi
const ITALICS = /(?<![^\s(])(\*|_|'')(?=\p{L})([^*_]{1,200}?)\1(?![^\s,;:.)])/gu
/** A line that parts others, or that opens or closes a wiki's infobox. */
const RULE = /^(?:[-=_*|:+ ]{3,}|\{\{infobox[^|}]*|\}\})$/i
const HEADING = /^#+ |^={2,6}(?=[^=].*==$)/
/** An infobox's `| hp = 20`. */
const FIELD = /^\| ?(\p{L}[^|=]{0,40})=(?=[^|]*$)/u
const BULLET = /^(?:[•◦▪●‣·]\s*|\[\*\]\s*|[*–—-]\s+)/

/** The lines of pasted text, without what wikis, Markdown and word processors put around them. */
export function* linesOf(text: string): Generator<Line> {
  let apart = true
  for (let start = 0, number = 1; start < text.length; number++) {
    const end = text.indexOf('\n', start)
    const whole = text.slice(start, end < 0 ? undefined : end)
    start += whole.length + 1
    if (whole === '') {
      apart = true
      continue
    }
    const pieces = whole.includes('<') ? whole.split(BREAK) : [whole]
    if (pieces.length > 1 && !pieces.at(-1)?.trim()) pieces.pop()
    for (const piece of pieces) {
      const untagged = piece.includes('[') ? piece.replace(FORUM_TAG, '') : piece
      // A tag such as `[list]` often has a line to itself, which is no gap.
      if (untagged !== piece && !untagged.trim()) continue
      let rest = untagged.trim().replace(/^(?:>(?!=) ?)+/, '')
      if (rest.length <= LONGEST_LINE && TAG.test(rest)) rest = plainText(rest)
      const heading = HEADING.test(rest)
      const bullet = BULLET.test(rest)
      const words = (
        heading ? rest.replace(HEADING, '').replace(/={2,6}$/, '') : rest.replace(BULLET, '')
      )
        .replace(FIELD, (_, label: string) => `${label.trim()}:`)
        .replace(/\*\*|'''|__/g, '')
        .replace(ITALICS, '$2')
        .replace(/ {2,}/g, ' ')
        .trim()
      const empty = words === '' || RULE.test(rest)
      if (!empty) yield { number, text: words, apart, bullet, heading, typed: untagged }
      apart = empty
    }
  }
}
