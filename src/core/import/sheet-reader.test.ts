import { expect, it } from 'vitest'
import { contextFor } from './context'
import { readImport } from './read'
import { systemById } from '../systems/registry'

const read = async (system: string, text: string) =>
  readImport(text, await contextFor(systemById(system)))

it.each([
  ['d100', 'Firearms 45%, Light armor', { firearms: 45, armor: 'light' }],
  [
    'd100',
    'Strength 1,200, Armor Vehicle armor, Car sized',
    { strength: 1200, armor: 'vehicle', large: true },
  ],
  [
    'd100',
    'Skills: Firearms 50, Melee 20\nHeavy armor\nGear: SMG',
    { melee: 20, armor: 'heavy', weapons: [{ name: 'SMG' }] },
  ],
  ['d100', 'Wound Mod: +1, Range: 150/1,200 ft', { mod: 1, range: [150, 1200] }],
  ['d100', 'Type Thrown, Area 20/40 radius, Dud 10%', { area: [20, 40], dud: 10 }],
  ['tarafore', 'Hunting Rifle, Range 1,000 yards, Premium ammo', { range: 1000, ammo: 'premium' }],
  [
    'tarafore',
    'Guns 12, Soft ballistic armor, Anti-Material Rifle',
    { armor: 'soft', weapons: [{ model: 'anti-materiel' }] },
  ],
  [
    'tarafore',
    'Caliber: Intermediate\nStun/Wound: 14 (17 with Premium ammo)\nCapacity: 20+1\nWeapon Accuracy +1',
    { kind: 'weapon', rating: 14, premium: 17, capacity: 20, accuracy: 1 },
  ],
  ['brave-young-boys', 'Elite mook, Combat 5, Appeal 3', { type: 'elite', combat: 5 }],
  [
    'brave-young-boys',
    'Combat 7\nPerks: Stopping Power Lv. 2, Overkill',
    { stoppingPower: 2, overkill: true },
  ],
  ['brave-young-boys', 'Aimed +3, Damage x2', { aimed: 3, damage: 2 }],
])('reads %s as people write it: %j', async (system, stats, sheet) => {
  const { found, problems } = await read(system, `Old Hand\n${stats}`)
  expect(problems).toEqual([])
  expect(found).toMatchObject([{ thing: { name: 'Old Hand', ...sheet } }])
})

it('takes Mook alone on the first line as a name', async () => {
  const { found } = await read('brave-young-boys', 'Mook\nCombat 4, Mook')
  expect(found).toMatchObject([{ thing: { name: 'Mook', type: 'mook' } }])
})

it.each([
  ['a name alone parts two blocks', 'Ana\nGunplay 2\nBo\nAthletics 3', [{}, { name: 'Bo' }]],
  ['a bullet is no name', 'Ana\n- Build: tall\n- Gunplay 2', [{ gunplay: 2 }]],
  ['a list may have a heading', 'Ana\nGunplay 2\nWeapons:\n- Rifle', [{ weapons: { length: 1 } }]],
])('reads blocks in which %s', async (_, text, sheets) => {
  const { found, problems } = await read('western', text)
  expect(problems).toEqual([])
  expect(found.map(({ thing }) => thing)).toMatchObject(sheets)
  expect(found[0].thing.name).toBe('Ana')
})

it('takes tags and notes, and names the line of a doubt', async () => {
  const text = 'Ana\nGunplay 2\nRifle 1, Runing 1, Rifle\nTags: law\nNotes: Owes money'
  const { found, problems } = await read('western', text)
  expect(found).toMatchObject([{ tags: ['law'], notes: 'Owes money\nRuning 1' }])
  expect(problems).toMatchObject([{ line: 3, message: expect.stringContaining('“Running”') }])
})
