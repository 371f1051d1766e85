/** The kinds of encounter that the generator builds, and who can stand where in them. */
import type { Casting, Shape } from '../../../definition/tactics'
import { bodies } from '../campaign/bodies'
import { LEVEL_NAMES } from '../sheet/levels'
import { derive } from '../sheet/derive'
import { impossibility } from '../sheet/profiles'
import type { Profile } from '../sheet/schema'
import { TALENTS } from '../sheet/talents'
import { targetLimit } from '../sheet/weapons'
import { meanExcess, dieMean } from './estimate'

export const ROLES = {
  mook: 'mooks',
  soldier: 'characters on foot above fodder level',
  infantry: 'characters on foot',
  armor: 'ground vehicles',
  flyer: 'flyers',
  airborne: 'flyers or droppers',
  boss: 'bosses',
}

function rolesFor(profile: Profile): string[] {
  if (impossibility(profile)) return []
  if (profile.kind === 'boss') return ['boss']
  if (profile.weapons.length === 0) return []
  if (profile.flight) return ['flyer', 'airborne']
  const roles = profile.dropSpeed === null ? [] : ['airborne']
  if (profile.kind === 'vehicle') return [...roles, 'armor']
  const fodder = derive(profile, TALENTS).level === LEVEL_NAMES[0]
  return [...roles, 'infantry', fodder ? 'mook' : 'soldier']
}

/** The defence that a weapon is guessed against. */
const USUAL_DEFENCE = 4

/** What it deals times what it can take. */
function guessMight(profile: Profile): number {
  let offence = 0
  let staying = 0
  for (const sheet of bodies(profile)) {
    const { stats, perks } = derive(sheet, TALENTS)
    const damage = sheet.weapons.map(
      (weapon) =>
        meanExcess(weapon.type === 'melee' ? stats.bd : stats.gd, weapon.attackDie, USUAL_DEFENCE) *
        dieMean(weapon.payloadDie) *
        Math.sqrt(targetLimit(weapon, perks.rapidTargets)),
    )
    const evasion = sheet.kind === 'vehicle' ? stats.drive : stats.dodge + stats.dodgeDie / 2
    offence += Math.max(0, ...damage)
    staying += (stats.hp + 2 * stats.armor + 10) * (1 + evasion / 5)
  }
  return offence * staying
}

export function cast(profile: Profile): Casting {
  return { roles: rolesFor(profile), might: guessMight(profile) }
}

export const SHAPES: readonly [Shape, ...Shape[]] = [
  {
    id: 'squad',
    name: 'Squad',
    text: 'A few trained fighters, perhaps with some mooks.',
    parts: [
      { role: 'soldier', lines: [1, 3], count: [1, 5] },
      { role: 'mook', lines: [0, 1], count: [2, 8] },
    ],
  },
  {
    id: 'horde',
    name: 'Horde',
    text: 'Mooks in numbers.',
    parts: [{ role: 'mook', lines: [2, 4], count: [3, 30] }],
  },
  {
    id: 'elite-pair',
    name: 'Elite pair',
    text: 'Two dangerous fighters.',
    parts: [{ role: 'soldier', lines: [2, 2], count: [1, 1] }],
  },
  {
    id: 'armor',
    name: 'Armor',
    text: 'Ground vehicles, perhaps with infantry.',
    parts: [
      { role: 'armor', lines: [1, 2], count: [1, 4] },
      { role: 'infantry', lines: [0, 1], count: [1, 8] },
    ],
  },
  {
    id: 'air-raid',
    name: 'Air raid',
    text: 'Flyers, perhaps with troops who drop in.',
    parts: [
      { role: 'flyer', lines: [1, 2], count: [1, 5] },
      { role: 'airborne', lines: [0, 2], count: [1, 10] },
    ],
  },
  {
    id: 'boss',
    name: 'Boss with escort',
    text: 'One boss, with infantry around it.',
    parts: [
      { role: 'boss', lines: [1, 1], count: [1, 1] },
      { role: 'infantry', lines: [1, 3], count: [1, 12] },
    ],
  },
]
