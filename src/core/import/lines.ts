import { compile } from 'html-to-text'

/** No stat line or table row is this long, and the readers need not be quick on one that is. */
export const LONGEST_LINE = 20_000

export interface Line {
  /** Counted from 1. */
  number: number
  /** Never empty, and without its bullet or markup. */
  text: string
  /** An empty line or a rule stands before it. */
  apart: boolean
  bullet: boolean
  heading: boolean
}

/** One kind of line break and one spelling of each accent, without marks that cannot be seen. */
export function evenText(text: string): string {
  return text
    .replace(/\r{1,2}\n|[\r\u2028\u2029\v\f]/g, '\n')
    .replace(/[\ufeff\u200b\u00ad\u200e\u200f\u2060]|\cZ\s*$/g, '')
    .replace(/[\u00a0\u2007\u2009\u202f]/g, ' ')
    .replace(/\p{Cc}\[[\d;]{0,20}m/gu, (code) => (/^\s/.test(code) ? code : ''))
    .normalize('NFC')
}

/** Text without the code fences that chats and wikis put around it. Its lines keep their numbers. */
export const unfenced = (text: string) => text.replace(/^```\w*[ \t]*$/gm, '')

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
const RULE = /^[-=_*|:+ ]{3,}$/
const BULLET = /^(?:[•◦▪●‣·]\s*|[*–—-]\s+)/

/** The lines of pasted text, without what wikis, Markdown and word processors put around them. */
export function linesOf(text: string): Line[] {
  const lines: Line[] = []
  let apart = true
  text.split('\n').forEach((whole, index) => {
    const pieces = whole.split(BREAK)
    if (pieces.length > 1 && !pieces.at(-1)?.trim()) pieces.pop()
    for (const piece of pieces) {
      let rest = piece.trim().replace(/^(?:> ?)+/, '')
      if (rest.length <= LONGEST_LINE && TAG.test(rest)) rest = plainText(rest)
      const heading = /^#+ /.test(rest)
      const bullet = BULLET.test(rest)
      const words = rest
        .replace(heading ? /^#+ / : BULLET, '')
        .replace(/\*\*|'''|__/g, '')
        .replace(/ {2,}/g, ' ')
        .trim()
      const empty = words === '' || RULE.test(rest)
      if (!empty) lines.push({ number: index + 1, text: words, apart, bullet, heading })
      apart = empty
    }
  })
  return lines
}

/** Short, and no sentence. */
export function looksLikeName({ text, heading }: Line): boolean {
  return heading || (text.length <= 60 && !/\s\p{Ll}+[.!?]$|^\p{Ll}.*[.,]$/u.test(text))
}

/** A name without the colon that introduced what follows. */
export const nameOf = (text: string) => text.replace(/^name ?:|:$/gi, '').trim()
