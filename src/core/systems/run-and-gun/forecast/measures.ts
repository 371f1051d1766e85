/** What a forecast counts for each member of the party. */
import type { Measure, PartyRow } from '../../../definition/tactics'
import type { Fight, Unit } from '../fight/schema'
import { rowName } from '../fight/units'
import { squadsInFight } from './targets'

function ammoLeft({ weapons }: Unit): number {
  return weapons.reduce((rounds, { ammo }) => rounds + (ammo === 'infinite' ? 0 : ammo), 0)
}

export const MEASURES: readonly Measure<Unit>[] = [
  { id: 'damageTaken', name: 'Damage taken', total: ({ taken }) => taken },
  { id: 'damageDealt', name: 'Damage dealt', total: ({ dealt }) => dealt },
  { id: 'ammoSpent', name: 'Ammo spent', total: (unit) => 0 - ammoLeft(unit) },
  { id: 'pointsSpent', name: 'BP and FP spent', total: ({ bp, fp }) => 0 - bp - fp },
]

/** Neither a mook nor a vehicle. */
export const isPerson = ({ squad, chassis }: Unit) => squad === null && chassis === null

/** A squad is one row. */
export function partyRows(start: Fight): PartyRow<Unit>[] {
  return squadsInFight(start)
    .filter(([first]) => first.side === 'party')
    .map((units) => ({ name: rowName(start, units[0]), units, isPerson: isPerson(units[0]) }))
}
