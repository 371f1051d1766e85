import type { Rules } from '../../definition/game'
import { Scene, type Cast } from '../../testing/scene'
import { engine, type Command } from './engine'
import { advise, newOrder } from './fight/orders'
import { declarer } from './fight/round'
import type { Answer, Fight, Order, Unit } from './fight/state'
import { game } from './game'

/** A small fight in its first round, for a test of one rule. */
export class Shootout extends Scene<Unit, Fight, Command> {
  constructor(cast: readonly Cast[], rules?: Rules) {
    super(game, engine, cast, rules)
    this.do({ type: 'nextRound' })
  }

  /** Those listed, by id, take the usual order with these changes. The rest hold. */
  declare(orders: Record<number, Partial<Order>> = { 0: {} }): this {
    if (this.fight.phase === 'over') this.do({ type: 'nextRound' })
    for (let unit = declarer(this.fight); unit; unit = declarer(this.fight)) {
      const own = orders[unit.id]
      this.do({
        type: 'declare',
        order: own ? { ...advise(this.fight, unit), ...own } : newOrder(unit, 'hold'),
      })
    }
    return this
  }

  /** A number is what the step's dice show. */
  play(...answers: (number | Answer)[]): this {
    for (const answer of answers) {
      if (this.fight.phase !== 'resolve') throw new Error('The round is already resolved')
      if (typeof answer === 'number') this.do({ type: 'answer' }, answer)
      else this.do({ type: 'answer', ...answer })
    }
    return this
  }

  /** Plays the answers, which must finish the round. */
  finish(...answers: (number | Answer)[]): this {
    const [step] = this.play(...answers).fight.steps.slice(-1)
    if (step) throw new Error(`The round still waits for a ${step.kind}`)
    return this
  }
}
