import { describe, expect, it } from 'vitest'
import { SYSTEMS, systemById } from '../systems/registry'
import { contextFor } from './context'
import { readImport } from './read'

const read = async (system: string, text: string) =>
  readImport(text, await contextFor(systemById(system)))

describe('a spreadsheet of weapons', () => {
  it.each([
    [
      'run-and-gun',
      'Type,Range,Attack,Payload,Qualities,Ammo\nLong Arm,Medium,d8,6,"Rapid, A",8',
      { type: 'long-arm', attackDie: 8, payloadDie: 6, ammo: 8, qualities: { length: 2 } },
    ],
    [
      'd100',
      'Type,Wound Mod,Ammo,Range (ft),Buckshot\nGun,+1,12,150/1200,yes',
      { mod: 1, ammo: 12, range: [150, 1200], buckshot: true },
    ],
    [
      'western',
      'Skill,Target,Shots,Damage\nRifle,7,12,1/2/4',
      { skill: 'rifle', target: 7, shots: 12, damage: [1, 2, 4] },
    ],
    [
      'tarafore',
      'Stun/Wound,Capacity,Range,Accuracy\n14,20+1,400,+1',
      { rating: 14, capacity: 20, range: 400, accuracy: 1 },
    ],
    [
      'brave-young-boys',
      'Unaimed,Aimed,Damage,Magazine\n1,3,2,5',
      { unaimed: 1, aimed: 3, damage: 2, magazine: 5 },
    ],
  ])('is read by its own columns in %s', async (system, sheet, weapon) => {
    const [headings, row] = sheet.split('\n')
    for (const name of ['Name', 'Weapon']) {
      const text = `${name},${headings},Cost\nOld Bess,${row},30`
      const { found, problems } = await read(system, text)
      expect(found).toMatchObject([
        { thing: { kind: 'weapon', name: 'Old Bess', ...weapon }, notes: 'Cost: 30' },
      ])
      expect(problems).toHaveLength(1)
    }
  })

  it('loses only a row that cannot be read', async () => {
    const { found, problems } = await read('western', 'Name,Target,Shots\nA,7,six\nB,7,6')
    expect(found).toMatchObject([{ thing: { name: 'B' } }])
    expect(problems).toMatchObject([{ line: 2, message: expect.stringContaining('“six”') }])
  })

  it('takes no misspelt quality for its letters', async () => {
    const text = 'Name,Type,Range,Attack,Payload,Quality\nA,Handgun,Close,4,6,Rapi'
    expect((await read('run-and-gun', text)).problems[0].message).toContain(
      '“Rapi” is not a quality',
    )
  })

  it('can stand under a sheet of fighters', async () => {
    const text = 'Name,Gunplay,Health\nKid,2,3\n\nName,Target,Shots\nColt,7,6'
    const { found } = await read('western', text)
    expect(found.map(({ thing }) => thing.kind)).toEqual(['character', 'weapon'])
  })

  it.each([
    ['run-and-gun', 'HP,Size,Range,Attack,Ammo', '20,Large,Medium,d6,8', { listed: { hp: 20 } }],
    ['western', 'Health,Range,Damage,Ammo', '3,Short,2,6', { health: 3 }],
    ['d100', 'Strength,Range,Damage,Shots,Type', '60,100,2,6,Thug', { strength: 60 }],
    ['tarafore', 'Guns,Range,Capacity,Damage,Accuracy', '12,400,20,14,1', { guns: 12 }],
    ['brave-young-boys', 'Combat,Range,Aimed,Unaimed,Damage', '4,3,2,1,2', { combat: 4 }],
  ])(
    'is not made of a %s roster that gives guns’ figures',
    async (system, headings, row, stats) => {
      const { found } = await read(system, `Name,${headings}\nBandit,${row}`)
      expect(found).toMatchObject([
        { thing: { kind: 'character', ...stats }, notes: expect.stringContaining('Range: ') },
      ])
    },
  )

  it('is not put down to another game for a heading that they share', async () => {
    const { found } = await read('western', 'Name,Damage,Range,Magazine\nColt,1/2,long,6')
    expect(found).toMatchObject([
      { thing: { kind: 'weapon', damage: [1, 2] }, notes: 'Magazine: 6' },
    ])
  })
})

describe.each(SYSTEMS)('a spreadsheet without a Name column, in $name', async (system) => {
  const { columns } = await system.reader()
  const stats = columns.slice(1, 4).map(({ name }) => name)

  it.each([',', ';', '\t', ', '])('is refused for that (%j)', async (mark) => {
    for (const first of [[], ['Who']]) {
      const rows = [
        [...first, ...stats, 'Armor'],
        [...first, 2, 3, 4, 'Soft'],
      ]
      await expect(read(system.id, rows.map((row) => row.join(mark)).join('\n'))).rejects.toThrow(
        'line 1 has no Name column',
      )
    }
  })
})

it('takes no row of a roster without names for the head of a table', async () => {
  const text = 'Bandits,,\nGd,Armor,HP\nd8,3,40\nd4,0,9'
  await expect(read('run-and-gun', text)).rejects.toThrow('line 2 has no Name column')
})

it('takes no stat line of bare words for headings', async () => {
  for (const comma of [', ', ',']) {
    const { found } = await read(
      'western',
      `Kid\nRevolver${comma}Shotgun\nGunplay 2${comma}Health 3`,
    )
    expect(found).toMatchObject([{ thing: { name: 'Kid', gunplay: 2, weapons: { length: 2 } } }])
  }
})
