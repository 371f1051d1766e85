/** In version 1, `d66` rolled 1 to 66. That die is now written `d066`, and `d66` is tens and units. So too `d666`. */

/** The fields that hold notation: a table's dice, a line's count, and what an item heals. */
const NOTATION = new Set(['dice', 'count', 'heals'])

export function keepSixtySixSides(value: unknown): void {
  if (typeof value !== 'object' || value === null) return
  for (const [key, inner] of Object.entries(value)) {
    if (typeof inner !== 'string') keepSixtySixSides(inner)
    else if (NOTATION.has(key)) Reflect.set(value, key, inner.replace(/d(666?)(?!\d)/gi, 'd0$1'))
  }
}
