/** A weapon's figures in the tier that is being played. */
import type { Rules } from '../../definition/game'
import type { Weapon } from '../../definition/sheets'
import { remembering } from '../../remember'
import { settings } from './rulings'
import { chosenTier } from './tiers'
import { ACTIONS, type Ammo, type Mode } from './words'
import { MODELS, type Model, type WriteUp } from './write-ups'

/** A word stat that follows the write-up. A number that does is null. */
export const USUAL = 'usual'
export const PENETRATIONS = ['none', 'light', 'medium', 'heavy'] as const
export const SURPLUS_YARDS = 150

/** The specialisation that each family is fired with. */
const SKILL_FOR = {
  pocket: 'pistols',
  pistol: 'pistols',
  shotgun: 'shotguns',
  rifle: 'rifles',
  bow: 'bows',
} as const satisfies Record<WriteUp['family'], string>

type Numbers = 'rating' | 'premium' | 'capacity' | 'range' | 'accuracy' | 'gunfighting'
type Words = { [Key in 'ignores' | 'feed' | 'speed' | 'action']: WriteUp[Key] | typeof USUAL }

export interface Gun extends Weapon, Record<Numbers, number | null>, Words {
  model: Model
  ammo: Ammo
  penetration: (typeof PENETRATIONS)[number] | typeof USUAL
  /** A folded stock is a folding one that starts a fight folded. */
  stock: 'fixed' | 'folding' | 'folded'
  holster: 'quality' | 'basic' | 'concealed' | 'sheath'
  sights: boolean
  coupler: boolean
}

export type Figures = ReturnType<typeof workOut>

const or = <Word>(own: Word | typeof USUAL, usual: Word) => (own === USUAL ? usual : own)

function kindsFor({ family, surplus }: WriteUp): [Ammo, ...Ammo[]] {
  if (family === 'shotgun') return ['slugs', 'buckshot', 'birdshot']
  return surplus ? ['cheap', 'premium', 'surplus'] : ['cheap', 'premium']
}

function workOut(gun: Gun, rules: Rules) {
  const [tier, house] = [chosenTier(rules), settings(rules)]
  const base = MODELS[gun.model].in(tier, house)
  const kinds = kindsFor(base)
  // Ammunition that is not made for it counts as its plainest.
  const ammo = kinds.includes(gun.ammo) ? gun.ammo : kinds[0]
  // Buckshot and birdshot are not location-dependent.
  const scatters = ammo === 'buckshot' || ammo === 'birdshot'
  const rating = gun.rating ?? (scatters ? house[ammo] : base.rating)
  const capacity = gun.capacity ?? base.capacity
  const feed = or(gun.feed, base.feed)
  const action = or(gun.action, base.action)
  const pierces = scatters ? 1 : base.pierces
  const modes: readonly Mode[] = ACTIONS[action]
  return {
    // With the spread first, Node 20 would give each gun's figures a shape of their own.
    skill: SKILL_FOR[base.family],
    ...base,
    ammo,
    kinds,
    scatters,
    rating,
    premium: gun.premium ?? rating + base.premium - base.rating,
    capacity,
    /** With the round in the chamber. */
    holds: capacity + Number(feed === 'magazine'),
    range: gun.range ?? base.range,
    accuracy: gun.accuracy ?? base.accuracy,
    gunfighting: gun.gunfighting ?? base.gunfighting,
    ignores: or(gun.ignores, scatters ? 'ancient' : base.ignores),
    pierces: gun.penetration === USUAL ? pierces : PENETRATIONS.indexOf(gun.penetration),
    feed,
    speed: or(gun.speed, base.speed),
    action,
    modes: tier.coverFire || !modes.includes('auto') ? modes : ACTIONS.burst,
  }
}

const figuresUnder = remembering((rules: Rules) => remembering((gun: Gun) => workOut(gun, rules)))

export const gunFigures = (gun: Gun, rules: Rules): Figures => figuresUnder(rules)(gun)

export function ratingAt({ ammo, rating, premium }: Figures, yards: number): number {
  return ammo === 'premium' || (ammo === 'surplus' && yards <= SURPLUS_YARDS) ? premium : rating
}

export function newGun(name: string, model: Model = 'assault-rifle'): Gun {
  return {
    kind: 'weapon',
    name,
    model,
    ammo: model === 'shotgun' || model === 'double-barrel' ? 'buckshot' : 'cheap',
    rating: null,
    premium: null,
    capacity: null,
    range: null,
    accuracy: null,
    gunfighting: null,
    action: USUAL,
    ignores: USUAL,
    penetration: USUAL,
    feed: USUAL,
    speed: USUAL,
    stock: 'fixed',
    holster: 'basic',
    sights: false,
    coupler: false,
  }
}

export const STOCK = (Object.keys(MODELS) as Model[]).map((id) => newGun(MODELS[id].name, id))
