import { describe, expect, it } from 'vitest'
import { read } from '../systems/run-and-gun/import/testing'
import type { TableThing } from './findings'

/** Each table on one line, and each problem. */
async function brief(text: string) {
  const { records, problems } = await read(text)
  const tables = (records as TableThing[]).map(
    ({ name, dice, rows }) =>
      `${name} ${dice}: ${rows?.map(({ from, to, text }) => `${from}..${to} ${text}`).join(' / ')}`,
  )
  return [...tables, ...problems.map(({ message }) => message)]
}

describe('a pasted table', () => {
  it.each([
    [
      'Nerve\n2d6 Result\n4 or lower Flee\n5-8 Duck\n9+ Fight',
      'Nerve 2d6: 2..4 Flee / 5..8 Duck / 9..12 Fight',
    ],
    [
      'd6 Nerve\n<3 Flee\n3 or 4 Duck\nover 4 Fight',
      'Nerve d6: 1..2 Flee / 3..4 Duck / 5..6 Fight',
    ],
    ['Mood\nd4\tResult\n-2–2\tSour\n3-4\tSweet', 'Mood d4: -2..2 Sour / 3..4 Sweet'],
    ['dF Luck\n-1 Bad\n0 Even\n+1 Good', 'Luck dF: -1..-1 Bad / 0..0 Even / 1..1 Good'],
    ['d4 Side\n1,3 Left\n2,4 Right', 'Side d4: 1..1 Left / 3..3 Left / 2..2 Right / 4..4 Right'],
    [
      'd2 Ground\n1 A wall, which gives\n+2 cover\n2 Mud',
      'Ground d2: 1..1 A wall, which gives +2 cover / 2..2 Mud',
    ],
    [
      'd3 Pay\n1 - Nothing\n2 - 5 coins\n3 - 10 coins',
      'Pay d3: 1..1 Nothing / 2..2 5 coins / 3..3 10 coins',
    ],
    ['d2 Sky\n1Fog\n2.Sun', 'Sky d2: 1..1 Fog / 2..2 Sun'],
    [
      '01–60\n\n2 flares\n\n61–00\n\nA kite.',
      'Imported table d100: 1..60 2 flares / 61..100 A kite.',
    ],
    ['Sky\n111-266 Fog\n311-666 Sun', 'Sky d666: 111..266 Fog / 311..666 Sun'],
    ['d666 Sky\n1-99 Fog\n100-666 Sun', 'Sky d0666: 1..99 Fog / 100..666 Sun'],
    ['d66 Sky\n11-16 Fog\n21-66 Sun', 'Sky d66: 11..16 Fog / 21..66 Sun'],
    ['d66 Sky\n1-30 Fog\n31-66 Sun', 'Sky d066: 1..30 Fog / 31..66 Sun'],
    ['Pay (1d4x10)\n10-20 Low\n30-40 High', 'Pay d4x10: 10..20 Low / 30..40 High'],
    ['2W6 Wetter\n2-6 Nebel\n7-12 Sonne', 'Wetter 2d6: 2..6 Nebel / 7..12 Sonne'],
    ['d6! Luck\n1-5 Dull\n7+ Wild', 'Luck d6!: 1..5 Dull / 7..7 Wild'],
    ['Find,Chance\nRope,25%\nTar,75%', 'Find d100: 1..25 Rope / 26..100 Tar'],
    ['Weight;Find\n0,5;Rope\n1,5;Tar', 'Find d20: 1..5 Rope / 6..20 Tar'],
    ['Sky:\n70% Fog\nSun (30%)', 'Sky d100: 1..70 Fog / 71..100 Sun'],
    ['Sky,Roll\nFog,1-3\nSun,4', 'Sky d4: 1..3 Fog / 4..4 Sun'],
    ['2d6 Move\n6- Miss\n7-9 Weak\n10+ Hit', 'Move 2d6: 2..6 Miss / 7..9 Weak / 10..12 Hit'],
    ['d2 Sky\n1- Fog\n2- Sun', 'Sky d2: 1..1 Fog / 2..2 Sun'],
    ['d10 Sky\n1-5 Fog\n6-0 Sun', 'Sky d10: 1..5 Fog / 6..10 Sun'],
    ['d% Sky\n00-49 Fog\n50-99 Sun', 'Sky d100-1: 0..49 Fog / 50..99 Sun'],
    ['From\tTo\tText\n1\t3\tFog\n4\t4\tSun', 'Imported table d4: 1..3 Fog / 4..4 Sun'],
    [
      'd4,Sky,d4,Sky\n1,Fog,3,Hail\n2,Sun,4,Snow',
      'Sky d4: 1..1 Fog / 2..2 Sun / 3..3 Hail / 4..4 Snow',
    ],
    [
      '| d2 | Find |\n|-|-|\n| 1 | `dice: 1d4` rats |\n| 2 | [[Crates\\|a crate]] |',
      'Find d2: 1..1 1d4 rats / 2..2 [[Crates]]',
    ],
    ['d10 Sky\n1-9 Fog\n0 Sun', 'Sky d10: 1..9 Fog / 10..10 Sun'],
    ['# Bar\n1. Chair\n1. Cue\n1. Fist', 'Bar d3: 1..1 Chair / 2..2 Cue / 3..3 Fist'],
    ['Bar\n☐ Chair\n☐ Cue', 'Bar d2: 1..1 Chair / 2..2 Cue'],
    ['Bar\n- [ ] Chair\n- [x] Cue', 'Bar d2: 1..1 Chair / 2..2 Cue'],
    ['Bar\na) Chair\nb) Cue', 'Bar d2: 1..1 Chair / 2..2 Cue'],
    ['Sky\n70% Fog\n30% Sun', 'Sky d100: 1..70 Fog / 71..100 Sun'],
    ['d4 Name d4 Name\n1 Abe 3 Cy\n2 Bo 4 Di', 'Name d4: 1..1 Abe / 2..2 Bo / 3..3 Cy / 4..4 Di'],
    ['d% Sky\n01-20 Fog 51-00 Sun\n21-50 Hail', 'Sky d100: 1..20 Fog / 21..50 Hail / 51..100 Sun'],
    ['d2 Pay\n1 Gain 3 coins\n2 Gain 4 coins', 'Pay d2: 1..1 Gain 3 coins / 2..2 Gain 4 coins'],
    [
      '| d2 | Find |\n|-|-|\n| 1 | A gun<br>and ammo |\n| 2 | Tar |',
      'Find d2: 1..1 A gun and ammo / 2..2 Tar',
    ],
  ])('%j is read with no problem', async (text, table) =>
    expect(await brief(text)).toEqual([table]),
  )

  it.each([
    ['Markdown', '| d2 | Name | Weapon |\n|---|---|---|\n| 1 | Ida | |\n| 2 | Bo | 2 axes |'],
    ['tabs', 'd2\tName\tWeapon\n1\tIda\n2\tBo\t2 axes'],
    ['CSV', 'd2,Name,Weapon\n1,Ida,\n2,Bo,2 axes'],
  ])('keeps the headings of its columns in %s, and is no roster', async (_, text) => {
    expect(await brief(text)).toEqual(['Name d2: 1..1 Name: Ida / 2..2 Name: Bo; Weapon: 2 axes'])
    expect((await read(text)).records).toMatchObject([{ columns: ['Name', 'Weapon'] }])
  })

  it('keeps its columns when each cell is on a line of its own', async () => {
    expect(await brief('d2\nBeast\nCount\n1\nRats\n12\n2\nDogs\n3')).toEqual([
      'Beast d2: 1..1 Beast: Rats; Count: 12 / 2..2 Beast: Dogs; Count: 3',
    ])
  })

  it.each([
    ['Roll 2d6 when you search a body.', '| 2d6 | Find |\n|-|-|\n| 2-6 | Tar |\n| 7-12 | Rope |'],
    ['Use this after a fight.', '| 2d6 | Find |\n|-|-|\n| 2-6 | Tar |\n| 7-12 | Rope |'],
    ['Roll 2d6 when you search a body.', '2-6 Tar\n7-12 Rope'],
    ['`dice: [[Loot#^finds]]`', '| 2d6 | Find |\n|-|-|\n| 2-6 | Tar |\n| 7-12 | Rope |'],
    ['Use this after a fight.', '2-6 Tar\n7-12 Rope'],
  ])('is named by its heading, and not by “%s” under that', async (sentence, rows) => {
    expect(await brief(`## Loot\n\n${sentence}\n\n${rows}`)).toEqual([
      'Loot 2d6: 2..6 Tar / 7..12 Rope',
      expect.stringContaining(sentence),
    ])
  })

  it('is a table for each name in a Table column', async () => {
    expect(await brief('Table,Roll,Result\nSky,1-3,Fog\n,4,Sun\nMood,1,Sad\nMood,2,Glad')).toEqual([
      'Sky d4: 1..3 Fog / 4..4 Sun',
      'Mood d2: 1..1 Sad / 2..2 Glad',
    ])
  })

  it('is two tables where two stand side by side', async () => {
    expect(await brief('d2,Sky,d3,Wind\n1,Fog,1,Calm\n2,Sun,2,Fresh\n,,3,Gale')).toEqual([
      'Sky d2: 1..1 Fog / 2..2 Sun',
      'Wind d3: 1..1 Calm / 2..2 Fresh / 3..3 Gale',
    ])
  })

  it.each([
    ['Nerve\n3 or less Flee\n4-9 Duck\n10+ Fight', 'names no dice, so it rolls 2d6'],
    ['d2 Pay\n1 Coins worth\n1,000 credits\n2 Scrip', 'read as the rest of row 1'],
    ['Sky (d4)\nRoll at dawn.\n1-3 Fog\n4 Sun', '“Roll at dawn.” was left out'],
    ['d2 Sky\n1 Fog\n2 Sun\nRoll twice at night.', 'read as the rest of row 2'],
    ['Find,Weight,Price\nRope,2,9\nTar,3,1', 'its share of d5'],
    ['Sky\n3-4 Fog\n5-7 Sun', 'names no dice, so it rolls d5+2'],
    ['2d6 + Morale | Result\n2-6 | Flee\n7-12 | Fight', 'rolls without “+ Morale”'],
    ['Nerve (d6+mod)\n≤0 Flee\n1-6 Duck\n7+ Fight', 'rolls without “+mod”'],
    ['2d6kh3 Sky\n1-3 Fog\n4 Sun', 'not known here, so it rolls d4'],
    ['Find,Weight\nRope,2\nTar,3\nTotal,5', 'adds up the others'],
    ['Find,Weight\nRope,2 kg\nTar,3', '“2 kg” is no weight'],
    ['| d2 | Sky |\n|-|-|\n| 1 | Fog |\n| two | Sun |', '“two” is no range'],
    ['d66 Sky\n11-16 Fog\n22-66 Sun', 'no row for 21.'],
  ])('%j has the problem: %s', async (text, why) =>
    expect(await brief(text)).toContainEqual(expect.stringContaining(why)),
  )
})

