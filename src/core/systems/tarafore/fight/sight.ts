/** Cover, concealment and visibility. */
import { part, type Part } from '../../../encounter/parts'
import { figuresOf, type Gun } from '../guns'
import { tierOf } from '../tiers'
import type { Fight, Unit } from './state'

export const BLIND = 9
/** The most for one source, and in the Lowest tier for anything short of blind. */
export const WORST_SOURCE = 6
export const CONCEALMENT = [0, 0, 1, 2, BLIND] as const

/** The degree of cover that holds against this weapon. */
export function coverAgainst(fight: Fight, gun: Gun, target: Unit): number {
  if (target.cover === 0 || tierOf(fight.rules).opposed) return target.cover
  return target.material < figuresOf(gun, fight.rules).pierces ? 0 : target.cover
}

const halved = (penalty: number, helped: boolean) => (helped ? Math.floor(penalty / 2) : penalty)

export function sightPenalty(
  fight: Fight,
  unit: Unit,
  gun: Gun,
  target: Unit,
  parts?: Part[],
): number {
  const { opposed, sightSources } = tierOf(fight.rules)
  const { poor, glare, dim, fog } = fight.sight
  const pierced = target.cover - coverAgainst(fight, gun, target)
  const hidden = opposed ? 0 : (CONCEALMENT[Math.max(target.concealment, pierced)] ?? BLIND)
  const byCover = pierced > target.concealment
  const sum =
    part(parts, poor >= BLIND ? 'firing blind' : 'visibility', -poor) +
    part(parts, 'glare', -halved(glare, sightSources && unit.sheet.sunglasses)) +
    part(parts, 'dim light', -halved(dim, sightSources && gun.sights)) +
    part(parts, 'fog or smoke', -fog) +
    part(
      parts,
      byCover ? 'pierced cover' : 'concealment',
      -hidden,
      byCover ? 'piercing' : undefined,
    )
  return sum + part(parts, 'no worse than blind', Math.max(0, -BLIND - sum), 'sight')
}
