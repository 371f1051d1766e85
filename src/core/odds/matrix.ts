/** The threat matrix: each enemy against each party member, and back. */
import { TooLarge, withinSteps } from '../dice/budget'
import { Refusal } from '../refusal'
import { withCommas } from '../words'
import type { Contender, Matchups, Threat } from './odds'

const MOST_PAIRS = 10_000
/** For one pair. Any attack with the game's own dice takes a small part of it. */
const PAIR_STEPS = 30_000_000
/** After this many pairs that are too large, the rest are not worth the wait. */
const MOST_TOO_LARGE = 20

export type Matrix = ReturnType<typeof threatMatrix>
export type Facing = Matrix['party']
export type Cell = ReturnType<typeof cellFor>

const worth = (threat: Threat) => threat.meanDamage ?? threat.dropChance

/**
 * Every way to make the attack, or none if the dice are too large for exact odds. The `best` is
 * the ordinary way that does the most.
 */
function cellFor(matchups: Matchups, attacker: number, target: number) {
  const threats = withinSteps(PAIR_STEPS, (budget) => matchups.threats(attacker, target, budget))
  const ordinary = threats?.filter(({ special }) => !special)
  return { threats, best: ordinary?.sort((one, other) => worth(other) - worth(one))[0] }
}

/** Each side's attacks on the other. The `cells` go by attacker, then by target. */
export function threatMatrix(matchups: Matchups) {
  const everyone = matchups.contenders.map((contender, index) => ({ ...contender, index }))
  const party = everyone.filter(({ side }) => side === 'party')
  const enemy = everyone.filter(({ side }) => side === 'enemy')
  if (enemy.length === 0) throw new Refusal('Add an enemy to see who threatens whom.')
  if (party.length === 0)
    throw new Refusal('No one in the party can take part. Add someone to see who threatens whom.')
  if (party.length * enemy.length > MOST_PAIRS) {
    throw new Refusal(
      `The threat matrix holds ${withCommas(MOST_PAIRS)} pairs, and this encounter has ${withCommas(party.length * enemy.length)}.`,
    )
  }

  let tooLarge = 0
  const facing = (own: typeof everyone, other: typeof everyone) => {
    const attackers = own.filter(({ attacks }) => attacks)
    const targets = other.filter(({ exposed }) => exposed)
    const cells = attackers.map((attacker) =>
      targets.map((target) => {
        const cell = cellFor(matchups, attacker.index, target.index)
        if (!cell.threats && ++tooLarge > MOST_TOO_LARGE) throw new TooLarge()
        return cell
      }),
    )
    const names = (list: Contender[]) => list.map(({ name }) => name)
    return { attackers: names(attackers), targets: names(targets), cells }
  }
  return { enemy: facing(enemy, party), party: facing(party, enemy) }
}
