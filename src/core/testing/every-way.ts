import type { Dice } from '../dice/dice'
import { at } from '../lookup'
import { memoised } from '../memo'

/** Each total of some dice with its chance, counted the plain way and not by the code under test. */
const totals = memoised((notation: string) => {
  const [count = 0, sides = 0] = notation.split('d').map(Number)
  let chances = new Map([[0, 1]])
  for (let die = 0; die < count; die++) {
    const next = new Map<number, number>()
    for (const [total, chance] of chances) {
      for (let face = 1; face <= sides; face++)
        next.set(total + face, (next.get(total + face) ?? 0) + chance / sides)
    }
    chances = next
  }
  return [...chances]
})

/** Plays once for each sequence of rolls, turning them over like an odometer. */
export function* everyWay<T>(play: (dice: Dice) => T): Generator<[result: T, chance: number]> {
  const path: { way: number; ways: number }[] = []
  do {
    let depth = 0
    let chance = 1
    const roll = (count: number, sides: number) => {
      const ways = totals(`${count}d${sides}`)
      const [total, share] = at(ways, (path[depth++] ??= { way: 0, ways: ways.length }).way)
      chance *= share
      return total
    }
    const result = play({ roll })
    yield [result, chance]
    for (let last = path.at(-1); last && ++last.way === last.ways; last = path.at(-1)) path.pop()
  } while (path.length > 0)
}
