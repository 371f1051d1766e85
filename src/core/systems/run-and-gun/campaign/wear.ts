/** What a party member brings into a fight, and what they take away from it. */
import type { Measure } from '../../../campaign/catalog'
import { at } from '../../../lookup'
import type { Fight, Unit } from '../fight/schema'
import type { Condition } from '../fight/spawn'
import { bestItem, derive } from '../sheet/derive'
import type { Character, Gear, Profile, Vehicle } from '../sheet/schema'
import { ammoOf, bodiesOf, byName, damagesOf, figuresOf, hpOf, kitOf } from './kit'
import { spentOf, statsOf, weaponsOf, wearOf } from './kit'
import type { Campaign, Kit, Member, Shapes } from './schema'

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

const gearId = (body: number, { kind, name }: Gear) => `${kind} ${body} ${name}`

export function measures(campaign: Campaign, kit: Kit): Measure<Shapes>[] {
  const { damages, bpSpent, fpSpent, dead } = figuresOf(kit)
  const bodies = bodiesOf(kit.sheet)
  const full = bodies[0] && statsOf(campaign, bodies[0])
  const refreshes = kit.sheet.kind === 'character' && !dead
  const spent = spentOf(kit)
  const gear = new Map<string, Measure<Shapes>>()
  bodies.forEach(({ weapons, items }, body) => {
    for (const thing of [...weapons, ...items]) {
      const id = gearId(body, thing)
      gear.set(id, { id, amount: 1 + (gear.get(id)?.amount ?? 0), thing })
    }
  })
  return [
    ...bodies.map((body, index) => ({
      id: `damage ${index}`,
      amount: at(damages, index),
      max: hpOf(campaign, body),
      refreshes,
    })),
    { id: 'bp', amount: bpSpent, max: full?.bp ?? 0, refreshes },
    { id: 'fp', amount: fpSpent, max: full?.fp ?? 0, refreshes },
    { id: 'dead', amount: Number(dead), max: 1 },
    ...[...byName(weaponsOf(kit.sheet))].flatMap(([key, { ammo }]) =>
      ammo === 'infinite' ? [] : { id: `ammo ${key}`, amount: spent.get(key) ?? 0, max: ammo },
    ),
    ...gear.values(),
  ]
}

type Changes = ReadonlyMap<string, Measure<Shapes>>

/** A body's gear with as many of each thing as `changes` says. The last of a name goes first. */
function recounted({ weapons, items }: Character | Vehicle, body: number, changes: Changes) {
  const gear: Gear[] = [...weapons, ...items]
  for (const { id, amount, thing } of changes.values()) {
    const isIt = (one: Gear) => gearId(body, one) === id
    const held = gear.filter(isIt).length
    for (let count = held; count > Math.max(0, amount); count--)
      gear.splice(gear.findLastIndex(isIt), 1)
    if ((thing?.kind === 'weapon' || thing?.kind === 'item') && isIt(thing))
      for (let count = held; count < amount; count++) gear.push(thing)
  }
  return {
    weapons: gear.filter((one) => one.kind === 'weapon'),
    items: gear.filter((one) => one.kind === 'item'),
  }
}

export function withMeasures(kit: Kit, changes: Changes): Kit {
  const sheet = withBodies(kit.sheet, (body, index) =>
    withGear(body, recounted(body, index, changes)),
  )
  const [own, spent] = [figuresOf(kit), spentOf(kit)]
  const amount = (id: string, unchanged = 0) => changes.get(id)?.amount ?? unchanged
  return kitOf(sheet, {
    damages: own.damages.map((damage, index) => amount(`damage ${index}`, damage)),
    bpSpent: amount('bp', own.bpSpent),
    fpSpent: amount('fp', own.fpSpent),
    spent: [...byName(weaponsOf(sheet))].map(([key, { ammo }]) =>
      ammo === 'infinite' ? 0 : amount(`ammo ${key}`, spent.get(key)),
    ),
    dead: amount('dead', Number(own.dead)) > 0,
  })
}

/** HP, BP and FP come back to the living. Ammo and repairs have to be found. */
export function refreshed(kit: Kit): Kit {
  const figures = figuresOf(kit)
  if (kit.sheet.kind !== 'character' || figures.dead)
    return { sheet: kit.sheet, condition: kit.condition }
  return kitOf(kit.sheet, { ...figures, damages: [0], bpSpent: 0, fpSpent: 0 })
}
