/** The gear that a fight adds to a sheet or takes from it. */
import type { Measure } from '../../../definition/sheet-handling'
import { at } from '../../../lookup'
import type { Unit } from '../fight/schema'
import { bestItem } from '../sheet/derive'
import type { Gear, Profile } from '../sheet/schema'
import { bodies, withBodies, type Body } from './bodies'

function withGear<Own extends Body>(body: Own, gear: readonly Gear[]): Own {
  const weapons = gear.filter((one) => one.kind === 'weapon')
  const items = gear.filter((one) => one.kind === 'item')
  // A listed figure is final, so it would hide the armor that was found.
  const gained = bestItem(items, 'armor') - bestItem(body.items, 'armor')
  const { armor } = body.listed
  const listed =
    armor === undefined ? body.listed : { ...body.listed, armor: Math.max(0, armor + gained) }
  return { ...body, listed, weapons, items }
}

export function sheetAfter(sheet: Profile, units: readonly Unit[]): Profile | undefined {
  if (units.length !== bodies(sheet).length) return undefined
  return withBodies(sheet, (body, index) => {
    const { weapons, items } = at(units, index)
    return withGear(body, [...weapons.map(({ weapon }) => weapon), ...items])
  })
}

const gearId = (body: number, { kind, name }: Gear) => `${kind} ${body} ${name}`

export function belongings(sheet: Profile): Measure[] {
  const gear = new Map<string, Measure>()
  bodies(sheet).forEach(({ weapons, items }, body) => {
    for (const thing of [...weapons, ...items]) {
      const id = gearId(body, thing)
      gear.set(id, { id, amount: 1 + (gear.get(id)?.amount ?? 0), thing })
    }
  })
  return [...gear.values()]
}

/** The last of a name goes first. */
export function withBelongings(sheet: Profile, changes: ReadonlyMap<string, Measure>): Profile {
  return withBodies(sheet, (body, index) => {
    const gear: Gear[] = [...body.weapons, ...body.items]
    for (const { id, amount, thing } of changes.values()) {
      const isIt = (one: Gear) => gearId(index, one) === id
      const held = gear.filter(isIt).length
      for (let count = held; count > Math.max(0, amount); count--)
        gear.splice(gear.findLastIndex(isIt), 1)
      const piece = thing as Gear | Profile | undefined
      if ((piece?.kind === 'weapon' || piece?.kind === 'item') && isIt(piece))
        for (let count = held; count < amount; count++) gear.push(piece)
    }
    return withGear(body, gear)
  })
}
