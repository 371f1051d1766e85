import { tableIds } from '../../../lookup'

/** `bonus` is added to Drive, and a vehicle with one lets its driver use a drive die. */
export const MOBILITIES = {
  none: {
    name: 'None',
    bonus: 0,
    text: 'It cannot move. Its defence is 0, and a weapon’s die shows its highest face.',
  },
  crappy: { name: 'Crappy', bonus: 0, text: 'Half Drive, except to take a hit.' },
  mobile: { name: 'Mobile', bonus: 0, text: 'Full Drive.' },
  'very-mobile': { name: 'Very Mobile', bonus: 0, text: 'Full Drive.' },
  'super-mobile': { name: 'Super Mobile', bonus: 1, text: '+1 Drive, and the drive die counts.' },
  'ultra-mobile': { name: 'Ultra Mobile', bonus: 2, text: '+2 Drive, and the drive die counts.' },
}

/** `defence` is added after any halving. */
export const BULKS = {
  'form-fitting': {
    name: 'Form fitting',
    defence: 0,
    text: 'It defends with the wearer’s Dodge and dodge die.',
  },
  tiny: { name: 'Tiny', defence: 0, text: 'The driver may use their dodge die.' },
  compact: { name: 'Compact', defence: 0, text: 'No change to defence.' },
  medium: { name: 'Medium', defence: 0, text: 'No change to defence.' },
  large: { name: 'Large', defence: -2, text: '−2 defence.' },
  massive: { name: 'Massive', defence: -5, text: '−5 defence.' },
  'super-massive': {
    name: 'Super Massive',
    defence: -5,
    text: 'It is fought in sections, each with a Bulk of its own.',
  },
}

export const SURVIVABILITIES = {
  deathtrap: {
    name: 'Deathtrap',
    text: 'The crew die with it, unless a BP or an ally’s FP gets them out.',
  },
  stable: { name: 'Stable', text: 'The crew take the overflow, and need two moves to get free.' },
  'quick-escape': { name: 'Quick Escape', text: 'The crew step out unharmed.' },
}

export const MOBILITY_IDS = tableIds(MOBILITIES)
export const BULK_IDS = tableIds(BULKS)
export const SURVIVABILITY_IDS = tableIds(SURVIVABILITIES)
