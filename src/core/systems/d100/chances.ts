/** The exact odds of one attack on one target. A critical is put in the head. */
import { ofRoll } from '../../dice/distribution'
import { rollOf } from '../../dice/notation'
import { at } from '../../lookup'
import {
  BLAST_DICE,
  blowOf,
  headshotOn,
  highestSuccess,
  IN_THE_FACE,
  lossOf,
  PELLET_DIE,
  stopsOf,
  type Plan,
} from './fight/plan'
import type { Blow, Fight, Reaction, Unit } from './fight/state'
import { explodes } from './weapons'

const ENDINGS = {
  miss: 'Not hit',
  stopped: 'Stopped by armor',
  scratch: 'No harm done',
  stunned: 'Stunned',
  wounded: 'Wounded',
  unconscious: 'Unconscious',
  dead: 'Dead',
}
type Ending = keyof typeof ENDINGS

/** Calls `visit` with each total of these dice, and its chance. */
function eachTotal(count: number, sides: number, visit: (total: number, chance: number) => void) {
  const { min, chances } = ofRoll(rollOf({ count, sides }))
  chances.forEach((chance, index) => visit(min + index, chance))
}

class Tally {
  readonly endings: Record<Ending, number> = {
    miss: 0,
    stopped: 0,
    scratch: 0,
    stunned: 0,
    wounded: 0,
    unconscious: 0,
    dead: 0,
  }
  /** After each number of wounds, the chance of each loss of Strength. An attack has one wound mod. */
  private readonly losses = [new Map([[0, 1]])]

  constructor(
    private readonly fight: Fight,
    private readonly target: Unit,
  ) {}

  private lossesAfter(wounds: number, mod: number): Map<number, number> {
    while (this.losses.length <= wounds) {
      const next = new Map<number, number>()
      for (const [lost, chance] of at(this.losses, this.losses.length - 1)) {
        for (let face = 1; face <= 6; face++) {
          const total = lost + lossOf(face + mod)
          next.set(total, (next.get(total) ?? 0) + chance / 6)
        }
      }
      this.losses.push(next)
    }
    return at(this.losses, wounds)
  }

  hits(chance: number, blow: Blow, count: number, critical = false): void {
    const { fight, target, endings } = this
    const head = critical && !blow.stuns ? headshotOn(fight, target, blow) : undefined
    const body = Math.max(0, count - Number(head !== undefined) - stopsOf(fight, target, blow))
    const wounds = body + Number(head === 'saved' || head === 'wound')
    if (head === 'kill') endings.dead += chance
    else if (wounds === 0) endings.stopped += chance
    else if (blow.stuns) {
      const resists = highestSuccess(target.strength, fight.rules) / 100
      endings.scratch += chance * resists
      endings.stunned += chance * (1 - resists)
    } else {
      for (const [lost, share] of this.lossesAfter(wounds, blow.mod)) {
        const ending =
          lost === Infinity
            ? 'dead'
            : lost >= target.strength
              ? 'unconscious'
              : lost > 0
                ? 'wounded'
                : 'scratch'
        endings[ending] += chance * share
      }
    }
  }
}

function tallyShot(
  tally: Tally,
  { blow, sides, fired, buckshot }: Plan,
  chance: number,
  critical: boolean,
): void {
  for (let face = 1; face <= sides; face++) {
    const bullets = Math.min(face, fired)
    if (!buckshot) tally.hits(chance / sides, blow, bullets, critical)
    else
      eachTotal(bullets, PELLET_DIE, (count, share) =>
        tally.hits((chance * share) / sides, blow, count, critical),
      )
  }
}

/** `reacting` is the chance that it lands and the target's reaction works. */
function tallyBlast(
  tally: Tally,
  { weapon, blow }: Plan,
  lands: number,
  reacting: number,
  reaction?: Reaction,
): void {
  const live = 1 - weapon.dud / 100
  const close = (chance: number, times: number) =>
    weapon.stuns
      ? tally.hits(chance * live, blow, 1)
      : eachTotal(BLAST_DICE.count, BLAST_DICE.sides, (count, share) =>
          tally.hits(chance * live * share, blow, count * times),
        )
  close(lands - reacting, 1)
  if (reaction === 'jump') close(reacting, 2)
  if (reaction === 'return') close((reacting * IN_THE_FACE) / 100, 1)
  if (reaction === 'cover' && weapon.area.length > 1) tally.hits(reacting * live, blowOf(weapon), 1)
}

export function attackOdds(fight: Fight, plan: Plan, target: Unit, reaction?: Reaction) {
  const highest = highestSuccess(plan.skill, fight.rules)
  const [hitChance, critical] = [highest / 100, Math.floor(highest / 10) / 100]
  const tally = new Tally(fight, target)
  if (explodes(plan.weapon)) {
    // One scatter in three still catches the target.
    const lands = hitChance + (1 - hitChance) / 3
    const reacts =
      reaction && plan.weapon.type === 'thrown'
        ? highestSuccess(target.sheet.explosives, fight.rules) / 100
        : 0
    tallyBlast(tally, plan, lands, (lands - critical) * reacts, reaction)
  } else {
    tallyShot(tally, plan, hitChance - critical, false)
    tallyShot(tally, plan, critical, true)
  }
  const { endings } = tally
  endings.miss = Math.max(0, 1 - Object.values(endings).reduce((total, chance) => total + chance))
  const dropChance = endings.dead + endings.unconscious
  return {
    hitChance,
    dropChance,
    harmChance: dropChance + endings.wounded + endings.stunned,
    outcomes: (Object.keys(ENDINGS) as Ending[])
      .filter((ending) => endings[ending] > 0)
      .map((ending) => ({
        label: ENDINGS[ending],
        chance: endings[ending],
        drops: ending === 'dead' || ending === 'unconscious',
      })),
  }
}
