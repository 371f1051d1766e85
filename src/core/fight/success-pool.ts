/** Pools of dice that count successes. */
import { checkDiceCount } from '../dice/dice'
import { repeat, type Distribution } from '../dice/distribution'
import { rollFaces, wrongFaceCount } from '../dice/faces'
import { poolText, type Pool } from '../dice/notation'
import { counted } from '../words'
import type { RuleContext } from './context'
import type { Ask, Flow } from './view/view'

export interface SuccessPool extends Pool {
  /** The lowest face that succeeds. */
  target: number
}

/** What was called out at the table: the successes, or every face. */
export type Called = number | number[]

const successesText = (count: number) => counted(count, 'success', 'successes')

const countSuccesses = (faces: readonly number[], target: number) =>
  faces.filter((face) => face >= target).length

function tooMany(successes: number, { count }: Pool): string | undefined {
  if (successes >= 0 && successes <= count) return undefined
  return `${counted(count, 'die', 'dice')} cannot make ${successesText(successes)}.`
}

export type Thrown = ReturnType<typeof throwPool>

/** The faces are unknown when only the successes were called out. */
export function throwPool(ctx: RuleContext, pool: SuccessPool, called: Called | undefined) {
  if (typeof called === 'number') {
    ctx.log?.warn(tooMany(called, pool))
    return { successes: Math.max(0, called), faces: undefined }
  }
  if (called) ctx.log?.warn(wrongFaceCount(called, pool.count))
  const faces = called ?? rollFaces(ctx.dice, pool)
  return { successes: countSuccesses(faces, pool.target), faces }
}

/** `10, 7, 7: 3 successes`. */
export function thrownText({ successes, faces }: Thrown): string {
  return `${faces?.length ? `${faces.join(', ')}: ` : ''}${successesText(successes)}`
}

/** The exact chance of each number of successes. */
export function successOdds({ count, sides, target }: SuccessPool): Distribution {
  checkDiceCount(count)
  const chance = Math.min(1, Math.max(0, (sides - target + 1) / sides))
  return repeat({ min: 0, chances: Float64Array.of(1 - chance, chance) }, count)
}

/** Asks for a pool's successes or its faces. Enter rolls it. */
export function askPool<C>(
  what: string,
  pool: SuccessPool,
  next: (called: Called | undefined) => Flow<C>,
  outcome?: (successes: number) => string,
): Ask<C> {
  const preview = (successes: number, doubt: string | undefined) =>
    [`${successesText(successes)}${outcome ? `: ${outcome(successes)}` : ''}.`, doubt ?? '']
      .join(' ')
      .trim()
  const dice = pool.count === 0 ? 'no dice' : `${poolText(pool.count, pool.sides)}, ${pool.target}+`
  return {
    kind: 'ask',
    prompt: `${what}: ${dice}. Successes or faces`,
    onEmpty: 'Roll',
    preview: (successes) => preview(successes, tooMany(successes, pool)),
    next,
    faces: {
      count: pool.count,
      sides: pool.sides,
      preview: (faces) =>
        preview(countSuccesses(faces, pool.target), wrongFaceCount(faces, pool.count)),
      next,
    },
  }
}
