import { Refusal } from '../../../refusal'
import { counted, quoted } from '../../../words'
import type { Boss, Character, Chassis, Flight, Profile, Vehicle } from './schema'

export function newCharacter(name: string): Character {
  return {
    kind: 'character',
    name,
    level: 'fodder',
    listed: {},
    talents: [],
    weapons: [],
    items: [],
    flight: null,
    dropSpeed: null,
  }
}

export const USUAL_CHASSIS: Chassis = {
  mobility: 'mobile',
  bulk: 'medium',
  survivability: 'stable',
  open: false,
}

export function newVehicle(name: string, chassis: Partial<Chassis> = {}): Vehicle {
  return { ...newCharacter(name), kind: 'vehicle', chassis: { ...USUAL_CHASSIS, ...chassis } }
}

function flightFault({ pattern, length, strikes }: Flight): string | undefined {
  const run = pattern === 'strafe' ? 'strafe' : 'hover'
  if (length < 1) return `its ${run} must last at least one round`
  if (strikes.length === 0) return `its ${run} needs a strike round`
  if (strikes.includes(0)) return 'strike rounds count from 1'
  const late = strikes.find((round) => round > length)
  if (late !== undefined)
    return `strike round ${late} is beyond its ${run} of ${counted(length, 'round')}`
  return undefined
}

function bossFault({ sections, fails }: Boss): string | undefined {
  if (sections.length === 0) return 'a boss needs at least one section'
  if (fails.when === 'core' && fails.section >= sections.length)
    return 'its core is not one of its sections'
  if (fails.when === 'any' && (fails.count < 1 || fails.count > sections.length)) {
    return `it fails with any ${fails.count} sections, but has ${counted(sections.length, 'section')}`
  }
  const whole = sections.find((section) => section.chassis.bulk === 'super-massive')
  return whole && `its section ${quoted(whole.name)} cannot itself be Super Massive`
}

/** Why a profile cannot be put in a fight, if it cannot. */
export function impossibility(profile: Profile): string | undefined {
  const fault =
    (profile.flight && flightFault(profile.flight)) ??
    (profile.kind === 'boss' ? bossFault(profile) : undefined) ??
    (profile.kind === 'vehicle' && profile.chassis.bulk === 'super-massive'
      ? 'a Super Massive vehicle is a boss, and needs at least one section'
      : undefined)
  return fault && `${quoted(profile.name)} cannot fight: ${fault}.`
}

export function checkProfile(profile: Profile): void {
  const fault = impossibility(profile)
  if (fault) throw new Refusal(fault)
}
