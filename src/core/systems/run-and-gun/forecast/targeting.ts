/** Picks a weapon and its targets. */
import type { Dice } from '../../../dice/dice'
import { otherSide } from '../../../fight/combatants'
import type { Id, Side } from '../../../fight/schema'
import { isSection } from '../../../fight/vehicles/sections'
import { INTIMATE, type Band } from '../bands'
import { IMPROVISED, isLoaded } from '../fight/attack/arms'
import type { CommandOf } from '../fight/commands'
import { isBetweenStrikes } from '../fight/movement/flight'
import { isAloft, rangeBetween } from '../fight/movement/range'
import type { Aim, Fight, Group, Unit } from '../fight/schema'
import { finalArmor, unitGroup, currentHp, isStanding, isTargetable, unitAt } from '../fight/units'
import type { Briefing, SidePolicy } from './briefing'
import { likelyDamage, saturated } from './estimate'
import { shareTaken, together, type Expectation } from './expectations'
import type { Arm } from './loadouts'
import { Sights, type TargetRow } from './targets'

/** In a large fight, someone weighs this many targets, and looks at this many to find one at all. */
const WEIGHED = 12
const SEEN = 96
/** Closing in halves Dodge, so it must promise this much more than standing still. */
const CLOSING = 0.6
/** A target that is still out of reach after the move is a last resort. */
const OUT_OF_REACH = 1e-4
/** So is one that the dice already set aside should drop. */
const DOOMED = 0.05

/** The best attack found. */
export interface AttackChoice {
  arm: Arm
  target: Unit
  volley: Aim['volley']
  /** How many bands nearer the attacker must be. */
  short: number
}

interface Search {
  unit: Unit
  own: Group
  arms: Arm[]
  shooters: number
  steps: number
  policy: SidePolicy
  best: AttackChoice | undefined
  score: number
}

export class Targeting {
  private readonly sights: Record<Side, Sights>

  constructor(
    private readonly fight: Fight,
    private readonly briefing: Briefing,
    private readonly choices: Dice,
  ) {
    const { party, enemy } = briefing.targets
    this.sights = { party: new Sights(fight, party), enemy: new Sights(fight, enemy) }
  }

  lookAgain(): void {
    this.sights.party.lookAgain()
    this.sights.enemy.lookAgain()
  }

  /** One of a side who can be shot at and passes the test. */
  find(side: Side, wanted: (unit: Unit) => boolean): Unit | undefined {
    const sights = this.sights[side]
    for (let place = 0; place < sights.count && place < SEEN; place++) {
      const unit = sights.firstStanding(sights.at(place))
      if (unit && wanted(unit)) return unit
    }
    return undefined
  }

  /** A target's HP once the dice that wait for it have landed. */
  private hpLeft(target: Unit): number {
    const { setAside } = this.fight
    let hp = currentHp(this.fight, target)
    for (const { strike } of setAside.length > WEIGHED ? setAside.slice(-WEIGHED) : setAside) {
      if (strike.target === target.id)
        hp -= likelyDamage(strike.dice, strike.die, finalArmor(this.fight, target))
    }
    return hp
  }

  /** A target, and as many of those after it in its group as one attack can hit. */
  private splash({ limit, weapon }: Arm, target: Unit): Id[] {
    const { fight } = this
    const hit = [target.id]
    const sectionsHit = weapon.qualities.includes('large-blast') ? 2 : 1
    const most = isSection(fight, target) ? sectionsHit : limit
    const { members } = unitGroup(fight, target)
    const from = members.indexOf(target.id)
    for (let seen = 1; seen < members.length && seen < SEEN && hit.length < most; seen++) {
      const id = members[(from + seen) % members.length] as Id
      if (isTargetable(fight, unitAt(fight, id))) hit.push(id)
    }
    return hit
  }

  /**
   * The attack that promises most, for `shooters` like units who may first close in by `steps`.
   * A side that focuses weighs its targets. Any other takes the first it can hurt, from a random one on.
   */
  pick(unit: Unit, shooters: number, steps: number, policy: SidePolicy): AttackChoice | undefined {
    const { fight } = this
    const { arms, limit, appeal, range: reach } = this.briefing.loadouts.get(fight, unit)
    const { focuses } = policy
    const own = unitGroup(fight, unit)
    const sights = this.sights[otherSide(unit.side)]
    // In a crowd it is quicker to ask the groups whether anyone at all is in reach.
    const isCrowd = sights.count > WEIGHED && fight.groups.length < SEEN
    if (isCrowd && steps === 0 && !hasFoeWithin(fight, own, reach)) return undefined

    const search: Search = { unit, own, arms, shooters, steps, policy, best: undefined, score: 0 }
    let place = focuses ? 0 : this.randomPlace(sights)
    for (let seen = 0; seen < sights.count && seen < SEEN;) {
      if (search.best && (focuses ? seen >= WEIGHED : search.best.short === 0)) break
      if (place >= sights.count) place = 0
      const row = sights.at(place)
      const target = sights.firstStanding(row)
      if (!target) {
        sights.drop(place, focuses)
        if (focuses) continue
        // The next in line would be picked twice as often, so the lot is drawn again.
        place = this.randomPlace(sights)
        seen = 0
        continue
      }
      const group = unitGroup(fight, target)
      const most =
        (focuses ? row.worth : 1) *
        Math.min(limit * shooters, row.crowd) *
        appeal *
        nearness(rangeBetween(fight, own, group) - reach, steps)
      if (most > search.score && !isAbandoned(target) && !isBetweenStrikes(fight, own, group))
        this.weigh(search, row, sights.countLeft(row), target, group)
      place++
      seen++
    }
    return search.best
  }

