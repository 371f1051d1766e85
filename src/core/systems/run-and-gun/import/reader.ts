import type { Reader } from '../../../import/reader'

export const reader: Reader = {}
