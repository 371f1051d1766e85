/** Every roll of an attack, as a step from its dice to its outcome. The table and the odds share them. */
import type { DiceStep } from '../../../definition/dice-step'
import type { Rules } from '../../../definition/game'
import { rollFromPools } from '../../../dice/notation'
import { rollStep } from '../../../fight/roll-step'
import type { RuleContext } from '../../../fight/context'
import { clamp } from '../../../limits'
import { settings } from '../rulings'
import type { Weapon } from '../weapons'
import type { Blow, Fight, StepOf, Unit } from './state'

const PERCENTILE = rollFromPools({ count: 1, sides: 100 })
const WOUND_DIE = rollFromPools({ count: 1, sides: 6 })
const BLAST_DICE = { count: 2, sides: 4 }
const PELLET_DIE = 4
const DEADLY = 6
const STRENGTH_PER_PIP = 10
export const IN_THE_FACE = 50

/** Percentile dice show 100 as 00. */
export const rollPercentile = <Outcome>(
  ctx: RuleContext,
  step: DiceStep<Outcome>,
  typed?: number,
) => rollStep(ctx, step, typed === 0 ? 100 : typed)

export type Result = 'failure' | 'success' | 'critical'

export function skillRoll(skill: number, rules: Rules): DiceStep<Result> {
  const highest = Math.min(99, settings(rules).under === 'at' ? skill : skill - 1)
  return {
    dice: PERCENTILE,
    outcome(roll) {
      if (roll < 1 || roll > highest) return 'failure'
      return roll % 10 === 0 ? 'critical' : 'success'
    },
  }
}

/** The margin in a quickdraw. */
export const drawRoll = (skill: number): DiceStep<number> => ({
  dice: PERCENTILE,
  outcome: (roll) => skill - roll,
})

/** How many bullets hit. */
export const burstRoll = ({ sides, fired }: StepOf<'burst'>): DiceStep<number> => ({
  dice: rollFromPools({ count: 1, sides }),
  outcome: (roll) => clamp(roll, 1, fired),
})

/** How many hits some shotgun shells make at close range. */
export const pelletRoll = ({ shells }: StepOf<'pellets'>): DiceStep<number> => ({
  dice: rollFromPools({ count: shells, sides: PELLET_DIE }),
  outcome: (roll) => clamp(roll, 0, shells * PELLET_DIE),
})

/** How many hits a blast makes in its close area. */
export const shrapnelRoll = ({ times }: StepOf<'shrapnel'>): DiceStep<number> => ({
  dice: rollFromPools(BLAST_DICE),
  outcome: (roll) => clamp(roll, 0, BLAST_DICE.count * BLAST_DICE.sides) * times,
})

export const SCATTERS = {
  some: 'some of the intended targets',
  nothing: 'nothing',
  other: 'an unintended target',
}
export type Scatter = keyof typeof SCATTERS

/** Where an explosive goes after a failure. */
export const scatterRoll: DiceStep<Scatter> = {
  dice: rollFromPools({ count: 1, sides: 3 }),
  outcome: (roll) => (roll <= 1 ? 'some' : roll === 2 ? 'nothing' : 'other'),
}

const percentChance = (chance: number): DiceStep<boolean> => ({
  dice: PERCENTILE,
  outcome: (roll) => roll <= chance,
})

/** Whether an explosive goes off in the hand of whoever throws it back. */
export const fumbleRoll = percentChance(IN_THE_FACE)
export const dudRoll = ({ dud }: Weapon) => percentChance(dud)

/** Whether the target is stunned. */
export function stunRoll(fight: Fight, target: Unit): DiceStep<boolean> {
  const { dice, outcome } = skillRoll(target.strength, fight.rules)
  return { dice, outcome: (roll) => outcome(roll) === 'failure' }
}

/** The Strength that is left. */
export type Health = number | 'dead'

export const woundRoll = (strength: number, { mod }: Blow): DiceStep<Health> => ({
  dice: WOUND_DIE,
  outcome: (die) =>
    die + mod >= DEADLY ? 'dead' : clamp(strength - (die + mod) * STRENGTH_PER_PIP, 0, strength),
})
