/** A step or an entry is replaced and never changed, so each is turned into JSON only once. */
const known = new WeakMap<object, Buffer>()
const [OPEN, BETWEEN, CLOSE] = [Buffer.from('['), Buffer.from(',\n'), Buffer.from(']')]

export const hasBeenEncoded = (member: object) => known.has(member)

export function jsonBytes(member: object): Buffer {
  let bytes = known.get(member)
  if (!bytes) known.set(member, (bytes = Buffer.from(JSON.stringify(member))))
  return bytes
}

export function jsonList(members: readonly object[]): Buffer {
  const pieces: Buffer[] = [OPEN]
  for (const member of members) {
    if (pieces.length > 1) pieces.push(BETWEEN)
    pieces.push(jsonBytes(member))
  }
  return Buffer.concat([...pieces, CLOSE])
}
