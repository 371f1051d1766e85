import type { RuleSystem } from '../definition/system'
import { Refusal } from '../refusal'
import { listed, quoted } from '../words'
import { braveYoungBoys } from './brave-young-boys'
import { d100 } from './d100'
import { runAndGun } from './run-and-gun'
import { tarafore } from './tarafore'
import { western } from './western'

export const DEFAULT_SYSTEM: RuleSystem = runAndGun
/** The games that come with the app. */
export const SYSTEMS: readonly RuleSystem[] = [runAndGun, d100, western, tarafore, braveYoungBoys]

const added = new Map<string, RuleSystem>()

/** Makes known a system that was built at run time, in place of any earlier one with its id. */
export function addSystem(system: RuleSystem): void {
  if (SYSTEMS.some(({ id }) => id === system.id))
    throw new Refusal(`A game that comes with Rangefinder has the id ${quoted(system.id)}.`)
  added.set(system.id, system)
}

export const knownSystems = () => [...SYSTEMS, ...added.values()]

export const findSystem = (id: unknown) => knownSystems().find((system) => system.id === id)

export function systemById(id: string): RuleSystem {
  const system = findSystem(id)
  if (system) return system
  const known = listed(knownSystems().map((candidate) => candidate.id))
  throw new Refusal(`There is no rule system ${quoted(id)}. Rangefinder knows ${known}.`)
}
