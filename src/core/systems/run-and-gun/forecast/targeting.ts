/** Picks a weapon and its targets. */
import type { Dice } from '../../../dice/dice'
import type { Id, Side } from '../../../encounter/schema'
import { INTIMATE, type Band } from '../bands'
import { IMPROVISED, isLoaded } from '../fight/arms'
import type { CommandOf } from '../fight/commands'
import { isBetweenStrikes } from '../fight/flight'
import { isAloft, rangeBetween } from '../fight/range'
import type { Aim, Fight, Group, Unit } from '../fight/schema'
import { groupOf, hpOf, isSection, isTargetable, unitAt } from '../fight/units'
import { hasQuality } from '../sheet/weapons'
import { likelyDamage, saturated } from './estimate'
import { prospectOf, type Arm, type Kits, type Prospect } from './kit'
import type { Mark } from './marks'
import type { Tactics } from './policies'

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
export interface Pick {
  arm: Arm
  target: Unit
  volley: Aim['volley']
  /** How many bands nearer the attacker must be. */
  short: number
}

interface Search {
  unit: Unit
  arms: Arm[]
  shooters: number
  steps: number
  tactics: Tactics
  best: Pick | undefined
  score: number
}

export class Targeting {
  /** Each side's marks, less those that are known to be gone for good. */
  private readonly marks: Record<Side, Mark[]>
  /** How many of each mark's units are known to be gone, from its first on. */
  private readonly gone: number[]

  constructor(
    private readonly fight: Fight,
    private readonly kits: Kits,
    marks: Record<Side, Mark[]>,
    private readonly choices: Dice,
  ) {
    this.marks = { party: marks.party.slice(), enemy: marks.enemy.slice() }
    this.gone = new Array<number>(marks.party.length + marks.enemy.length).fill(0)
  }

  /** The first of a mark's units who may yet fight. No one heals a mook. */
  private frontOf({ index, units }: Mark): Unit | undefined {
    for (let gone = this.gone[index] as number; gone < units.length; this.gone[index] = ++gone) {
      const unit = unitAt(this.fight, units[gone] as Id)
      if (unit.state === 'up' || (unit.state === 'down' && unit.squad === null)) return unit
    }
    return undefined
  }

  private sizeOf({ index, units }: Mark): number {
    return units.length - (this.gone[index] as number)
  }

  /** The first of a side who can be shot at and passes the test, the most worth first. */
  find(side: Side, wanted: (unit: Unit) => boolean): Unit | undefined {
    let seen = 0
    for (const mark of this.marks[side]) {
      const unit = this.frontOf(mark)
      if (unit && isTargetable(this.fight, unit) && wanted(unit)) return unit
      if (unit && ++seen === SEEN) break
    }
    return undefined
  }

  /** A target's HP once the dice that wait for it have landed. */
  private hpLeft(target: Unit): number {
    const { setAside } = this.fight
    let hp = hpOf(this.fight, target)
    for (let index = Math.max(0, setAside.length - WEIGHED); index < setAside.length; index++) {
      const strike = setAside[index]?.strike
      if (strike?.target === target.id)
        hp -= likelyDamage(strike.dice, strike.die, target.stats.armor)
    }
    return hp
  }

