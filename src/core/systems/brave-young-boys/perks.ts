import { remembering } from '../../remember'
/** Custom perks and killstreaks are the GM's own words. The few phrases read here have an effect. */

const BOOSTS = ['dice', 'damage', 'armor', 'limit', 'initiative'] as const
export type Boost = (typeof BOOSTS)[number]

export interface Perk {
  name: string
  text: string
  boosts: Record<Boost, number>
}

export interface Killstreak extends Perk {
  /** The kills that earn it, or null where none is written. */
  kills: number | null
  /** Damage to everyone in a group. */
  strike: number
}

const BOOST = new RegExp(String.raw`([+−-])(\d{1,2}) ?(die|${BOOSTS.join('|')})\b`, 'gi')

const splitEntries = (text: string) =>
  text
    .split('/')
    .map((entry) => entry.trim())
    .filter(Boolean)

function readPerk(text: string): Perk {
  const boosts = { dice: 0, damage: 0, armor: 0, limit: 0, initiative: 0 }
  for (const [, sign, amount, word = ''] of text.toLowerCase().matchAll(BOOST)) {
    const boost = (word === 'die' ? 'dice' : word) as Boost
    boosts[boost] += Number(amount) * (sign === '+' ? 1 : -1)
  }
  return { name: text.replace(/:.*/s, '').replace(BOOST, '').trim() || text, text, boosts }
}

function readKillstreak(entry: string): Killstreak {
  const [, kills, text = entry] = /^(\d{1,4})(?: kills?)?[ :]+(.+)$/is.exec(entry) ?? []
  const [, strike = 0] = /(?:^|[\s:])(\d{1,4}) damage\b/i.exec(text) ?? []
  return { ...readPerk(text), kills: kills ? Number(kills) : null, strike: Number(strike) }
}

interface Written {
  perks: string
  killstreaks: string
}

interface Extras {
  perks: Perk[]
  killstreaks: Killstreak[]
}

const NONE: Extras = { perks: [], killstreaks: [] }

/** `Juggernaut: +1 armor / Linguist`, and `3 Drone: +1 dice / 5 Airstrike: 8 damage`. */
const read = remembering((sheet: Written): Extras => ({
  perks: splitEntries(sheet.perks).map(readPerk),
  killstreaks: splitEntries(sheet.killstreaks).map(readKillstreak),
}))

export function readExtras(sheet: Written): Extras {
  return sheet.perks === '' && sheet.killstreaks === '' ? NONE : read(sheet)
}