describe('a table from Foundry', () => {
  const ID = 'a1B2c3D4e5F6g7H8'
  const one = (result: object, more = {}) => ({
    name: 'T',
    formula: '1d2',
    results: [{ range: [1, 2], ...result }],
    ...more,
  })
  const foundry = (...tables: object[]) => brief(JSON.stringify(tables))

  it.each([
    [{ type: 'document', name: 'Loot', documentUuid: `RollTable.${ID}` }, '[[Loot]]'],
    [
      {
        type: 'document',
        name: 'Loot',
        description: '<p>Twice</p>',
        documentUuid: `Compendium.a.b.RollTable.${ID}`,
      },
      '[[Loot]]: Twice',
    ],
    [{ type: 1, text: 'Loot', documentCollection: 'RollTable', documentId: ID }, '[[Loot]]'],
    [{ type: 1, text: 'Loot', collection: 'RollTable', resultId: ID }, '[[Loot]]'],
    [
      { type: 'pack', text: 'Loot', documentCollection: 'war.roll-tables', documentId: ID },
      '[[Loot]]',
    ],
    [{ type: 'document', name: 'Axe', documentUuid: `Compendium.a.b.Item.${ID}` }, 'Axe'],
    [{ type: 'text', text: 'Loot', documentCollection: 'RollTable' }, 'Loot'],
    [{ text: `An @UUID[Item.${ID}]{axe} and @RollTable[Loot]` }, 'An axe and [[Loot]]'],
    [{ text: '&amp;Reference[condition=prone] or &Reference[blinded]{blind}' }, 'prone or blind'],
    [
      { text: '[[/r 2d6 # how many]] rats, [[1d4]] cats, [[/gmr 1d8]]{Dogs}' },
      '2d6 rats, 1d4 cats, Dogs (1d8)',
    ],
    [{ text: 'Take [[/r 2d6[fire]]] or [[/save dex 15]]' }, 'Take 2d6 fire or save dex 15'],
    [{ text: '@Check[type:reflex|dc:20]' }, 'reflex dc 20'],
  ])('reads %j as %s', async (result, text) =>
    expect(await foundry(one(result))).toEqual([`T d2: 1..2 ${text}`]),
  )

  it('finds a table of the same file by its id, whatever the link calls it', async () => {
    const crate = one({ text: 'Tar' }, { _id: ID, name: 'Crate' })
    const byResult = one({
      type: 2,
      text: 'Old name',
      documentCollection: 'war.stuff',
      documentId: ID,
    })
    for (const table of [byResult, one({ text: `@UUID[RollTable.${ID}]` })])
      expect(await foundry(table, crate)).toEqual(['T d2: 1..2 [[Crate]]', 'Crate d2: 1..2 Tar'])
  })

  it.each([
    [one({ text: 'Tar' }, { formula: '1d2 + @level' }), 'T d2: 1..2 Tar', '“1d2 + @level”'],
    [one({ text: 'Tar' }, { formula: '1d2x1' }), 'T d2: 1..2 Tar', 'not known here'],
    [one({ text: 'Tar' }, { replacement: false }), 'T d2: 1..2 Tar', 'only once'],
    [one({ text: `See @UUID[Item.${ID}]` }), 'T d2: 1..2 See (a lost link)', 'gives no name'],
    [one({ type: 2, text: 'Tar', documentCollection: 'war.stuff' }), 'T d2: 1..2 Tar', '“stuff”'],
    [
      one({}, { results: ['Rope', 'Tar'].map((text) => ({ text, range: [1, 2] })) }),
      'T d2: 1..2 Rope; Tar',
      'share one row',
    ],
  ])('keeps %j, with a doubt', async (table, kept, why) =>
    expect(await foundry(table)).toEqual([kept, expect.stringContaining(why)]),
  )
})
