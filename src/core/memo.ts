const MOST_KEPT = 5_000

/** Reads each text once. A long roster says the same few things over and over, such as `Gd d8`. */
export function memoised<Value>(read: (text: string) => Value): (text: string) => Value {
  const known = new Map<string, Value>()
  return (text) => {
    const kept = known.get(text)
    if (kept !== undefined) return kept
    if (known.size === MOST_KEPT) known.clear()
    const value = read(text)
    if (value !== undefined) known.set(text, value)
    return value
  }
}

/** Works something out once for each object, which must never be changed in place. */
export function oncePer<Key extends object, Value>(workOut: (key: Key) => Value) {
  const known = new WeakMap<Key, Value>()
  return (key: Key): Value => {
    let value = known.get(key)
    if (value === undefined) known.set(key, (value = workOut(key)))
    return value
  }
}
