import { describe, expect, it } from 'vitest'
import type { Dice } from '../dice/dice'
import { readRoll, rollTotal } from '../dice/notation'
import { at } from '../lookup'
import { imported, read } from '../systems/run-and-gun/import/testing'
import { rowFor } from '../tables/tables'

const ROWS = [
  { from: 1, to: 2, text: 'Fog' },
  { from: 3, to: 5, text: 'Hail, heavy enough for 2 rounds of cover' },
  { from: 6, to: 6, text: 'Sun' },
]
const HAIL = ROWS[1]?.text
const messages = async (text: string) =>
  (await read(text)).problems.map((one) => `${one.line} ${one.message}`)

describe('a table', () => {
  it.each([
    [
      'a book, wrapped onto a digit',
      'Weather\nd6 Sky\n1–2 Fog\n3-5 Hail, heavy enough for\n2 rounds of cover\n6 Sun',
    ],
    ['a book, with numbers on their own lines', `Weather (d6)\n1-2\nFog\n3-5\n${HAIL}\n6\nSun`],
    ['pipes', `d6 Weather\n01-02|Fog\n03-05|${HAIL}\n06|Sun`],
    [
      'Markdown',
      `## Weather\n\n| d6 | Result |\n|---|---|\n| 1-2 | Fog |\n| 3 - 5 | ${HAIL} |\n| 6 | Sun |`,
    ],
    ['tabs', `1d6\tWeather\n1-2\tFog\n3-5\t${HAIL}\n6\tSun`],
    ['a numbered list', `Weather:\n1-2. Fog\n3-5. ${HAIL}\n6. Sun`],
    ['CSV', `d6,Weather\n1-2,Fog\n3-5,"${HAIL}"\n6,Sun`],
    ['CSV with From and To', `Weather\nFrom;To;Text\n1;2;Fog\n3;5;${HAIL}\n6;6;Sun`],
    [
      'COMP/CON',
      JSON.stringify({
        title: 'Weather',
        die: 6,
        mult: 1,
        results: ROWS.map(({ from, to, text }) => ({ min: from, max: to, result: text })),
      }),
    ],
    [
      'older Foundry',
      JSON.stringify({
        name: 'Weather',
        formula: '1d6',
        results: ROWS.map(({ from, to, text }) => ({ text, weight: 1, range: [from, to] })),
      }),
    ],
    [
      'Foundry with weights only',
      `// saved\n${JSON.stringify({ name: 'Weather', results: ROWS.map(({ from, to, text }) => ({ description: `<p>${text}</p>`, weight: to - from + 1 })) })}`,
    ],
  ])('is read from %s', async (_, text) => {
    const { records, problems } = await read(text)
    expect(problems).toEqual([])
    expect(records).toEqual([{ kind: 'table', name: 'Weather', use: '', dice: 'd6', rows: ROWS }])
  })

  it('reduces Foundry’s HTML to text, and keeps links to tables', async () => {
    const description =
      '<p>Salt &amp; <b>shot</b>: [[/r 1d4]] of @UUID[RollTable.x1]{Loot}</p><script>1</script>'
    const { records } = await read(
      JSON.stringify({
        name: 'T',
        formula: '2d6',
        results: [{ name: 'Cache', description, range: [2, 12] }],
      }),
    )
    expect(records).toMatchObject([
      { dice: '2d6', rows: [{ text: 'Cache: Salt & shot: 1d4 of [[Loot]]' }] },
    ])
  })

  it('takes 00 for 100, and keeps both dice of a 2d6 table', async () => {
    expect((await read('d% A\n01-99 x\n00 y\n\nB\n2-6 Low\n7-12 High')).records).toMatchObject([
      { name: 'A', dice: 'd100', rows: [{ to: 99 }, { from: 100, to: 100 }] },
      { name: 'B', dice: '2d6' },
    ])
  })

  it('falls on a bell curve when it is 2d6', async () => {
    const { campaign } = await imported('2d6 Luck\n2-5 Bad\n6-9 Even\n10-12 Good')
    const table = at(campaign.tables, 0)
    const counts: Record<string, number> = {}
    for (let pair = 0; pair < 36; pair++) {
      const faces = [1 + (pair % 6), 1 + Math.floor(pair / 6)]
      const roll = (count: number) => faces.splice(0, count).reduce((sum, face) => sum + face)
      const { text = 'gap' } =
        rowFor(table, rollTotal({ roll } as Dice, readRoll(table.dice))) ?? {}
      counts[text] = (counts[text] ?? 0) + 1
    }
    expect(counts).toEqual({ Bad: 1 + 2 + 3 + 4, Even: 5 + 6 + 5 + 4, Good: 3 + 2 + 1 })
  })

  it('tells a wrapped line from the row of the same number', async () => {
    expect(
      (await read('d3 A\n1 Rope, about\n2 metres long\n2 Nails\n3 Tar')).records,
    ).toMatchObject([
      { rows: [{ text: 'Rope, about 2 metres long' }, { text: 'Nails' }, { text: 'Tar' }] },
    ])
  })

  it('parts tables that follow one another without a blank line', async () => {
    const { records } = await read(
      'A\nd2 Find\n1 Rope\n2 Tar\nB\nd2 Find\n1 Fog\n2 Sun\nd4 C\n1-3 Hot\n4 Cold',
    )
    expect(records.map(({ name }) => name)).toEqual(['A', 'B', 'C'])
    expect(records).toMatchObject([
      { rows: [{}, { text: 'Tar' }] },
      { rows: [{}, { text: 'Sun' }] },
      {},
    ])
  })

  it.each([
    ['Rope\n2 grenades\nTar, warm', 'Imported table'],
    ['Finds:\n- Rope\n- 2 grenades\n- Tar, warm', 'Finds'],
    ['d3 Finds\nRope\n2 grenades\nTar, warm', 'Finds'],
  ])('is made of the plain list %j', async (text, name) => {
    const rows = ['Rope', '2 grenades', 'Tar, warm'].map((text, at) => ({
      from: at + 1,
      to: at + 1,
      text,
    }))
    expect((await read(text)).records).toEqual([{ kind: 'table', name, use: '', dice: 'd3', rows }])
  })

  it('is a plain list even where a line names stats or dice', async () => {
    const { records } = await read(
      'Rope\nA medkit that heals 2d6\nLarge\nTar\n+2 ammo for everyone',
    )
    expect(records).toMatchObject([{ kind: 'table', dice: 'd5' }])
  })

  it('has its gaps, overlaps and rows out of reach pointed out', async () => {
    expect(await messages('d10 A\n1-2|a\n5-7|b\n7-8|c\n12|d')).toEqual([
      '3 “A” has a gap: no row for 3–4.',
      '4 “A” has an overlap: more than one row for 7.',
      '5 “A” has a gap: no row for 9–10.',
      '5 “A” has a row for 12, which d10 cannot roll.',
    ])
  })

  it('names a range that a spreadsheet made into a date', async () => {
    expect((await messages('Roll,Result\n03-Jan,Fog\n4,Sun'))[0]).toMatch(/^2 .*a date/)
  })

  it('is left out in the preview if it would close a circle with the campaign’s tables', async () => {
    const { campaign } = await imported('d2 A\n1 Roll on [[B]]\n2 Tar')
    const { plan } = await imported('d2 B\n1 Roll on [[A]]\n2 Fog\n\nd2 C\n1 x\n2 y', campaign)
    expect(plan.entries.map(({ fate }) => fate)).toEqual(['left out', 'new'])
    expect(plan.problems).toMatchObject([{ line: 1, message: expect.stringContaining('circle') }])
  })
})

describe('a file of the wrong kind', () => {
  it.each([
    [' \n', 'empty'],
    ['%PDF-1.7\nabc', 'PDF'],
    ['PK\x03\x04abc', 'Save it as CSV'],
    ['\x89PNG\r\n\x1a\n\0\0', 'not a text file'],
    ['<!DOCTYPE html>\n<p>a</p>\n<p>b</p>', 'web page'],
    ['{"name": "left-pad"}', 'another kind'],
    ['{"name": "T",\n"results": [1 2', 'line 2'],
    ['Here you go:\n{\n"name": "T",\n"results": []\n}', 'other text'],
    ['Date,Payee,Amount\n2020-01-01,Shop,3\n2020-01-02,Cafe,4', 'no headings'],
    ['hello there', 'no stat line or table'],
  ])('%j is refused', (text, cause) => expect(read(text)).rejects.toThrow(cause))

  it('is refused past the limit', async () => {
    await expect(read('a'.repeat(64 * 2 ** 20 + 1))).rejects.toThrow('64 MB')
  })
})
