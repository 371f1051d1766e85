import { readerOf } from '../../kit/campaign/reader'
import { game } from './game'

export const reader = readerOf(game, () => import('@resources/tarafore/starter.json'))
