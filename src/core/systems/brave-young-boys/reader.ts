import { readerOf } from '../../import/reader-for'
import { game } from './game'

const usual = readerOf(game, () => import('@resources/brave-young-boys/starter.json'))

/** The first is only the tracker's default, and the second is already in Armor. */
const UNPRINTED = ['Breaks into', 'Body armor']

export const reader: typeof usual = {
  ...usual,
  card(sheet, campaign) {
    const card = usual.card(sheet, campaign)
    return { ...card, stats: card.stats.filter(({ label }) => !UNPRINTED.includes(label)) }
  },
}
