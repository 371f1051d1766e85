export function newSeed(): number {
  return crypto.getRandomValues(new Int32Array(1))[0] ?? 0
}
