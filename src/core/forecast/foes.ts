/** Who there is to shoot at in a simulated fight, and whom each of the usual policies picks. */
import type { Game } from '../definition/game'
import type { Policies } from '../definition/tactics'
import type { Dice } from '../dice/dice'
import { distanceBetween } from '../fight/battlefield/battlefield'
import { otherSide } from '../fight/combatants'
import type { Combatant, Fight, Id, Side } from '../fight/schema'
import { at, pickBest } from '../lookup'

/** The most foes that anyone weighs up at once, so that a choice costs the same in any crowd. */
export const IN_VIEW = 12

export class Foes<F extends Fight, U extends F['units'][number] = F['units'][number]> {
  /** Those of each side who were up at the last count. The fallen are taken off as they are met. */
  private standing: Record<Side, U[]> = { party: [], enemy: [] }
  private countedIn: number | undefined
  /** The foe that each side chose last. */
  private readonly chosen: Partial<Record<Side, U | undefined>> = {}

  constructor(
    private readonly game: Pick<Game<F>, 'isOut'>,
    private readonly fight: F,
    private readonly policies: Policies,
    private readonly choices: Dice,
  ) {}

  /** The sides are counted once a round. This has them counted sooner, when someone has come. */
  lookAgain(): void {
    this.countedIn = undefined
  }

  policyFor({ side }: Combatant): string {
    return this.policies[side]
  }

  private isUp(unit: U): boolean {
    return unit.presence === 'present' && !this.game.isOut(unit)
  }

  private standingOn(side: Side): U[] {
    if (this.countedIn !== this.fight.round) {
      this.countedIn = this.fight.round
      this.standing = { party: [], enemy: [] }
      for (const unit of this.fight.units as U[])
        if (this.isUp(unit)) this.standing[unit.side].push(unit)
    }
    return this.standing[side]
  }

  /** Every foe who is up, or in a crowd some of them at random. */
  inView(unit: Combatant): readonly U[] {
    const side = otherSide(unit.side)
    const standing = this.standingOn(side)
    if (standing.length > IN_VIEW) return this.drawFrom(standing)
    const isUp = (foe: U) => this.isUp(foe)
    return standing.every(isUp) ? standing : (this.standing[side] = standing.filter(isUp))
  }

  /** Shuffles only as much of the crowd as it needs, and takes off the fallen that it meets. */
  private drawFrom(crowd: U[]): U[] {
    let drawn = 0
    while (drawn < Math.min(IN_VIEW, crowd.length)) {
      const place = drawn + this.choices.roll(1, crowd.length - drawn) - 1
      const foe = at(crowd, place)
      if (this.isUp(foe)) {
        crowd[place] = at(crowd, drawn)
        crowd[drawn++] = foe
      } else {
        crowd[place] = at(crowd, crowd.length - 1)
        crowd.pop()
      }
    }
    return crowd.slice(0, IN_VIEW)
  }

  /**
   * Whom a combatant shoots at. `worth` is how good a target a foe is. Those who do not focus
   * keep their last `target` for as long as it is up.
   */
  choose(unit: U & { target?: Id | null }, worth: (foe: U) => number): U | undefined {
    const policy = this.policyFor(unit)
    const aimedAt = typeof unit.target === 'number' && (this.fight.units[unit.target] as U)
    const last = aimedAt && aimedAt.side !== unit.side && this.isUp(aimedAt) ? aimedAt : undefined
    if (last && policy !== 'focus') return last
    let foes = this.inView(unit)
    if (policy === 'careless') return this.pickAny(foes)
    // In a crowd, a good target that has been found stays in view.
    if (this.standingOn(otherSide(unit.side)).length > IN_VIEW) {
      for (const known of [this.chosen[unit.side], last])
        if (known && this.isUp(known) && !foes.includes(known)) foes = [known, ...foes]
    }
    const foe = policy === 'focus' ? pickBest(foes, worth) : this.pickAny(this.nearest(unit, foes))
    this.chosen[unit.side] = foe
    return foe
  }

  private nearest(unit: U, foes: readonly U[]): U[] {
    const distanceTo = (foe: U) => distanceBetween(this.fight, unit, foe)
    const least = foes.reduce((least, foe) => Math.min(least, distanceTo(foe)), Infinity)
    return foes.filter((foe) => distanceTo(foe) === least)
  }

  private pickAny(foes: readonly U[]): U | undefined {
    return foes[foes.length < 2 ? 0 : this.choices.roll(1, foes.length) - 1]
  }
}
