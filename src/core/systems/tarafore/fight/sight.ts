/** Cover, concealment and visibility. */
import type { FieldCondition } from '../../../definition/battlefield'
import type { Rules } from '../../../definition/game'
import { part, type Part } from '../../../fight/parts'
import { gunFigures, type Gun } from '../guns'
import { chosenTier } from '../tiers'
import { BLIND } from '../words'
import type { Fight, Unit } from './state'

/** The most for one source, and in the Lowest tier for anything short of blind. */
export const WORST_SOURCE = 6
export const CONCEALMENT = [0, 0, 1, 2, BLIND] as const
export const CLEAR = { poor: 0, glare: 0, dim: 0, fog: 0 }

interface SightPenalty extends FieldCondition {
  id: keyof Fight['sight']
}

/** What the tiers from Moderate up tell apart. */
export const SOURCES: readonly SightPenalty[] = [
  { id: 'dim', label: 'Dim light', hint: '1 to 6. Night sights halve it', max: WORST_SOURCE },
  { id: 'glare', label: 'Glare', hint: '1 to 6. Sunglasses halve it', max: WORST_SOURCE },
  { id: 'fog', label: 'Fog or smoke', hint: '1 to 6', max: WORST_SOURCE },
]

/** The penalties that a tier has for poor visibility. */
export function sightPenaltiesIn(rules: Rules): SightPenalty[] {
  const { sightSources, opposed } = chosenTier(rules)
  const poor = { id: 'poor', max: BLIND } as const
  if (sightSources) {
    const hint = `No gear helps. ${BLIND} is firing blind`
    return [...SOURCES, { ...poor, label: 'Other visibility', hint }]
  }
  const hint = `1 to ${opposed ? WORST_SOURCE : BLIND - 1}, or ${BLIND} for blind`
  return [{ ...poor, label: 'Visibility penalty', hint }]
}

/** The degree of cover that holds against this weapon. */
export function coverAgainst(fight: Fight, gun: Gun, target: Unit): number {
  if (target.cover === 0 || chosenTier(fight.rules).opposed) return target.cover
  return target.material < gunFigures(gun, fight.rules).pierces ? 0 : target.cover
}

const halved = (penalty: number, helped: boolean) => (helped ? Math.floor(penalty / 2) : penalty)

export function sightPenalty(
  fight: Fight,
  unit: Unit,
  gun: Gun,
  target: Unit,
  parts?: Part[],
): number {
  const { opposed, sightSources } = chosenTier(fight.rules)
  const { poor, glare, dim, fog } = fight.sight
  const pierced = target.cover - coverAgainst(fight, gun, target)
  const hidden = opposed ? 0 : (CONCEALMENT[Math.max(target.concealment, pierced)] ?? BLIND)
  const sum =
    part(parts, poor >= BLIND ? 'firing blind' : 'visibility', 0 - poor) +
    part(parts, 'glare', 0 - halved(glare, sightSources && unit.sheet.sunglasses)) +
    part(parts, 'dim light', 0 - halved(dim, sightSources && gun.sights)) +
    part(parts, 'fog or smoke', 0 - fog) +
    (pierced > target.concealment
      ? part(parts, 'pierced cover', 0 - hidden, 'piercing')
      : part(parts, 'concealment', 0 - hidden))
  return sum + part(parts, 'no worse than blind', Math.max(0, -BLIND - sum), 'sight')
}