  /** A target, and as many of those after it in its group as one attack can hit. */
  private splash({ limit, weapon }: Arm, target: Unit): Id[] {
    const { fight } = this
    const hit = [target.id]
    const most = !isSection(fight, target) ? limit : hasQuality(weapon, 'large-blast') ? 2 : 1
    const { members } = groupOf(fight, target)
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
  pick(unit: Unit, shooters: number, steps: number, tactics: Tactics): Pick | undefined {
    const { fight } = this
    const { arms, limit, appeal } = this.kits.of(fight, unit)
    const reach = limit * shooters
    const search: Search = { unit, arms, shooters, steps, tactics, best: undefined, score: 0 }
    const marks = unit.side === 'party' ? this.marks.enemy : this.marks.party
    let place = tactics.focuses || marks.length < 2 ? 0 : this.choices.roll(1, marks.length) - 1

    for (let seen = 0; seen < marks.length && seen < SEEN;) {
      if (search.best && (tactics.focuses ? seen >= WEIGHED : search.best.short === 0)) break
      if (place >= marks.length) place = 0
      const mark = marks[place] as Mark
      const target = this.frontOf(mark)
      if (!target) {
        marks.splice(place, 1)
        continue
      }
      const mayBeat =
        !tactics.focuses || mark.worth * Math.min(reach, mark.crowd) * appeal > search.score
      if (mayBeat && isTargetable(fight, target) && !isAbandoned(target))
        this.weigh(search, mark, target)
      place++
      seen++
    }
    return search.best
  }

  /** Tries each weapon on a target. A score is the worth of the targets times the share taken away. */
  private weigh(search: Search, mark: Mark, target: Unit): void {
    const { fight } = this
    const { unit, shooters, steps, tactics } = search
    const own = groupOf(fight, unit)
    const group = groupOf(fight, target)
    if (isBetweenStrikes(fight, own, group)) return
    const range = rangeBetween(own, group)
    const size = this.sizeOf(mark)
    const crowd =
      shooters > 1 || target.squad !== null ? size : Math.min(mark.crowd, group.members.length)
    const left = this.hpLeft(target)
    const hp = Math.max(1, left)
    const worth = (tactics.focuses ? mark.worth : 1) * (left > 0 ? 1 : DOOMED)

    for (const arm of search.arms) {
      const { best } = search
      const walksToPunch = arm.choice.slot === IMPROVISED && range > INTIMATE
      if (walksToPunch && best && best.arm !== arm && best.short <= steps) return
      const short = Math.max(0, range - arm.weapon.range)
      if (short > 0 && (steps === 0 || !canReach(own, group))) continue
      const hit = Math.min(arm.limit * shooters, crowd)
      const most =
        worth * hit * arm.appeal * (short === 0 ? 1 : short > steps ? OUT_OF_REACH : CLOSING)
      if (most <= search.score || !isLoaded(fight, unitAt(fight, arm.holder), arm.choice.slot))
        continue

      const prospect = prospectOf(fight, unit, arm, target, (range - short) as Band)
      const volley = shooters === 1 ? 'one' : volleyFor(prospect, shooters, size, hp, tactics)
      const share =
        volley === 'one'
          ? prospect.shareOf(hp)
          : volley === 'concentrate'
            ? saturated(prospect.together(shooters) / hp) / hit
            : Math.min(1, (prospect.shareOf(hp) * shooters * Math.min(arm.limit, size)) / hit)
      if (most * share <= search.score) continue
      search.score = most * share
      search.best = { arm, target, volley, short }
    }
  }

  attack(unit: Unit, { arm, target, volley }: Pick): CommandOf<'attack'> {
    const targets = arm.limit === 1 ? [target.id] : this.splash(arm, target)
    return { type: 'attack', unit: unit.id, weapon: arm.choice, targets, volley, movesAfter: false }
  }
}

/** A vehicle that no one is in. */
function isAbandoned({ chassis, impliedCrew, crew, protected: guarded }: Unit): boolean {
  return chassis !== null && !impliedCrew && crew.length === 0 && !guarded
}

/** No one on the ground can close in on the air, and a flyer gets to the ground by its pattern. */
function canReach(own: Group, target: Group): boolean {
  return (
    rangeBetween(own, target) > INTIMATE && (own.flight ? target.flight !== null : !isAloft(target))
  )
}

/** A squad spreads its shots where each can do harm alone and one target would waste them. */
function volleyFor(
  prospect: Prospect,
  shooters: number,
  size: number,
  hp: number,
  { focuses, teamwork }: Tactics,
): Aim['volley'] {
  const together = prospect.together(shooters)
  const apart = prospect.damage * shooters
  const armorTells = apart < together / 2
  if (!teamwork || (!focuses && !armorTells)) return 'spread'
  return size > 1 && together > 2 * hp && !armorTells ? 'spread' : 'concentrate'
}
