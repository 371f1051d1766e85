/** What is Run & Gun's own in carrying over: found gear, a driver's Maintainer, and awards. */
import type { CarryOver, Measure } from '../../../definition/carry-over'
import { at } from '../../../lookup'
import type { Fight } from '../fight/schema'
import { death } from '../fight/units'
import { sheetGauges } from '../gauges'
import { houseRules } from '../rulings'
import { bestItem, derive } from '../sheet/derive'
import type { Character, Gear, Profile, Vehicle } from '../sheet/schema'
import { awarded } from './advance'
import type { Campaign, Shapes } from './schema'
import { talentBook } from './talent-book'

const bodies = (sheet: Profile) => (sheet.kind === 'boss' ? sheet.sections : [sheet])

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

const gearId = (body: number, { kind, name }: Gear) => `${kind} ${body} ${name}`

function belongings(sheet: Profile): Measure<Shapes>[] {
  const gear = new Map<string, Measure<Shapes>>()
  bodies(sheet).forEach(({ weapons, items }, body) => {
    for (const thing of [...weapons, ...items]) {
      const id = gearId(body, thing)
      gear.set(id, { id, amount: 1 + (gear.get(id)?.amount ?? 0), thing })
    }
  })
  return [...gear.values()]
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

/** The HP that one of the party's vehicles gets from whoever usually drives it. */
function driverHp({ party, options }: Campaign, vehicle: string | undefined): number {
  const driver = party.find(
    ({ ride, condition }) =>
      ride?.seat === 'driver' && ride.vehicle === vehicle && !condition?.dead,
  )?.sheet
  return driver?.kind === 'character' ? derive(driver, talentBook(options)).perks.vehicleHp : 0
}

export const carry: CarryOver<Shapes, Fight> = {
  gauges: (campaign, sheet, member) =>
    sheetGauges(sheet, talentBook(campaign.options), driverHp(campaign, member)),
  gaugesInFight: (fight, sheet) => sheetGauges(sheet, fight.talents),
  death,
  states: ({ kind }) =>
    kind === 'character' ? { out: 'Down', dead: 'Dead' } : { out: 'Wrecked', dead: 'Wrecked' },
  refreshesAfterFights: ({ rules }) => houseRules(rules).refresh === 'fight',

  sheetAfter(sheet, units) {
    if (units.length !== bodies(sheet).length) return undefined
    return withBodies(sheet, (body, index) => {
      const { weapons, items } = at(units, index)
      return withGear(body, { weapons: weapons.map(({ weapon }) => weapon), items })
    })
  },
  belongings,
  withBelongings: (sheet, changes) =>
    withBodies(sheet, (body, index) => withGear(body, recounted(body, index, changes))),
  awarded,
}
