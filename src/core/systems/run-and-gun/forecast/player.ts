/** Plays both sides of a fight from wherever it stands, one command at a time. */
import type { Player } from '../../../definition/tactics'
import type { Id, Side } from '../../../encounter/schema'
import { currentTurn } from '../../../encounter/turns'
import type { Casualties } from '../../../forecast/casualties'
import type { TrialContext } from '../../../forecast/forecaster'
import type { Command } from '../fight/commands'
import { topStep } from '../fight/pending'
import { armorAgainst } from '../fight/plan'
import type { Attack, Fight, Pending, Shot, Strike, Unit } from '../fight/schema'
import { canJoin } from '../fight/set-aside'
import { actorOf } from '../fight/turn'
import { hpOf, isUp, maxHp, unitAt } from '../fight/units'
import { likelyDamage } from './estimate'
import type { Kits } from './kit'
import type { Mark } from './marks'
import { isPerson } from './measures'
import type { Tactics } from './policies'
import type { Prospects } from './prospects'
import { escape, helpFor, land, reroll, shouldHold, takeTheHit } from './reactions'
import { Targeting } from './targeting'
import { playTurn, type Field } from './turns'

/** What is worked out once, for every trial. */
export interface Briefing {
  kits: Kits
  prospects: Prospects
  marks: Record<Side, Mark[]>
  tactics: Record<Side, Tactics>
  /** Those who have FP or a healing item, on a side that uses them. */
  friends: Record<Side, Id[]>
  idle: Id[]
  /** Those who are hurt already. */
  wounded: Id[]
}

type Waiting = Fight['setAside'][number]

/** An ally is healed at or under this share of their HP. */
const BADLY_HURT = 0.25

const NEXT_ROUND: Command = { type: 'nextRound' }
const DODGE_DICE: Command = { type: 'dodgeDie', all: true }
const ATTACK_ROLL: Command = { type: 'attackRoll' }
const PAYLOAD: Command = { type: 'payload' }
const APPLY: Command = { type: 'apply' }
const HOLD: Command = { type: 'hold' }
const KEEP_RESULT: Command = { type: 'keepResult', shift: 0, to: null }

export function hasHelp({ fp, items }: Unit): boolean {
  return fp > 0 || (items.length > 0 && items.some(({ use }) => use === 'healing'))
}

export class Commander implements Player<Command>, Field {
  readonly fight: Fight
  readonly kits: Kits
  readonly idle: readonly Id[]
  readonly targeting: Targeting
  readonly casualties: Casualties<Fight>
  private readonly friends: Record<Side, Id[]>
  /** Those whose HP has changed since anyone looked. */
  private readonly wounded: Id[]
  /** Those who are down, to be looked at again when a new round lets a friend aid them again. */
  private readonly fallen: Id[] = []
  private attack: Attack | undefined
  private windows = 0
  private detonatedIn = 0

  constructor(
    { fight, choices, casualties }: TrialContext<Fight>,
    private readonly briefing: Briefing,
  ) {
    this.fight = fight
    this.kits = briefing.kits
    this.idle = briefing.idle
    this.casualties = casualties
    this.friends = { party: briefing.friends.party.slice(), enemy: briefing.friends.enemy.slice() }
    this.wounded = briefing.wounded.slice()
    this.targeting = new Targeting(
      fight,
      briefing.kits,
      briefing.prospects,
      briefing.marks,
      choices,
    )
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
    const actor = actorOf(fight, turn)
    if (turn && actor) return playTurn(this, turn, this.tacticsOf(actor), actor)
    if (this.fallen.length > 0) this.wounded.push(...this.fallen.splice(0))
    this.targeting.lookAgain()
    return NEXT_ROUND
  }

  onWave(): void {
    this.targeting.lookAgain()
  }

  private tacticsOf({ side }: Unit): Tactics {
    return side === 'party' ? this.briefing.tactics.party : this.briefing.tactics.enemy
  }

  private friendsOf({ side }: Unit): Id[] {
    const friends = side === 'party' ? this.friends.party : this.friends.enemy
    // Help is asked from the back, and those who have spent all theirs are not asked again.
    while (friends.length > 0 && !hasHelp(unitAt(this.fight, friends[friends.length - 1] as Id)))
      friends.pop()
    return friends
  }

