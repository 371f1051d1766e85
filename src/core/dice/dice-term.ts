/** Dice that explode, are kept, or are counted: how they are rolled, and what one of them can score. */
import type { Budget } from './budget'
import { checkDiceCount, type Dice } from './dice'
import type { DiceTerm } from './syntax'

/** What a die adds to the total. The face of one that exploded is the sum of its rolls. */
export function score({ sides, explodes, target }: DiceTerm, face: number): number {
  if (target === undefined) return face
  if (!explodes || typeof sides !== 'number') return Number(face >= target)
  const topFaces = Math.floor(face / sides)
  return topFaces * Number(sides >= target) + Number(face % sides >= target)
}

/** From all ones to all sixes. */
const digitBounds = (sixes: string) => [Number(sixes) / 6, Number(sixes)] as const

/** The lowest and highest score of one die. */
export function scoreBounds(term: DiceTerm): [min: number, max: number] {
  const { sides, explodes, target = 1 } = term
  const [lowest, highest] =
    sides === 'F' ? [-1, 1] : typeof sides === 'string' ? digitBounds(sides) : [1, sides]
  return [score(term, lowest), explodes && highest >= target ? Infinity : score(term, highest)]
}

/** Explosions are followed until they are less likely than this. */
const UNHEARD_OF = 1e-18

/** The chance of each face of one die, from the lowest up. */
export function faceChances({ sides, explodes }: DiceTerm, budget: Budget) {
  if (sides === 'F') return { min: -1, chances: budget.row(3).fill(1 / 3) }
  if (typeof sides === 'string') {
    const [min, max] = digitBounds(sides)
    const chance = (face: number) => (/^[1-6]+$/.test(`${face}`) ? 1 / 6 ** sides.length : 0)
    return { min, chances: budget.row(max - min + 1).map((_, index) => chance(min + index)) }
  }
  if (!explodes) return { min: 1, chances: budget.row(sides).fill(1 / sides) }
  const rolls = Math.ceil(Math.log(UNHEARD_OF) / Math.log(1 / sides))
  const chances = budget.row(rolls * sides - 1)
  // No die stops on its top face, so those totals stay at 0.
  for (let roll = 1; roll <= rolls; roll++)
    chances.fill(sides ** -roll, (roll - 1) * sides, roll * sides - 1)
  return { min: 1, chances }
}

export interface RolledTerm {
  total: number
  faces: number[]
  /** The places in `faces` of the dice that were not kept. */
  dropped: number[]
}

export function rollDiceTerm(dice: Dice, term: DiceTerm): RolledTerm {
  const { count, sides, explodes, keep } = term
  function rollDie(): number {
    if (sides === 'F') return dice.roll(1, 3) - 2
    if (typeof sides === 'string') return Number(sides.replace(/6/g, () => `${dice.roll(1, 6)}`))
    let face = dice.roll(1, sides)
    while (explodes && face % sides === 0) face += dice.roll(1, sides)
    return face
  }

  const faces = Array.from({ length: count }, rollDie)
  const way = keep?.end === 'lowest' ? 1 : -1
  const ranked = [...faces.entries()].sort(([, one], [, other]) => way * (one - other))
  const dropped = ranked.splice(keep?.count ?? count).map(([place]) => place)
  const total = ranked.reduce((sum, [, face]) => sum + score(term, face), 0)
  return { total, faces, dropped: dropped.sort((one, other) => one - other) }
}

/** Dice for one roll, which refuse to go on once its explosions pass the limit. */
export function limitedDice(dice: Dice): Dice {
  let rolled = 0
  return {
    roll(count, sides) {
      checkDiceCount((rolled += count))
      return dice.roll(count, sides)
    },
  }
}
