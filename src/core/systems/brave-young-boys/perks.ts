/** Custom perks and killstreaks are the GM's own words. The few phrases read here have an effect. */
import { remembering } from '../../remember'

const BOOSTS = ['dice', 'damage', 'armor', 'limit', 'initiative'] as const
export type Boost = (typeof BOOSTS)[number]

const BOOST = new RegExp(String.raw`([+−-])(\d{1,2}) ?(die|${BOOSTS.join('|')})\b`, 'gi')

const splitEntries = (text: string) =>
  text
    .split('/')
    .map((entry) => entry.trim())
    .filter(Boolean)

function readPerk(text: string) {
  const boosts = { dice: 0, damage: 0, armor: 0, limit: 0, initiative: 0 }
  for (const [, sign, amount, word = ''] of text.toLowerCase().matchAll(BOOST)) {
    const boost = (word === 'die' ? 'dice' : word) as Boost
    boosts[boost] += Number(amount) * (sign === '+' ? 1 : -1)
  }
  return { name: text.replace(/:.*/s, '').replace(BOOST, '').trim() || text, text, boosts }
}

/** `kills` earn it, where any are written, and `strike` is its damage to everyone in a group. */
function readKillstreak(entry: string) {
  const [, kills, text = entry] = /^(\d{1,4})(?: kills?)?[ :]+(.+)$/is.exec(entry) ?? []
  const [, strike = 0] = /(?:^|[\s:])(\d{1,4}) damage\b/i.exec(text) ?? []
  return { ...readPerk(text), kills: kills ? Number(kills) : null, strike: Number(strike) }
}

type Written = Record<'perks' | 'killstreaks', string>

/** `Juggernaut: +1 armor / Linguist`, and `3 Drone: +1 dice / 5 Airstrike: 8 damage`. */
const read = remembering((sheet: Written) => ({
  perks: splitEntries(sheet.perks).map(readPerk),
  killstreaks: splitEntries(sheet.killstreaks).map(readKillstreak),
}))

const NONE = read({ perks: '', killstreaks: '' })

export const readExtras = (sheet: Written) =>
  sheet.perks === '' && sheet.killstreaks === '' ? NONE : read(sheet)
