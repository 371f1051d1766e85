import { SeededDice, seedState } from '@core/dice/dice'

export class Chance {
  private readonly dice: SeededDice

  constructor(seed: number) {
    this.dice = new SeededDice(seedState(seed))
  }

  below(limit: number): number {
    return this.dice.roll(1, limit) - 1
  }

  /** From a list that is not empty. */
  pick<T>(list: readonly T[]): T {
    return list[this.below(list.length)] as T
  }

  shuffled<T>(list: readonly T[]): T[] {
    const left = [...list]
    return list.flatMap(() => left.splice(this.below(left.length), 1))
  }
}
