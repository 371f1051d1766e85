import { createFight } from '@core/systems/run-and-gun/fight/create'
import { sampleSetup } from '@core/systems/run-and-gun/sample'
import { enemy } from '@core/systems/run-and-gun/testing'

const GUN = 'Long Arm, Medium 6/*/6'

/** The sample's party, against troopers, trucks, flyers and bosses who each have a row and a group. */
export function crowd(size: number, campaign: string) {
  const setup = sampleSetup()
  const forces = setup.forces.filter(({ side }) => side === 'party')
  for (let count = 5, n = 0; count < size; n++) {
    const stats = `Rank ${n % 50}, HP 9000, Gd d8, ${GUN}`
    const boss = n % 12 === 3 && count + 3 <= size
    if (boss)
      forces.push(
        enemy(`Walker, ${stats}, Drive 3, Crappy, Section Core, Section Gun, Large, Section Legs`),
      )
    else if (n % 12 === 5) forces.push(enemy(`Truck, ${stats}, Drive 3+d4, Super Mobile, Large`))
    else if (n % 12 === 7)
      forces.push(enemy(`Gunship, ${stats}, Drive 3, Mobile, Strafe Length 3, Strike round 2`))
    else forces.push(enemy(`Trooper, ${stats}, Dodge 2+d4, Armor 2`))
    count += boss ? 3 : 1
  }
  return createFight({ ...setup, name: 'Crowd', forces, campaign, seed: 1 })
}
