import content from '@resources/tarafore/sample-fight.json' with { type: 'json' }
import { createSample } from '../../import/sample'
import { game } from './game'

export const sample = createSample(game, content)
