import type { Scale } from '../../definition/battlefield'

/** The names are only for placing people. Each gun goes by its own ranges in feet. */
export const SCALE: Scale = {
  unit: 'ft',
  usual: 60,
  bands: [
    { id: 'melee', label: 'Melee', upTo: 5, at: 5 },
    { id: 'room', label: 'Room', upTo: 30, at: 20 },
    { id: 'street', label: 'Street', upTo: 100, at: 60 },
    { id: 'block', label: 'Block', upTo: 300, at: 150 },
    { id: 'far', label: 'Far', upTo: Infinity, at: 400 },
  ],
}
