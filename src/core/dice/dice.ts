import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus'
import { LIMITS } from '../limits'
import { Refusal } from '../refusal'
import { withCommas } from '../words'

/** Where rules get their rolls from. */
export interface Dice {
  /** The sum of `count` dice of `sides` faces. */
  roll(count: number, sides: number): number
}

export function checkDiceCount(count: number): void {
  if (count > LIMITS.diceInRoll) {
    throw new Refusal(`One roll takes at most ${withCommas(LIMITS.diceInRoll)} dice.`)
  }
}

/** The generator state for a seed. */
export function seedState(seed: number): number[] {
  const generator = xoroshiro128plus(seed)
  // Small seeds give alike first rolls until the state is mixed.
  generator.jump()
  return [...generator.getState()]
}

/** A draw is the generator's top 30 bits. Saved fights and seeds give the same rolls only while it is. */
const DRAWS = 2 ** 30 - 1

/** Dice that carry on from a stored generator state. */
export class SeededDice implements Dice {
  private readonly generator

  constructor(state: readonly number[]) {
    this.generator = xoroshiro128plusFromState(state)
  }

  roll(count: number, sides: number): number {
    checkDiceCount(count)
    if (sides > DRAWS) throw new Refusal(`No die has ${withCommas(sides)} sides.`)
    // A draw past the last whole run of faces is made again, so that each face is equally likely.
    const fair = DRAWS - (DRAWS % sides)
    let total = count
    for (let die = 0; die < count;) {
      const draw = this.generator.next() >>> 2
      if (draw >= fair) continue
      total += draw % sides
      die++
    }
    return total
  }

  state(): number[] {
    return [...this.generator.getState()]
  }
}

/** Dice that show the given totals in order, and throw on one that the roll could not make. */
export class ScriptedDice implements Dice {
  constructor(readonly totals: number[]) {}

  roll(count: number, sides: number): number {
    const total = this.totals.shift()
    if (total === undefined) throw new Error(`No total is scripted for ${count}d${sides}`)
    if (total < count || total > count * sides) {
      throw new Error(`${count}d${sides} cannot make the scripted ${total}`)
    }
    return total
  }
}
