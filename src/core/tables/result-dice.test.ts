import { expect, it } from 'vitest'
import { rollResult } from './result-dice'

/** Every die shows 2. */
const twos = { roll: (count: number) => 2 * count }

it.each([
  ['2d6 guards', '4 guards'],
  ['d4 Conscripts and d6+1 Marksmen', '2 Conscripts and 3 Marksmen'],
  ['A purse with 1d10x10 credits', 'A purse with 20 credits'],
  ['(1d4+1)*2 rats', '6 rats'],
  ['A patrol (2d6 guards)', 'A patrol (4 guards)'],
  ['Guards (3d6)', 'Guards (6)'],
  ['Grenade x1d4', 'Grenade x2'],
  ['$2d6 in coins', '$4 in coins'],
  ['Cargo: Grain; Escort: 1d4 guards; Number: 2d4', 'Cargo: Grain; Escort: 2 guards; Number: 4'],
  ['A 1d4-hour wait, then 1d4 more', 'A 1d4-hour wait, then 2 more'],
  ['One group takes 3d6 damage', 'One group takes 6 damage'],
  ['Rubble, +1d4 cover', 'Rubble, +2 cover'],
  ['1d4-3 survivors', '0 survivors'],
  ['2d6', '4'],
  ['1d6 x 2,500 credits', '5000 credits'],
  ['1d6 x 1.5 miles', '2 x 1.5 miles'],
  ['2к6 солдат', '4 солдат'],
])('rolls “%s” as “%s”', (text, rolled) => expect(rollResult(text, twos).text).toBe(rolled))

it.each([
  'A pistol (2d6 damage)',
  'A flamer, 3d6 fire damage',
  'Sabre (1d8)',
  'Rifle: 2d6 at long range',
  'Revolver 2d6 Close',
  'A medkit that heals 2d6 HP',
  'Sentry, Gd d8 Bd d6 Dodge 1+d4 Armor 2',
  'Damage 2d6 Range 30',
  'Roll 1d6 twice',
  'Her gun has a d8 payload',
  'A sign that reads "2d6 guards"',
  'See [[1d6 finds]]',
  'A 3d printer and R2d2 units',
  '99999d6 ants',
])('leaves “%s” as it is', (text) => expect(rollResult(text, twos)).toEqual({ text, working: [] }))
