import type { RuleSystem } from '../definition/system'
import { Refusal } from '../refusal'
import { listed, quoted } from '../words'
import { braveYoungBoys } from './brave-young-boys'
import { d100 } from './d100'
import { runAndGun } from './run-and-gun'
import { tarafore } from './tarafore'
import { western } from './western'

export const DEFAULT_SYSTEM: RuleSystem = runAndGun
export const SYSTEMS: readonly RuleSystem[] = [runAndGun, d100, western, tarafore, braveYoungBoys]

export function systemById(id: string): RuleSystem {
  const system = SYSTEMS.find((candidate) => candidate.id === id)
  if (system) return system
  const known = listed(SYSTEMS.map((candidate) => candidate.id))
  throw new Refusal(`There is no rule system ${quoted(id)}. Rangefinder knows ${known}.`)
}
