/** A party member's sheet and wear, read as plain figures. */
import { at } from '../../../lookup'
import { derive } from '../sheet/derive'
import type { Character, Gear, Profile, Vehicle, Weapon } from '../sheet/schema'
import type { Campaign, Kit, Wear } from './schema'
import { talentBook } from './talent-book'

const FRESH: Wear = { damage: 0, bpSpent: 0, fpSpent: 0, ammoSpent: [], sections: [], dead: false }

export const wearOf = ({ condition }: Kit) => condition ?? FRESH
export const bodiesOf = (sheet: Profile) => (sheet.kind === 'boss' ? sheet.sections : [sheet])
export const weaponsOf = (sheet: Profile) => bodiesOf(sheet).flatMap(({ weapons }) => weapons)
export const damagesOf = (kit: Kit) =>
  kit.sheet.kind === 'boss'
    ? kit.sheet.sections.map((_, index) => wearOf(kit).sections[index] ?? 0)
    : [wearOf(kit).damage]

/** `Carbine#0`, `Carbine#1`: a key for each that survives others being added and removed. */
function keyed<T>(list: readonly T[], nameOf: (one: T) => string): Map<string, T> {
  const seen = new Map<string, number>()
  return new Map(
    list.map((one) => {
      const name = nameOf(one)
      const nth = seen.get(name) ?? 0
      seen.set(name, nth + 1)
      return [`${name}#${nth}`, one]
    }),
  )
}

export const byName = <T extends Gear>(gear: readonly T[]) => keyed(gear, ({ name }) => name)

/** The rounds spent from each of a kit's weapons, in order. */
export function spentOf(kit: Kit): Map<string, number> {
  const spent = keyed(wearOf(kit).ammoSpent, ({ weapon }) => weapon)
  const keys = [...byName(weaponsOf(kit.sheet)).keys()]
  return new Map(keys.map((key) => [key, spent.get(key)?.rounds ?? 0]))
}

export function ammoOf(kit: Kit): Weapon['ammo'][] {
  const spent = [...spentOf(kit).values()]
  return weaponsOf(kit.sheet).map(({ ammo }, slot) =>
    ammo === 'infinite' ? ammo : Math.max(0, ammo - at(spent, slot)),
  )
}

export type Figures = Pick<Wear, 'bpSpent' | 'fpSpent' | 'dead'> & {
  damages: number[]
  spent: number[]
}

export function figuresOf(kit: Kit): Figures {
  const { bpSpent, fpSpent, dead } = wearOf(kit)
  return { bpSpent, fpSpent, dead, damages: damagesOf(kit), spent: [...spentOf(kit).values()] }
}

/** The one spelling of a kit, so that equal states compare equal. */
export function kitOf(sheet: Profile, { damages, spent, bpSpent, fpSpent, dead }: Figures): Kit {
  if (!dead && [...damages, ...spent, bpSpent, fpSpent].every((figure) => figure === 0))
    return { sheet, condition: null }
  const isBoss = sheet.kind === 'boss'
  const ammoSpent = weaponsOf(sheet).map(({ name }, slot) => ({
    weapon: name,
    rounds: spent[slot] ?? 0,
  }))
  const damage = isBoss ? 0 : at(damages, 0)
  return {
    sheet,
    condition: { damage, bpSpent, fpSpent, ammoSpent, sections: isBoss ? damages : [], dead },
  }
}

export function statsOf(campaign: Campaign, body: Character | Vehicle) {
  return derive(body, talentBook(campaign.options)).stats
}

/** The most damage that a body can have. A vehicle's depends on who drives it. */
export function hpOf(campaign: Campaign, body: Character | Vehicle): number {
  const own = statsOf(campaign, body).hp
  const driver = campaign.party.find(
    ({ ride }) =>
      ride?.seat === 'driver' &&
      campaign.party.some(({ id, sheet }) => id === ride.vehicle && sheet.name === body.name),
  )?.sheet
  return body.kind === 'vehicle' && driver?.kind === 'character'
    ? own + derive(driver, talentBook(campaign.options)).perks.vehicleHp
    : own
}
