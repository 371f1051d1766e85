/** Plays both sides of a fight from wherever it stands, one command at a time. */
import type { Player } from '../../../definition/tactics'
import type { Id, Side } from '../../../fight/schema'
import { currentTurn } from '../../../fight/turns'
import type { Casualties } from '../../../forecast/casualties'
import type { TrialContext } from '../../../forecast/forecaster'
import { at } from '../../../lookup'
import { armorAgainst } from '../fight/attack/plan'
import { canJoin } from '../fight/attack/set-aside'
import type { Command } from '../fight/commands'
import { topStep } from '../fight/rounds/pending'
import { turnActor } from '../fight/rounds/turn'
import type { Attack, Fight, Pending, Unit } from '../fight/schema'
import { currentHp, isUp, maxHp, unitAt } from '../fight/units'
import { likelyDamage } from './estimate'
import type { Expectations } from './expectations'
import type { Loadouts } from './loadouts'
import { isPerson } from './measures'
import type { SidePolicy } from './policies'
import { escape, helpFor, land, reroll, shouldHold, takeTheHit } from './reactions'
import { Targeting } from './targeting'
import type { TargetRow } from './targets'
import { playTurn, type TurnContext } from './turns'

/** What is worked out once, for every trial. */
export interface Briefing {
  loadouts: Loadouts
  expectations: Expectations
  targets: Record<Side, TargetRow[]>
  policies: Record<Side, SidePolicy>
  /** Those who have FP or a healing item, on a side that uses them. */
  friends: Record<Side, Id[]>
  idle: Id[]
  /** Those who are hurt already. */
  wounded: Id[]
}

type Waiting = Fight['setAside'][number]

/** An ally is healed at or under this share of their HP. */
const BADLY_HURT = 0.25

const WINDOWS = [
  'reroll attack',
  'add delayed dice',
  'take the hit',
  'hold',
  'reroll payload',
] as const

export function hasHelp({ fp, items }: Unit): boolean {
  return fp > 0 || items.some(({ use }) => use === 'healing')
}

export class Commander implements Player<Command>, TurnContext {
  readonly fight: Fight
  readonly loadouts: Loadouts
  readonly idle: readonly Id[]
  readonly targeting: Targeting
  readonly casualties: Casualties<Fight>
  private readonly friends: Record<Side, Id[]>
  /** Those whose HP has changed since anyone looked. */
  private readonly wounded: Id[]
  /** Those who are down, to be looked at again when a new round lets a friend aid them again. */
  private readonly fallen: Id[] = []
  private attack: Attack | undefined
  /** The last of `WINDOWS` that has been answered for that attack. */
  private lastWindow = -1
  private detonatedIn = 0

  constructor(
    { fight, choices, casualties }: TrialContext<Fight>,
    private readonly briefing: Briefing,
  ) {
    this.fight = fight
    this.loadouts = briefing.loadouts
    this.idle = briefing.idle
    this.casualties = casualties
    this.friends = { party: [...briefing.friends.party], enemy: [...briefing.friends.enemy] }
    this.wounded = [...briefing.wounded]
    this.targeting = new Targeting(
      fight,
      briefing.loadouts,
      briefing.expectations,
      briefing.targets,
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
    const actor = turnActor(fight, turn)
    if (turn && actor) return playTurn(this, turn, this.policyFor(actor), actor)
    this.wounded.push(...this.fallen.splice(0))
    this.targeting.lookAgain()
    return { type: 'nextRound' }
  }

  onWave(): void {
    this.targeting.lookAgain()
  }

  private policyFor({ side }: Unit): SidePolicy {
    const { party, enemy } = this.briefing.policies
    return side === 'party' ? party : enemy
  }

  private helpersFor({ side }: Unit): Id[] {
    const friends = this.friends[side]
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

  /** An attack's windows come in order, and each is answered once. */
  private resolve(attack: Attack): Command {
    const { fight } = this
    if (attack.stage === 'roll') return { type: 'attackRoll' }
    if (attack !== this.attack) {
      this.attack = attack
      this.lastWindow = -1
    }
    while (this.lastWindow < WINDOWS.length - 1) {
      const window = at(WINDOWS, this.lastWindow + 1)
      if (window === 'reroll payload' && attack.stage === 'payload') return { type: 'payload' }
      this.lastWindow++
      const answer = this.answerWindow(window, attack)
      if (answer) return answer
    }
    if (attack.stage === 'payload') return { type: 'payload' }

    let last: Id | undefined
    for (const { dice, target } of attack.strikes) {
      if (dice === 0 || target === last) continue
      last = target
      if (isPerson(unitAt(fight, target))) this.wounded.push(target)
    }
    return { type: 'apply' }
  }

  private answerWindow(window: (typeof WINDOWS)[number], attack: Attack): Command | undefined {
    const { fight } = this
    const [shot] = attack.shots
    if (!shot) return undefined
    if (window === 'take the hit') return this.protect(attack)
    if (!this.policyFor(unitAt(fight, shot.attacker)).teamwork) return undefined
    switch (window) {
      case 'reroll attack':
        return reroll(fight, attack, 'attack')
      case 'add delayed dice':
        return fight.setAside.length > 0 ? this.addDelayed(attack) : undefined
      case 'hold':
        return shouldHold(fight, attack) ? { type: 'hold' } : undefined
      case 'reroll payload':
        return reroll(fight, attack, 'payload')
    }
  }

  /** Delayed dice land with an ally's attack on their target, so that armor counts only once. */
  private addDelayed(attack: Attack): Command | undefined {
    return this.setOff((entry) => canJoin(this.fight, attack, entry))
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
    const { setAside, round } = this.fight
    const entries: number[] = []
    setAside.forEach((entry, index) => {
      if (entry.due <= round && wanted(entry)) entries.push(index)
    })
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
