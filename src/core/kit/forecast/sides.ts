/** Who is still in a simulated fight, and whom a policy shoots at. */
import type { Dice } from '../../dice/dice'
import { otherSide } from '../../encounter/combatants'
import type { Side } from '../../encounter/schema'
import { distanceBetween } from '../../fight/battlefield'
import { findWinner, isFighter, isLostTarget } from '../../fight/victory'
import type { Policies } from '../../forecast/forecaster'
import { isUp } from '../fight/units'
import type { Fight, Game, Unit } from '../game'

/** The most foes that anyone weighs up at once, so that a choice costs the same in any crowd. */
export const IN_VIEW = 12

interface Ranks<U> {
  /** On the field when last counted. The fallen are taken off as they are met. */
  standing: U[]
  /** Those who could fight when last counted, here or on the way. */
  fighters: U[]
  /** The foe that one of them chose last. */
  chosen: U | undefined
}

const newRanks = <U>(): Ranks<U> => ({ standing: [], fighters: [], chosen: undefined })

/** No one gets up again in a forecast, so the sides are counted afresh only when some may have arrived. */
export class Sides<U extends Unit> {
  private readonly party = newRanks<U>()
  private readonly enemy = newRanks<U>()
  private charges: U[] = []

  constructor(
    private readonly game: Pick<Game, 'isOut'>,
    private readonly fight: Fight<U>,
    private readonly policies: Policies,
    private readonly choices: Dice,
  ) {}

  private ranksOf(side: Side): Ranks<U> {
    return side === 'party' ? this.party : this.enemy
  }

  count(): void {
    const { game, party, enemy } = this
    party.standing = []
    party.fighters = []
    enemy.standing = []
    enemy.fighters = []
    this.charges = []
    for (const unit of this.fight.units) {
      const ranks = this.ranksOf(unit.side)
      if (isUp(game, unit)) ranks.standing.push(unit)
      if (isFighter(game, this.fight, unit)) ranks.fighters.push(unit)
      if (unit.protected) this.charges.push(unit)
    }
  }

  /** Whether anyone in the list is left. The fallen come off its end. */
  private anyLeft(units: U[]): boolean {
    while (units.length > 0 && this.game.isOut(units[units.length - 1] as U)) units.pop()
    return units.length > 0
  }

  hasAnyoneUp(side: Side): boolean {
    return this.anyLeft(this.ranksOf(side).standing)
  }

  winner(): Fight['ended'] {
    const { game, party, enemy } = this
    let goesOn = this.anyLeft(party.fighters) && this.anyLeft(enemy.fighters)
    for (const unit of this.charges) if (isLostTarget(game, this.fight, unit)) goesOn = false
    return goesOn ? null : findWinner(game, this.fight)
  }

  policyOf({ side }: Unit): string {
    return side === 'party' ? this.policies.party : this.policies.enemy
  }

  /** Every foe who is up, or in a crowd some of them at random. */
  inView(unit: Unit): readonly U[] {
    const { standing } = this.ranksOf(otherSide(unit.side))
    if (standing.length > IN_VIEW) return this.draw(standing)
    let kept = 0
    for (const foe of standing) if (!this.game.isOut(foe)) standing[kept++] = foe
    while (standing.length > kept) standing.pop()
    return standing
  }

  private draw(standing: U[]): U[] {
    for (let drawn = 0; drawn < Math.min(IN_VIEW, standing.length);) {
      const place = drawn + this.choices.roll(1, standing.length - drawn) - 1
      const foe = standing[place] as U
      const fallen = this.game.isOut(foe)
      standing[place] = standing[fallen ? standing.length - 1 : drawn] as U
      if (fallen) standing.pop()
      else standing[drawn++] = foe
    }
    return standing.slice(0, IN_VIEW)
  }

  /** Whom a policy shoots at. `worth` is how good a target a foe is. Those who do not focus keep theirs. */
  chooseFoe(unit: U, worth: (foe: U) => number): U | undefined {
    const { game, fight } = this
    const policy = this.policyOf(unit)
    const aimedAt = unit.target === null ? undefined : fight.units[unit.target]
    const last = aimedAt && aimedAt.side !== unit.side && isUp(game, aimedAt) ? aimedAt : undefined
    if (last && policy !== 'focus') return last
    let foes = this.inView(unit)
    if (policy === 'careless') return this.anyOf(foes)
    const friends = this.ranksOf(unit.side)
    // In a crowd, a good target that has been found stays in view.
    if (this.ranksOf(otherSide(unit.side)).standing.length > IN_VIEW) {
      const { chosen } = friends
      if (chosen && !game.isOut(chosen) && !foes.includes(chosen)) foes = [chosen, ...foes]
      if (last && !foes.includes(last)) foes = [last, ...foes]
    }
    friends.chosen = policy === 'focus' ? bestOf(foes, worth) : this.anyOf(this.nearest(unit, foes))
    return friends.chosen
  }

  private nearest(unit: U, foes: readonly U[]): U[] {
    let least = Infinity
    for (const foe of foes) least = Math.min(least, distanceBetween(this.fight, unit, foe))
    return foes.filter((foe) => distanceBetween(this.fight, unit, foe) === least)
  }

  private anyOf(foes: readonly U[]): U | undefined {
    return foes[foes.length < 2 ? 0 : this.choices.roll(1, foes.length) - 1]
  }
}

/** The first of those who are worth the most. */
export function bestOf<U>(foes: readonly U[], worth: (foe: U) => number): U | undefined {
  let best = foes[0]
  if (foes.length < 2) return best
  let most = -Infinity
  for (let index = 0; index < foes.length; index++) {
    const foe = foes[index] as U
    const score = worth(foe)
    if (score <= most) continue
    best = foe
    most = score
  }
  return best
}
