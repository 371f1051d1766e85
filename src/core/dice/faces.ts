import { Refusal } from '../refusal'
import { counted } from '../words'
import { checkDiceCount, type Dice } from './dice'
import type { Pool } from './notation'

/**
 * The faces in text such as `10 7 7`, or nothing where it is a count of successes. One die cannot
 * make two successes, so for it any higher number is a face. A 0 is the ten of a d10.
 */
export function readFaces(text: string, { count, sides }: Pool): number[] | undefined {
  if (!/^\s*\d[\d\s,]*$/.test(text)) return undefined
  const numbers = text
    .split(/[\s,]+/)
    .filter(Boolean)
    .map(Number)
  if (numbers.length === 1 && (count !== 1 || Number(numbers[0]) <= 1)) return undefined
  const faces = numbers.map((face) => (face === 0 && sides === 10 ? 10 : face))
  const wrong = faces.find((face) => face < 1 || face > sides)
  if (wrong !== undefined) throw new Refusal(`A d${sides} cannot show ${wrong}.`)
  checkDiceCount(faces.length)
  return faces
}

export function rollFaces(dice: Dice, { count, sides }: Pool): number[] {
  checkDiceCount(count)
  const faces: number[] = []
  while (faces.length < count) faces.push(dice.roll(1, sides))
  return faces
}

export function wrongFaceCount(faces: readonly number[], count: number): string | undefined {
  if (faces.length === count) return undefined
  return `The pool has ${counted(count, 'die', 'dice')}, not ${faces.length}.`
}
