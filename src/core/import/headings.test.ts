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

  it.each(['−2', '(2)', '2-', '-2.00E+00'])('reads %s as a number below zero', async (cell) => {
    const { found } = await read('brave-young-boys', `Name,Unaimed,Aimed\nBess,${cell},1`)
    expect(found).toMatchObject([{ thing: { unaimed: -2 } }])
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
    expect(found).toMatchObject([{ thing: { kind: 'weapon', damage: [1, 2], shots: 6 } }])
  })
})

describe('a heading in other words', () => {
  it.each([
    ['Name,Type,Unaimed,Aimed\nBess,Long arm,1,3', { kind: 'weapon', class: 'long-arm' }],
    ['Weapon,Type,Damage,Range,Ammo\nBess,Heavy,3,2,9', { class: 'heavy', magazine: 9 }],
    ['Name,Type\nBess,Heavy', { kind: 'weapon', class: 'heavy' }],
    ['Name,Type,Range,Damage\nThug,Mook,2,3', { kind: 'character', type: 'mook' }],
    ['Name,Combat,Class\nThug,4,Mook', { combat: 4, type: 'mook' }],
    ['Name,Combat,Class\nThug,4,Sniper', { combat: 4, type: 'named' }],
  ])('is what its cells show it to be: %j', async (text, thing) => {
    expect((await read('brave-young-boys', text)).found).toMatchObject([{ thing }])
  })

  it.each([
    ['Name,HP,Armr\nAna,3,2', { hp: 3, armor: 2 }, 'The heading “Armr” is read as Armor.'],
    ['Nmae,HP\nAna,3', { hp: 3 }, 'The heading “Nmae” is read as Name.'],
    ['Name,HP,Arm\nAna,3,2', { hp: 3, armor: 2 }, 'The heading “Arm” is read as Armor.'],
    ['Name,HP,Armor bonus\nAna,3,2', { hp: 3 }, 'If “Armor bonus” is Armor, call it that.'],
    ['Name,HP (now),HP (max)\nAna,1,3', { hp: 3 }, 'HP is read from another column.'],
    ['Name,HP,Hardy\nAna,3,2', { hp: 3 }, '“Hardy” is in the rules'],
    ['Unit,Name,HP\n3rd,Ana,3', { hp: 3 }, '“Unit” is no known column'],
  ])('is never taken or dropped in silence: %j', async (text, listed, message) => {
    const { found, problems } = await read('run-and-gun', text)
    expect(found.map(({ thing }) => [thing.name, thing.listed])).toEqual([['Ana', listed]])
    expect(problems).toMatchObject([{ line: 1, message: expect.stringContaining(message) }])
  })

  it('is guessed at for the campaign’s own game, and for no other', async () => {
    const { found } = await read('tarafore', 'Name,Guns,Str,Ath,Gun\nAna,12,11,9,Bess')
    expect(found).toMatchObject([{ thing: { guns: 12, strength: 11, athletics: 9 } }])
  })

  it('does not pass metres for feet', async () => {
    const { problems } = await read('d100', 'Name,Ammo,Range (m)\nBess,6,50/400')
    expect(problems).toMatchObject([{ message: expect.stringContaining('Nothing is converted') }])
  })

  it('leaves out a row whose cells disagree', async () => {
    const text = 'Name,Dodge,Dodge Die,Stats\nAna,2+d4,d4,\nBo,2+d4,d6,\nCy,2,,Dodge 3'
    const { found, problems } = await read('run-and-gun', text)
    expect(found).toMatchObject([{ thing: { listed: { dodge: 2, dodgeDie: 4 } } }])
    expect(problems).toMatchObject([3, 4].map((line) => ({ line, skipped: true })))
  })
})

describe('a sheet with a character to each column', () => {
  it.each([
    ['Name,Ana,Bo\nHP,3,4\nArmor,1,', 0],
    [',Ana,Bo\nHP,3,4\nArmor,1,', 0],
    ['| Stat | Ana | Bo |\n|---|---|---|\n| HP | 3 | 4 |\n| Armor | 1 | |', 0],
    ['Name,Ana,Bo\nKind,character,character\nDefence,,\nHP,3,4\nArmor,1', 0],
    ['Name,Ana\nHP,3\nArmor,1\n\nName,Bo\nHP,4', 0],
    ['Name,Ana,Bo\nHP,3,4\nArmor,1,\nSide by side,,\nHome,Here,\nMotive,Gold,\nAge,30,', 1],
    ['Name,Ana,Bo\nHP,3,4\nArmor,1,\nBoth are Hardy', 1],
    ['Bandits,Ana,Bo\nHP,3,4\nArmor,1,', 1],
  ])('is read from %j', async (text, doubts) => {
    const { found, problems } = await read('run-and-gun', text)
    expect(found.map(({ thing }) => [thing.name, thing.listed])).toEqual([
      ['Ana', { hp: 3, armor: 1 }],
      ['Bo', { hp: 4 }],
    ])
    expect(problems).toHaveLength(doubts)
  })

  it('is refused where a comma has moved its cells along', async () => {
    const text = 'Name,Ana,Bo\nHP,3,4\nTalents,Hardy, Fated,Hardy'
    await expect(read('run-and-gun', text)).rejects.toThrow('line 3 has more cells')
  })

  it('is refused without a row of names', async () => {
    await expect(read('run-and-gun', 'HP,3,4\nArmor,1,2')).rejects.toThrow('no row is headed Name')
  })

  it('is refused by another game, and may hold weapons', async () => {
    const text = 'Name,Colt,Henry\nTarget,7,6\nShots,6,15\nSkill,Revolver,Rifle'
    expect((await read('western', text)).found).toMatchObject([{}, { thing: { shots: 15 } }])
    await expect(read('run-and-gun', text)).rejects.toThrow('Western')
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

describe('a roster of the GM’s own design', () => {
  const ANA = { thing: { name: 'Ana', listed: { hp: 20, armor: 0 } } }

  it.each([
    ['its rows numbered', '#,Name,HP,Armor\n1,Ana,20,0'],
    ['a name in bold', '| Name | HP | Armor |\n|-|-|-|\n| **Ana** | 20 | 0 |'],
    ['a name that is a link', '| Name | HP | Armor |\n|-|-|-|\n| [[Ana]] | 20 | 0 |'],
    ['columns lined up with spaces', 'Name   HP  Armor\nAna    20  0'],
    ['a heading said again', 'Name,HP,Armor\nAna,20 hp,0'],
    ['none for a number', 'Name,HP,Armor pts\nAna,20,none'],
  ])('is read with %s', async (_, text) =>
    expect((await read('run-and-gun', text)).found).toMatchObject([ANA]),
  )

  it('is a table where its numbered rows have no stats', async () => {
    const { found } = await read('run-and-gun', '#,Name,Description\n1,Ana,Tall\n2,Bo,Short')
    expect(found).toMatchObject([{ thing: { kind: 'table' } }])
  })

  it.each([
    ['Name   HP  Armor\nAna    20  0\nBo         2', '“Bo 2” was left out'],
    ['Name,HP,Armor\nGANGERS,,\nAna,20,0', '“GANGERS” has only a name'],
  ])('%j has the problem: %s', async (text, why) =>
    expect((await read('run-and-gun', text)).problems).toMatchObject([
      { message: expect.stringContaining(why) },
    ]),
  )
})
