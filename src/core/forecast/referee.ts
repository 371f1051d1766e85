/** Does the GM's part in a simulated fight: ends it, and calls in waves. */
import type { Game } from '../definition/game'
import { waitingGroups } from '../fight/rounds'
import type { Combatant, Fight, Id, Side } from '../fight/schema'
import { findWinner, isFighter, isLostTarget } from '../fight/victory'

/** The two commands of the GM's that a forecast gives. */
type Verdict = { type: 'end'; winner: NonNullable<Fight['ended']> } | { type: 'bringIn'; group: Id }

/** A wave that is due later than this comes at once when its side has no one else. */
const LONGEST_WAIT = 5

interface Watch {
  side: Side
  /** Someone who was still fighting at the last look. While they are, no one else is looked at. */
  fighter?: Combatant | undefined
  /** The round in which the side was found to be waiting for a wave that is due soon. */
  waitedIn?: number
}

export class Referee {
  private readonly watches: Watch[] = [{ side: 'party' }, { side: 'enemy' }]
  private readonly protectedTargets: Combatant[]

  constructor(
    private readonly game: Game,
    private readonly fight: Fight,
  ) {
    this.protectedTargets = fight.units.filter((unit) => unit.protected)
  }

  /** Nothing while the fight should simply go on. */
  verdict(): Verdict | undefined {
    const { game, fight } = this
    const emptied = this.watches.find((watch) => !this.holdsOut(watch))
    if (!emptied && !this.protectedTargets.some((unit) => isLostTarget(game, fight, unit)))
      return undefined
    const winner = findWinner(game, fight)
    return winner ? { type: 'end', winner } : emptied && this.callWave(emptied)
  }

  private isOnField(unit: Combatant): boolean {
    return unit.presence === 'present' && isFighter(this.game, this.fight, unit)
  }

  private holdsOut(watch: Watch): boolean {
    if (watch.fighter && this.isOnField(watch.fighter)) return true
    if (!watch.fighter && watch.waitedIn === this.fight.round) return true
    // Targets are mostly taken from the front, so the last of a side tends to stand longest.
    watch.fighter = this.fight.units.findLast(
      (unit) => unit.side === watch.side && this.isOnField(unit),
    )
    return watch.fighter !== undefined
  }

  private callWave(watch: Watch): Verdict | undefined {
    const { fight } = this
    const waves = waitingGroups(fight).filter(({ side }) => side === watch.side)
    const isDueSoon = waves.some(
      ({ arrives }) => arrives !== null && arrives <= fight.round + LONGEST_WAIT,
    )
    if (waves[0] && !isDueSoon) return { type: 'bringIn', group: waves[0].id }
    watch.waitedIn = fight.round
    return undefined
  }
}
