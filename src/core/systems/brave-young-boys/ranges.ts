import type { Scale } from '../../kit/fight/distances'
import type { Rules } from '../../kit/game'
import { at } from '../../lookup'
import { MOST_BRACKETS, settings } from './rulings'

export const CLOSE = 1
const NAMES = ['Close', 'Near', 'Far', 'Distant']

export const bracketName = (bracket: number) => NAMES[bracket - 1] ?? `${bracket}th bracket`

const BANDS = Array.from({ length: MOST_BRACKETS }, (_, index) => ({
  id: NAMES[index]?.toLowerCase() ?? String(index + 1),
  label: bracketName(index + 1),
  upTo: index + 1,
  at: index + 1,
}))
const SCALES = BANDS.map(({ upTo }): Scale => ({ usual: 2, bands: BANDS.slice(0, upTo) }))

export const scaleOf = (rules: Rules) => at(SCALES, settings(rules).brackets - 1)
