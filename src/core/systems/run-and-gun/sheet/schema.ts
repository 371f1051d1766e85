import { z } from 'zod'
import { count, failure } from '../../../fight/schema'
import { BANDS } from '../bands'
import { LEVEL_NAMES } from './levels'
import { TALENT_EFFECTS } from './talent-effects'
import { BULK_IDS, MOBILITY_IDS, SURVIVABILITY_IDS } from './vehicles'
import { QUALITY_IDS, SIZES, WEAPON_TYPE_IDS } from './weapon-traits'

const die = z.int().positive()
export const band = z.literal(BANDS)
export const level = z.enum(LEVEL_NAMES)
export const ammo = z.union([count, z.literal('infinite')])

export const weapon = z.strictObject({
  kind: z.literal('weapon'),
  name: z.string(),
  type: z.enum(WEAPON_TYPE_IDS),
  size: z.enum(SIZES),
  /** The farthest that it reaches. */
  range: band,
  attackDie: die,
  payloadDie: die,
  qualities: z.array(z.enum(QUALITY_IDS)),
  /** Rounds of use when full. */
  ammo,
})

const anyItem = z.strictObject({ kind: z.literal('item'), name: z.string() })
export const item = z.discriminatedUnion('use', [
  anyItem.extend({ use: z.enum(['armor', 'shield']), bonus: count }),
  /** `heals` is dice notation. */
  anyItem.extend({ use: z.literal('healing'), heals: z.string() }),
  /** Without `rounds`, it refills a weapon. */
  anyItem.extend({ use: z.literal('ammo'), rounds: count.nullable() }),
  anyItem.extend({ use: z.literal('other') }),
])

export const gear = z.union([weapon, item])

export const talent = z.strictObject({
  name: z.string(),
  effect: z.enum(TALENT_EFFECTS),
  /** How much of the effect each rank gives. */
  amount: count,
  maxRank: die.nullable(),
  cost: count,
})

export const takenTalent = z.strictObject({
  name: z.string(),
  rank: die,
  /** Weapon Lover's type of weapon. */
  choice: z.string(),
  /** Given by the setting, so it costs nothing and adds no rank. */
  granted: z.boolean(),
})

/** A die is its number of sides, and 0 where there is none. */
export const stats = z.strictObject({
  rank: count,
  gd: die,
  bd: die,
  dodge: count,
  dodgeDie: count,
  drive: count,
  driveDie: count,
  armor: count,
  hp: die,
  bp: count,
  fp: count,
})

export const flight = z.strictObject({
  /** A hovering flyer goes on striking after its first strike round, and leaves when it likes. */
  pattern: z.enum(['strafe', 'hover-every', 'hover-every-other']),
  length: count,
  strikes: z.array(count),
})

export const chassis = z.strictObject({
  mobility: z.enum(MOBILITY_IDS),
  bulk: z.enum(BULK_IDS),
  survivability: z.enum(SURVIVABILITY_IDS),
  /** Its crew can be shot at. */
  open: z.boolean(),
})

const anyProfile = z.strictObject({
  name: z.string(),
  flight: flight.nullable(),
  dropSpeed: count.nullable(),
})

/** A vehicle's level, talents and skills are those of its implied crew. */
const sheet = anyProfile.extend({
  /** The starting level. */
  level,
  /** Numbers that are final. The rest come from level and talents. */
  listed: stats.partial(),
  talents: z.array(takenTalent),
  weapons: z.array(weapon),
  items: z.array(item),
})

export const character = sheet.extend({ kind: z.literal('character') })
export const vehicle = sheet.extend({ kind: z.literal('vehicle'), chassis })

export const boss = anyProfile.extend({
  kind: z.literal('boss'),
  sections: z.array(vehicle),
  fails: failure,
})

export const profile = z.discriminatedUnion('kind', [character, vehicle, boss])

export type Weapon = z.infer<typeof weapon>
export type WeaponType = Weapon['type']
export type Size = Weapon['size']
export type Quality = Weapon['qualities'][number]
export type Item = z.infer<typeof item>
export type Gear = z.infer<typeof gear>
export type Talent = z.infer<typeof talent>
export type TalentEffect = Talent['effect']
export type TakenTalent = z.infer<typeof takenTalent>
export type Stats = z.infer<typeof stats>
export type Flight = z.infer<typeof flight>
export type Chassis = z.infer<typeof chassis>
export type Mobility = Chassis['mobility']
export type Bulk = Chassis['bulk']
export type Survivability = Chassis['survivability']
export type Character = z.infer<typeof character>
export type Vehicle = z.infer<typeof vehicle>
export type Failure = z.infer<typeof failure>
export type Boss = z.infer<typeof boss>
export type Profile = z.infer<typeof profile>
