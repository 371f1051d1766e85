import type { Settings } from '@main/api/settings'
import { parseStored } from '../ui/settings'

/** What older versions stored without being asked. It must not hide another browser's choice. */
const UNCHOSEN = ['0', 'false', '"Name"', '{}']

const prefixed = (prefix: string, values: unknown) =>
  Object.entries(values ?? {}).map(([key, value]): [string, unknown] => [`${prefix}.${key}`, value])

/** The settings in one item of local storage, or nothing if older versions did not write it. */
function settingsIn(name: string, text: string): [string, unknown][] | undefined {
  const shelf = /^library\.(.+)\.order$/.exec(name)?.[1]
  if (shelf) return prefixed(`order.${shelf}`, parseStored(text))
  switch (name) {
    case 'rangefinder-theme':
      return [['theme', text]]
    case 'rangefinder-text-size':
      return [['textSize', parseStored(text)]]
    case 'rangefinder-tour':
      return [['tour', parseStored(text)]]
    case 'rangefinder-battlefield':
      return [['battlefield', parseStored(text)]]
    case 'rangefinder-keys':
      return prefixed('keys', parseStored(text))
  }
}

/** Takes out of the browser the choices that older versions kept there. */
export function takeOldSettings(): Settings {
  const chosen: Settings = {}
  for (const [name, text] of Object.entries(localStorage)) {
    const found = settingsIn(name, text)
    if (!found) continue
    for (const [key, value] of found) {
      if (!UNCHOSEN.includes(JSON.stringify(value))) chosen[key] = value
    }
    localStorage.removeItem(name)
  }
  return chosen
}
