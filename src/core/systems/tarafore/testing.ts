/** A small fight for a test of one rule. The first of the cast acts first, and the rest in order. */
import { Scene, type Cast } from '../../testing/scene'
import { engine, type Command, type Override } from './engine'
import { gunInHand } from './fight/attack'
import { planShot } from './fight/plan'
import type { Fight, Unit } from './fight/state'
import { game } from './game'
import type { TierId } from './tiers'

export class Gunfight extends Scene<Unit, Fight, Command> {
  constructor(tier: TierId, cast: readonly Cast[], rules = {}) {
    super(game, engine, cast, { tier, ...rules })
    this.round()
  }

  /** Everyone's initiative dice come to 0. */
  round(): this {
    const dice = Object.fromEntries(this.fight.units.map(({ id }) => [id, 0]))
    return this.do({ type: 'nextRound', dice })
  }

  set(unit: number, to: Override): this {
    return this.do({ type: 'set', unit, what: 'set', to })
  }

  shoot(roll: number, unit = 0, target = 1): this {
    return this.do({ type: 'shoot', unit, target, roll })
  }

  tests(stun: number, wound: number): this {
    return this.do({ type: 'test', roll: stun }).do({ type: 'test', roll: wound })
  }

  /** Of the first one's shot at the second. */
  get plan() {
    return planShot(this.fight, this.unit(0), gunInHand(this.unit(0)), this.unit(1))
  }
}

/** Guns 12 with this weapon, against one target. */
export function facing(
  tier: TierId,
  weapon: string,
  yards: number,
  target = 'Strength 11',
  shooter = '',
) {
  return new Gunfight(tier, [
    `Guns 12, ${shooter}, Weapon Gun (${weapon})`,
    { stats: target, range: String(yards) },
  ])
}
