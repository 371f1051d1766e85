/** What a party member brings into a fight, and what they take away from it. */
import type { Standing } from '../../../campaign/catalog'
import { at } from '../../../lookup'
import type { Fight, Unit } from '../fight/schema'
import type { Condition } from '../fight/spawn'
import { bestItem, derive } from '../sheet/derive'
import type { Character, Gear, Profile, Vehicle, Weapon } from '../sheet/schema'
import type { Campaign, Kit, Member, Wear } from './schema'
import { talentBook } from './talent-book'

const FRESH: Wear = { damage: 0, bpSpent: 0, fpSpent: 0, ammoSpent: [], sections: [], dead: false }

const wearOf = ({ condition }: Kit) => condition ?? FRESH
const bodiesOf = (sheet: Profile) => (sheet.kind === 'boss' ? sheet.sections : [sheet])
const weaponsOf = (sheet: Profile) => bodiesOf(sheet).flatMap(({ weapons }) => weapons)
const damagesOf = (kit: Kit) =>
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

const byName = <T extends Gear>(gear: readonly T[]) => keyed(gear, ({ name }) => name)

/** The rounds spent from each of a kit's weapons, in order. */
function spentOf(kit: Kit): Map<string, number> {
  const spent = keyed(wearOf(kit).ammoSpent, ({ weapon }) => weapon)
  const keys = [...byName(weaponsOf(kit.sheet)).keys()]
  return new Map(keys.map((key) => [key, spent.get(key)?.rounds ?? 0]))
}

function ammoOf(kit: Kit): Weapon['ammo'][] {
  const spent = [...spentOf(kit).values()]
  return weaponsOf(kit.sheet).map(({ ammo }, slot) =>
    ammo === 'infinite' ? ammo : Math.max(0, ammo - at(spent, slot)),
  )
}

type Figures = Pick<Wear, 'bpSpent' | 'fpSpent' | 'dead'> & { damages: number[]; spent: number[] }

function figuresOf(kit: Kit): Figures {
  const { bpSpent, fpSpent, dead } = wearOf(kit)
  return { bpSpent, fpSpent, dead, damages: damagesOf(kit), spent: [...spentOf(kit).values()] }
}

