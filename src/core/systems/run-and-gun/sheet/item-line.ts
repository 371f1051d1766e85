import { readRoll, rollText } from '../../../dice/notation'
import { LONGEST_PHRASE } from '../../../text/phrases'
import { readingValue, wholeNumber } from '../../../text/values'
import type { Gear, Item } from './schema'
import { readWeapon } from './weapon-line'

/** Reads `+3 Armor`, `+4 cover`, `heals 2d6`, `+4 ammo` or `refills ammo` as what an item does. */
export function readItem(name: string, line: string): Item | undefined {
  if (line.length > LONGEST_PHRASE || !/^\s*(?:\+|armo|cover|ammo|heal|refill)/i.test(line))
    return undefined
  const text = line.trim().toLowerCase().replace(/\s+/g, ' ')
  const base = { kind: 'item', name } as const
  if (/^(refills?( ammo)?|ammo refill)$/.test(text)) return { ...base, use: 'ammo', rounds: null }
  const [, dice] = /^heals?:? (\+?\(*(?:d?[\d%]|df).*?)(?: hp)?$/.exec(text) ?? []
  if (dice) return { ...base, use: 'healing', heals: rollText(readRoll(dice)) }

  const { amount, word } =
    (
      /^\+ ?(?<amount>\d+) (?<word>armou?r|cover|ammo)$/.exec(text) ??
      /^(?<word>armou?r|cover|ammo):? \+ ?(?<amount>\d+)$/.exec(text)
    )?.groups ?? {}
  if (!amount) return undefined
  const bonus = readingValue(line.trim(), () => wholeNumber(amount))
  if (word === 'ammo') return { ...base, use: 'ammo', rounds: bonus }
  return { ...base, use: word === 'cover' ? 'shield' : 'armor', bonus }
}

/** Reads an item's line or a weapon's. */
export const readGear = (line: string, name: string): Gear =>
  readItem(name, line) ?? readWeapon(line, name)

/** What an item does, as `readItem` reads it. Empty for one that is only a name. */
export function itemText(item: Item): string {
  switch (item.use) {
    case 'armor':
      return `+${item.bonus} armor`
    case 'shield':
      return `+${item.bonus} cover`
    case 'healing':
      return `heals ${item.heals}`
    case 'ammo':
      return item.rounds === null ? 'refills ammo' : `+${item.rounds} ammo`
    case 'other':
      return ''
  }
}
