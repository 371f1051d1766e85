import content from '@resources/d100/sample-fight.json' with { type: 'json' }
import { sampleOf } from '../../kit/campaign/content'
import { game } from './game'

export const sample = sampleOf(game, content)
