import type { Scale } from '../../definition/battlefield'

export const SHORT = 1
export const LONG = 3
export const EXTREME = 4
export const GRAPPLE_REACH = 2

export const SCALE: Scale = {
  unit: 'm',
  usual: 20,
  bands: [
    { id: 'close-quarters', label: 'Close quarters', upTo: GRAPPLE_REACH, at: 1 },
    { id: 'short', label: 'Short', upTo: 10, at: 6 },
    { id: 'medium', label: 'Medium', upTo: 30, at: 20 },
    { id: 'long', label: 'Long', upTo: 100, at: 60 },
    { id: 'extreme', label: 'Extreme', upTo: Infinity, at: 150 },
  ],
}