/** The one spelling of a kit, so that equal states compare equal. */
function kitOf(sheet: Profile, { damages, spent, bpSpent, fpSpent, dead }: Figures): Kit {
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

function statsOf(campaign: Campaign, body: Character | Vehicle) {
  return derive(body, talentBook(campaign.options)).stats
}

export function conditionOf(campaign: Campaign, kit: Kit): Condition | undefined {
  if (kit.sheet.kind === 'boss') return undefined
  const { damage, bpSpent, fpSpent } = wearOf(kit)
  const { bp, fp } = statsOf(campaign, kit.sheet)
  return { damage, bp: Math.max(0, bp - bpSpent), fp: Math.max(0, fp - fpSpent), ammo: ammoOf(kit) }
}

const unitsOf = (fight: Fight, member: string) =>
  fight.units.filter(({ origin }) => origin === member)

/** Sets what a `Condition` has no room for: death, and each section of a boss. */
export function bringAlong(fight: Fight, member: Member): void {
  const ammo = ammoOf(member)
  const damages = damagesOf(member)
  unitsOf(fight, member.id).forEach((unit, index) => {
    unit.damage = at(damages, index)
    for (const carried of unit.weapons) carried.ammo = ammo.shift() ?? carried.ammo
    if (wearOf(member).dead) unit.state = 'dead'
    else if (member.sheet.kind === 'boss' && unit.damage >= unit.stats.hp) unit.state = 'dead'
    // Only damage in a fight wrecks a vehicle, even one that its Maintainer has left.
    else if (member.sheet.kind === 'vehicle') unit.state = 'up'
  })
}

function withGear<Body extends Character | Vehicle>(
  body: Body,
  { weapons, items }: Pick<Body, 'weapons' | 'items'>,
): Body {
  // A listed figure is final, so it would hide the armor that was found.
  const gained = bestItem(items, 'armor') - bestItem(body.items, 'armor')
  const { armor } = body.listed
  const listed =
    armor === undefined ? body.listed : { ...body.listed, armor: Math.max(0, armor + gained) }
  return { ...body, listed, weapons, items }
}

function withBodies(
  sheet: Profile,
  change: <Body extends Character | Vehicle>(body: Body, index: number) => Body,
): Profile {
  return sheet.kind === 'boss'
    ? { ...sheet, sections: sheet.sections.map(change) }
    : change(sheet, 0)
}

export function kitAfter(fight: Fight, member: string, kit: Kit): Kit | undefined {
  const units = unitsOf(fight, member)
  if (units.length !== bodiesOf(kit.sheet).length) return undefined
  const gearOf = ({ weapons, items }: Unit) => ({
    weapons: weapons.map(({ weapon }) => weapon),
    items,
  })
  const sheet = withBodies(kit.sheet, (body, index) => withGear(body, gearOf(at(units, index))))
  const first = at(units, 0)
  const full = derive(at(bodiesOf(kit.sheet), 0), fight.talents).stats
  return kitOf(sheet, {
    damages: units.map(({ damage }) => damage),
    bpSpent: full.bp - first.bp,
    fpSpent: full.fp - first.fp,
    spent: units
      .flatMap(({ weapons }) => weapons)
      .map(({ weapon, ammo }) =>
        weapon.ammo === 'infinite' || ammo === 'infinite' ? 0 : weapon.ammo - ammo,
      ),
    dead: units.every(({ state }) => state === 'dead'),
  })
}

/** Takes away what went between `from` and `to`, and adds what came. */
function mergeGear<T extends Gear>(gear: readonly T[], from: readonly T[], to: readonly T[]): T[] {
  const [had, has] = [byName(from), byName(to)]
  const merged = [...gear]
  for (const [key, { name }] of had) {
    const index = has.has(key) ? -1 : merged.findLastIndex((one) => one.name === name)
    if (index >= 0) merged.splice(index, 1)
  }
  for (const [key, one] of has) if (!had.has(key)) merged.push(one)
  return merged
}

/** The most damage that a body can have. A vehicle's depends on who drives it. */
function hpOf(campaign: Campaign, body: Character | Vehicle): number {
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

export function merge(campaign: Campaign, kit: Kit, from: Kit, to: Kit): Kit {
  const sheet = withBodies(kit.sheet, (body, index) => {
    const [was, now] = [bodiesOf(from.sheet)[index], bodiesOf(to.sheet)[index]]
    if (!was || !now) return body
    return withGear(body, {
      weapons: mergeGear(body.weapons, was.weapons, now.weapons),
      items: mergeGear(body.items, was.items, now.items),
    })
  })
  const [own, was, now] = [figuresOf(kit), figuresOf(from), figuresOf(to)]
  const [ownSpent, wasSpent, nowSpent] = [spentOf(kit), spentOf(from), spentOf(to)]
  /** Two fights can each use up the same point. Nor does undoing a loss twice make a gain. */
  const moved = (most: number, value = 0, before = 0, after = 0) =>
    Math.min(Math.max(most, after), Math.max(Math.min(0, value, after), value + after - before))
  const bodies = bodiesOf(sheet)
  const full = bodies[0] && statsOf(campaign, bodies[0])
  return kitOf(sheet, {
    damages: bodies.map((body, index) =>
      moved(hpOf(campaign, body), own.damages[index], was.damages[index], now.damages[index]),
    ),
    bpSpent: moved(full?.bp ?? 0, own.bpSpent, was.bpSpent, now.bpSpent),
    fpSpent: moved(full?.fp ?? 0, own.fpSpent, was.fpSpent, now.fpSpent),
    spent: [...byName(weaponsOf(sheet))].map(([key, { ammo }]) =>
      ammo === 'infinite'
        ? 0
        : moved(ammo, ownSpent.get(key), wasSpent.get(key), nowSpent.get(key)),
    ),
    dead: was.dead === now.dead ? own.dead : now.dead,
  })
}

/** HP, BP and FP come back to the living. Ammo and repairs have to be found. */
export function refreshed(kit: Kit): Kit {
  const figures = figuresOf(kit)
  if (kit.sheet.kind !== 'character' || figures.dead)
    return { sheet: kit.sheet, condition: kit.condition }
  return kitOf(kit.sheet, { ...figures, damages: [0], bpSpent: 0, fpSpent: 0 })
}

interface Dial {
  label: string
  value: number
  max: number
  /** Records how much is missing. */
  set(figures: Figures, missing: number): void
}

function dialsOf(campaign: Campaign, kit: Kit): Dial[] {
  const { sheet } = kit
  const { damages, dead, ...points } = figuresOf(kit)
  const dials = bodiesOf(sheet).map((body, index): Dial => {
    const max = hpOf(campaign, body)
    return {
      label: sheet.kind === 'boss' ? `${body.name} HP` : 'HP',
      value: dead ? 0 : Math.max(sheet.kind === 'vehicle' ? 1 : 0, max - at(damages, index)),
      max,
      set(figures, missing) {
        figures.damages[index] = Math.max(0, missing)
        figures.dead = missing >= max && (figures.dead || sheet.kind === 'vehicle')
      },
    }
  })
  for (const kind of sheet.kind === 'character' ? (['bp', 'fp'] as const) : []) {
    const max = statsOf(campaign, at(bodiesOf(sheet), 0))[kind]
    const value = Math.max(0, max - points[`${kind}Spent`])
    const set: Dial['set'] = (figures, missing) => (figures[`${kind}Spent`] = missing)
    dials.push({ label: kind.toUpperCase(), value, max, set })
  }
  const ammo = ammoOf(kit)
  weaponsOf(sheet).forEach(({ name, ammo: max }, slot) => {
    const set: Dial['set'] = (figures, missing) => (figures.spent[slot] = missing)
    if (max !== 'infinite')
      dials.push({ label: `${name} ammo`, value: Number(ammo[slot]), max, set })
  })
  return dials
}

export function standing(campaign: Campaign, kit: Kit): Standing {
  const gauges = dialsOf(campaign, kit).map(({ label, value, max }) => ({ label, value, max }))
  const isPerson = kit.sheet.kind === 'character'
  if (wearOf(kit).dead) return { state: isPerson ? 'Dead' : 'Wrecked', gauges }
  return { state: isPerson && gauges[0]?.value === 0 ? 'Down' : '', gauges }
}

export function withGauge(campaign: Campaign, kit: Kit, gauge: number, value: number): Kit {
  const dial = at(dialsOf(campaign, kit), gauge)
  const figures = figuresOf(kit)
  dial.set(figures, dial.max - Math.max(0, value))
  return kitOf(kit.sheet, figures)
}