  private randomPlace({ count }: Sights): number {
    return count < 2 ? 0 : this.choices.roll(1, count) - 1
  }

  /** Tries each weapon on a target. A score is the worth of the targets times the share taken away. */
  private weigh(search: Search, row: TargetRow, size: number, target: Unit, group: Group): void {
    const { fight } = this
    const { expectations } = this.briefing
    const { unit, own, arms, shooters, steps, policy } = search
    const range = rangeBetween(fight, own, group)
    const crowd =
      shooters > 1 || target.squad !== null ? size : Math.min(row.crowd, group.members.length)
    const left = this.hpLeft(target)
    const hp = Math.max(1, left)
    const worth = (policy.focuses ? row.worth : 1) * (left > 0 ? 1 : DOOMED)

    for (const arm of arms) {
      const { best } = search
      const walksToPunch = arm.choice.slot === IMPROVISED && range > INTIMATE
      if (walksToPunch && best && best.arm !== arm && best.short <= steps) return
      const short = Math.max(0, range - arm.weapon.range)
      if (short > 0 && !canReach(fight, own, group)) continue
      const hit = Math.min(arm.limit * shooters, crowd)
      const most = worth * hit * arm.appeal * nearness(short, steps)
      if (most <= search.score || !isLoaded(fight, unitAt(fight, arm.holder), arm.choice.slot))
        continue

      const expectation = expectations.get(fight, unit, arm, target, (range - short) as Band)
      const volley = shooters === 1 ? 'one' : volleyFor(expectation, shooters, size, hp, policy)
      let share = shareTaken(expectation, hp)
      if (volley === 'concentrate') share = saturated(together(expectation, shooters) / hp) / hit
      if (volley === 'spread')
        share = Math.min(1, (share * shooters * Math.min(arm.limit, size)) / hit)
      if (most * share <= search.score) continue
      search.score = most * share
      search.best = { arm, target, volley, short }
    }
  }

  attack(unit: Unit, { arm, target, volley }: AttackChoice): CommandOf<'attack'> {
    const targets = arm.limit === 1 ? [target.id] : this.splash(arm, target)
    return { type: 'attack', unit: unit.id, weapon: arm.choice, targets, volley, movesAfter: false }
  }
}

/** What is left of an attack's promise when the attacker is `short` bands too far and can move `steps`. */
function nearness(short: number, steps: number): number {
  if (short <= 0) return 1
  return steps === 0 ? 0 : short > steps ? OUT_OF_REACH : CLOSING
}

function hasFoeWithin(fight: Fight, own: Group, reach: number): boolean {
  return fight.groups.some(
    (foe) =>
      foe.side !== own.side && rangeBetween(fight, own, foe) <= reach && isStanding(fight, foe),
  )
}

/** A vehicle that no one is in. */
function isAbandoned({ chassis, impliedCrew, crew, protected: guarded }: Unit): boolean {
  return chassis !== null && !impliedCrew && crew.length === 0 && !guarded
}

/** No one on the ground can close in on the air, and a flyer gets to the ground by its pattern. */
function canReach(fight: Fight, own: Group, target: Group): boolean {
  return (
    rangeBetween(fight, own, target) > INTIMATE &&
    (own.flight ? target.flight !== null : !isAloft(target))
  )
}

/** A squad spreads its shots where each can do harm alone and one target would waste them. */
function volleyFor(
  expectation: Expectation,
  shooters: number,
  size: number,
  hp: number,
  { focuses, teamwork }: SidePolicy,
): Aim['volley'] {
  const asOne = together(expectation, shooters)
  const apart = expectation.damage * shooters
  const armorTells = apart < asOne / 2
  if (!teamwork || (!focuses && !armorTells)) return 'spread'
  return size > 1 && asOne > 2 * hp && !armorTells ? 'spread' : 'concentrate'
}
