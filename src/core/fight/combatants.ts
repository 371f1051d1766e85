import { LIMITS } from '../limits'
import { at } from '../lookup'
import { Refusal } from '../refusal'
import { withCommas } from '../words'
import type { Combatant, Fight, Id, Side } from './schema'

export const otherSide = (side: Side): Side => (side === 'party' ? 'enemy' : 'party')

export function unitLabel({ name, copy }: Pick<Combatant, 'name' | 'copy'>): string {
  return copy === 0 ? name : `${name} ${copy}`
}

export function unitName(fight: Fight, unit: Id): string {
  return unitLabel(at(fight.units, unit))
}

/** Where a name is counted in `copies`. The prefix keeps "constructor" from meaning anything to JavaScript. */
export const copyKey = (name: string) => `#${name.toLowerCase()}`

/** The next number for a name. It only rises, and the first of a name alone goes without. */
export function nextCopy(fight: Fight, name: string, alone: boolean): number {
  const key = copyKey(name)
  const copy = (fight.copies[key] ?? 0) + 1
  fight.copies[key] = copy
  return alone && copy === 1 ? 0 : copy
}

export function checkRoomFor(fight: Fight, newcomers: number): void {
  if (fight.units.length + newcomers <= LIMITS.combatants) return
  const total = fight.units.filter((unit) => unit.presence !== 'removed').length + newcomers
  if (total > LIMITS.combatants) {
    throw new Refusal(
      `A fight holds at most ${withCommas(LIMITS.combatants)} combatants, and this would make ${withCommas(total)}.`,
    )
  }
}
