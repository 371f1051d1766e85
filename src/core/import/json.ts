import { Refusal } from '../refusal'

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