  private answer(step: Exclude<Pending, Attack>): Command {
    switch (step.kind) {
      case 'dodge':
        return DODGE_DICE
      case 'land':
        return land(this.fight, step)
      case 'table':
        return KEEP_RESULT
      case 'wreck':
        this.wounded.push(step.occupant)
        this.targeting.lookAgain()
        return escape(this.fight, step, this.friendsOf(unitAt(this.fight, step.occupant)))
      case 'round':
      case 'move':
        throw new Error(`The rules never leave a ${step.kind} open`)
    }
  }

  /** An attack's windows come in order, and each is answered once. */
  private resolve(attack: Attack): Command {
    const { fight } = this
    if (attack.stage === 'roll') return ATTACK_ROLL
    if (attack !== this.attack) {
      this.attack = attack
      this.windows = 0
    }
    const attacker = attack.shots.length > 0 && unitAt(fight, (attack.shots[0] as Shot).attacker)
    const teamwork = attacker && this.tacticsOf(attacker).teamwork
    const rerolls = teamwork && attacker.bp > 0

    const beforePayload =
      (this.opens(1) && rerolls && reroll(fight, attack, 'attack')) ||
      (this.opens(2) && teamwork && fight.setAside.length > 0 && this.join(attack)) ||
      (this.opens(3) && attacker && this.protect(attack)) ||
      (this.opens(4) && teamwork && shouldHold(fight, attack) && HOLD)
    if (beforePayload) return beforePayload
    if (attack.stage === 'payload') return PAYLOAD
    const again = this.opens(5) && rerolls && reroll(fight, attack, 'payload')
    if (again) return again

    let last = -1
    for (let index = 0; index < attack.strikes.length; index++) {
      const { target, dice } = attack.strikes[index] as Strike
      if (dice > 0 && target !== last && isPerson(unitAt(fight, target))) this.wounded.push(target)
      if (dice > 0) last = target
    }
    return APPLY
  }

  private opens(window: number): boolean {
    if (window <= this.windows) return false
    this.windows = window
    return true
  }

  private protect(attack: Attack): Command | undefined {
    let last = -1
    for (let index = 0; index < attack.strikes.length; index++) {
      const strike = attack.strikes[index] as Strike
      if (strike.dice === 0 || (attack.concentrated && strike.target === last)) continue
      last = strike.target
      if (!this.tacticsOf(unitAt(this.fight, last)).teamwork) return undefined
      const command = takeTheHit(this.fight, attack, strike)
      if (command) return command
    }
    return undefined
  }

  private setOff(wanted: (entry: Waiting) => boolean): Command | undefined {
    const { setAside, round } = this.fight
    const entries: number[] = []
    for (let index = 0; index < setAside.length; index++) {
      const entry = setAside[index] as Waiting
      if (entry.due <= round && wanted(entry)) entries.push(index)
    }
    return entries.length > 0 ? { type: 'setOff', entries } : undefined
  }

  /** Delayed dice that are due land with an ally's attack on their target, to meet armor once. */
  private join(attack: Attack): Command | undefined {
    const { fight } = this
    return this.setOff((entry) => canJoin(fight, attack, entry))
  }

  /** As a round begins, delayed dice go off at once if they should drop their target alone. */
  private detonate(): Command | undefined {
    const { fight } = this
    this.detonatedIn = fight.round
    if (fight.setAside.length === 0) return undefined
    return this.setOff(({ strike }) => {
      const target = unitAt(fight, strike.target)
      const armor = armorAgainst(fight, strike, target)
      return likelyDamage(strike.dice, strike.die, armor) >= hpOf(fight, target)
    })
  }

  /** An ally who is down or badly hurt gets an FP, or failing that a healing item from their group. */
  private heal(): Command | undefined {
    const { fight, wounded } = this
    while (wounded.length > 0) {
      const ally = unitAt(fight, wounded.pop() as Id)
      if (!isPerson(ally) || ally.presence !== 'present') continue
      const down = ally.state === 'down'
      if (!down && !(isUp(ally) && hpOf(fight, ally) <= maxHp(fight, ally) * BADLY_HURT)) continue
      const friends = this.friendsOf(ally)
      const help = friends.length > 0 && helpFor(fight, ally, friends)
      if (help) {
        this.casualties.willRestore([ally])
        return help
      }
      if (down) this.fallen.push(ally.id)
    }
    return undefined
  }
}
