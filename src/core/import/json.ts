import { Refusal } from '../refusal'
import { quoted } from '../words'

/** The value of text that is JSON, comments above it aside. JSON among other words is refused. */
export function jsonIn(source: string): unknown {
  const head = source.slice(0, 4_000)
  const [above = ''] = /^(?:\s|\/\/.*|#.*|\/\*[^]*?\*\/)*/.exec(head) ?? []
  if (/^(?:\{(?!\{\p{L})|\[\s*(?:[{"\]]|\[(?!\p{L})))/u.test(head.slice(above.length))) {
    return parseJson(above.replace(/[^\n]/g, '') + source.slice(above.length))
  }
  if (/^[ \t[]*\{\s*"\w+" ?:/m.test(head) && !/^.?Name,/.test(head)) {
    throw new Refusal('This is JSON with other text above it. Remove that text.')
  }
  return undefined
}

/** An export is one long line, so the words just before the fault are given too. */
function placeIn(text: string, position: number): string {
  const lines = text.slice(0, position).split('\n')
  const last = lines.at(-1) ?? ''
  return ` on line ${lines.length}${last.length > 100 ? `, after ${quoted(last.slice(-40))}` : ''}`
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\ufeff/, ''))
  } catch (error) {
    const { message } = error as SyntaxError
    const [, position] = /position (\d+)/.exec(message) ?? []
    const where = position ? placeIn(text, Number(position)) : ''
    const why = message.replace(/(?: in JSON)? at position .*/, '').replace(/\s+/g, ' ')
    throw new Refusal(`This JSON is damaged or cut short${where}: ${why}.`)
  }
}
