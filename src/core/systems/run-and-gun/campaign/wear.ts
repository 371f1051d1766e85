/** What a party member brings into a fight, and what they take away from it. */
import { at } from '../../../lookup'
import type { Fight, Unit } from '../fight/schema'
import type { Condition } from '../fight/spawn'
import { bestItem, derive } from '../sheet/derive'
import type { Character, Gear, Profile, Vehicle } from '../sheet/schema'
import { ammoOf, bodiesOf, byName, damagesOf, figuresOf, hpOf, kitOf } from './kit'
import { spentOf, statsOf, weaponsOf, wearOf } from './kit'
import type { Campaign, Kit, Member } from './schema'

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

/**
 * What is missing, after the change from `before` to `after`. Two fights can use up the same point
 * or heal the same wound, so it stops at empty and at full, but for a surplus that was really won.
 */
function moved(full: number, missing = 0, before = 0, after = 0): number {
  const surplus = (value: number) => Math.max(0, -value)
  const least = 0 - surplus(missing) - Math.max(0, surplus(after) - surplus(before))
  return Math.min(Math.max(full, after), Math.max(least, missing + after - before))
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
