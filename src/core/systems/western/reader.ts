import { readerOf } from '../../import/reader-for'
import { game } from './game'

export const reader = readerOf(game, () => import('@resources/western/starter.json'))
