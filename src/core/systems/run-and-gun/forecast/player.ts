/** Plays both sides of a fight from wherever it stands, one command at a time. */
import type { Player } from '../../../definition/tactics'
import type { Id, Side } from '../../../fight/schema'
import { currentTurn } from '../../../fight/turns'
import type { Casualties } from '../../../forecast/casualties'
import type { TrialContext } from '../../../forecast/forecaster'
import { armorAgainst } from '../fight/attack/plan'
import { canJoin, dueDice } from '../fight/attack/set-aside'
import type { Command } from '../fight/commands'
import { topStep } from '../fight/rounds/pending'
import { turnActor } from '../fight/rounds/turn'
import type { Attack, Fight, Pending, Unit } from '../fight/schema'
import { currentHp, isUp, maxHp, unitAt } from '../fight/units'
import { hasHelp, type Briefing, type SidePolicy } from './briefing'
import { likelyDamage } from './estimate'
import { escape, helpFor, land, reroll, shouldHold, takeTheHit } from './reactions'
import { Targeting } from './targeting'
import { isPerson } from './targets'
import { playTurn, type TurnContext } from './turns'

type Waiting = Fight['setAside'][number]

/** An ally is healed at or under this share of their HP. */
const BADLY_HURT = 0.25

/** An attack's windows, in their order. */
const WINDOW = { rerollAttack: 1, addDelayed: 2, takeTheHit: 3, hold: 4, rerollPayload: 5 }

export class Commander implements Player<Command>, TurnContext {
  readonly fight: Fight
  readonly targeting: Targeting
  readonly casualties: Casualties<Fight>
  private readonly helpers: Record<Side, Id[]>
  /** Those whose HP has changed since anyone looked. */
  private readonly wounded: Id[]
  /** Those who are down, to be looked at again when a new round lets a friend aid them again. */
  private readonly fallen: Id[] = []
  private attack: Attack | undefined
  /** The last window of that attack that has been answered. */
  private window = 0
  private detonatedIn = 0

  constructor(
    { fight, choices, casualties }: TrialContext<Fight>,
    readonly briefing: Briefing,
  ) {
    this.fight = fight
    this.casualties = casualties
    this.helpers = { party: [...briefing.party.helpers], enemy: [...briefing.enemy.helpers] }
    this.wounded = [...briefing.wounded]
    this.targeting = new Targeting(fight, briefing, choices)
  }

  /** Healing comes before the verdict, since an FP may get the last of a side back on their feet. */
  react(): Command | undefined {
    const step = topStep(this.fight)
    if (!step) return this.heal()
    return step.kind === 'attack' ? this.resolve(step) : this.answer(step)
  }

  next(): Command {
    const { fight } = this
    const detonation = this.detonatedIn < fight.round && this.detonate()
    if (detonation) return detonation

    const turn = currentTurn(fight)
    const actor = turnActor(fight, turn)
    if (turn && actor) return playTurn(this, actor, turn)
    this.wounded.push(...this.fallen.splice(0))
    this.targeting.lookAgain()
    return { type: 'nextRound' }
  }

  onWave(): void {
    this.targeting.lookAgain()
  }

  policyFor({ side }: Unit): SidePolicy {
    return side === 'party' ? this.briefing.party : this.briefing.enemy
  }

  private helpersFor({ side }: Unit): Id[] {
    const friends = this.helpers[side]
    // Help is asked from the back, and those who have spent all theirs are not asked again.
    while (friends.length > 0 && !hasHelp(unitAt(this.fight, friends[friends.length - 1] as Id)))
      friends.pop()
    return friends
  }

  private answer(step: Exclude<Pending, Attack>): Command {
    switch (step.kind) {
      case 'dodge':
        return { type: 'dodgeDie', all: true }
      case 'land':
        return land(this.fight, step)
      case 'table':
        return { type: 'keepResult', shift: 0, to: null }
      case 'wreck':
        this.wounded.push(step.occupant)
        this.targeting.lookAgain()
        return escape(this.fight, step, this.helpersFor(unitAt(this.fight, step.occupant)))
      case 'round':
      case 'move':
        throw new Error(`The rules never leave a ${step.kind} open`)
    }
  }

  /** Each window opens once, whatever the answer. */
  private opens(window: number): boolean {
    if (window <= this.window) return false
    this.window = window
    return true
  }

  private resolve(attack: Attack): Command {
    const { fight } = this
    if (attack.stage === 'roll') return { type: 'attackRoll' }
    if (attack !== this.attack) this.window = 0
    this.attack = attack
    const shot = attack.shots[0]
    const teamwork = shot && this.policyFor(unitAt(fight, shot.attacker)).teamwork
    return (
      (teamwork && this.opens(WINDOW.rerollAttack) && reroll(fight, attack, 'attack')) ||
      (teamwork && this.opens(WINDOW.addDelayed) && this.addDelayed(attack)) ||
      (shot && this.opens(WINDOW.takeTheHit) && this.protect(attack)) ||
      (teamwork && this.opens(WINDOW.hold) && shouldHold(fight, attack) && { type: 'hold' }) ||
      (attack.stage === 'payload' && { type: 'payload' }) ||
      (teamwork && this.opens(WINDOW.rerollPayload) && reroll(fight, attack, 'payload')) ||
      this.apply(attack)
    )
  }

  /** Delayed dice land with an ally's attack on their target, so that armor counts only once. */
  private addDelayed(attack: Attack): Command | undefined {
    return this.setOff((entry) => canJoin(this.fight, attack, entry))
  }

  private apply({ strikes }: Attack): Command {
    let last: Id | undefined
    for (const { dice, target } of strikes) {
      if (dice === 0 || target === last) continue
      last = target
      if (isPerson(unitAt(this.fight, target))) this.wounded.push(target)
    }
    return { type: 'apply' }
  }

  private protect(attack: Attack): Command | undefined {
    let last = -1
    for (const strike of attack.strikes) {
      if (strike.dice === 0 || (attack.concentrated && strike.target === last)) continue
      last = strike.target
      if (!this.policyFor(unitAt(this.fight, last)).teamwork) return undefined
      const command = takeTheHit(this.fight, attack, strike)
      if (command) return command
    }
    return undefined
  }

  private setOff(wanted: (entry: Waiting) => boolean): Command | undefined {
    const entries = dueDice(this.fight, wanted)
    return entries.length > 0 ? { type: 'setOff', entries } : undefined
  }

  /** As a round begins, delayed dice go off at once if they should drop their target alone. */
  private detonate(): Command | undefined {
    const { fight } = this
    this.detonatedIn = fight.round
    return this.setOff(({ strike }) => {
      const target = unitAt(fight, strike.target)
      const armor = armorAgainst(fight, strike, target)
      return likelyDamage(strike.dice, strike.die, armor) >= currentHp(fight, target)
    })
  }

  /** An ally who is down or badly hurt gets an FP, or failing that a healing item from their group. */
  private heal(): Command | undefined {
    const { fight, wounded } = this
    while (wounded.length > 0) {
      const ally = unitAt(fight, wounded.pop() as Id)
      if (!isPerson(ally) || ally.presence !== 'present') continue
      const down = ally.state === 'down'
      if (!down && !(isUp(ally) && currentHp(fight, ally) <= maxHp(fight, ally) * BADLY_HURT))
        continue
      const help = helpFor(fight, ally, this.helpersFor(ally))
      if (help) {
        this.casualties.willRestore([ally])
        return help
      }
      if (down) this.fallen.push(ally.id)
    }
    return undefined
  }
}
