import type { Scale } from '../../definition/battlefield'

export const INTIMATE = 0
export const CLOSE = 1
export const MEDIUM = 2
export const LONG = 3

export const BANDS = [INTIMATE, CLOSE, MEDIUM, LONG] as const
export type Band = (typeof BANDS)[number]

export const BAND_NAMES = ['Intimate', 'Close', 'Medium', 'Long'] as const

export const SCALE: Scale = {
  usual: MEDIUM,
  bands: BAND_NAMES.map((label, at) => ({ id: label.toLowerCase(), label, at, upTo: at })),
}

export function readBand(word: string): Band | undefined {
  return BANDS.find((band) => BAND_NAMES[band].toLowerCase() === word.trim().toLowerCase())
}

export function clampBand(value: number): Band {
  return Math.min(LONG, Math.max(INTIMATE, value)) as Band
}
