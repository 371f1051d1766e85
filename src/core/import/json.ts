import { Refusal } from '../refusal'

/** The value of text that is JSON, comments above it aside. JSON among other words is refused. */
export function jsonIn(source: string): unknown {
  const head = source.slice(0, 4_000)
  const [above = ''] = /^(?:\s|\/\/.*|#.*|\/\*[^]*?\*\/)*/.exec(head) ?? []
  if (/^(?:\{|\[\s*(?:[{"\]]|\[(?!\p{L})))/u.test(head.slice(above.length))) {
    return parseJson(above.replace(/[^\n]/g, '') + source.slice(above.length))
  }
  if (/^[ \t[]*\{\s*"\w+" ?:/m.test(head) && !/^.?Name,/.test(head)) {
    throw new Refusal('This is JSON with other text above it. Remove that text.')
  }
  return undefined
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\ufeff/, ''))
  } catch (error) {
    const { message } = error as SyntaxError
    const [, position] = /position (\d+)/.exec(message) ?? []
    const where = position ? ` on line ${text.slice(0, Number(position)).split('\n').length}` : ''
    const why = message.replace(/(?: in JSON)? at position .*/, '').replace(/\s+/g, ' ')
    throw new Refusal(`This JSON is damaged or cut short${where}: ${why}.`)
  }
}
