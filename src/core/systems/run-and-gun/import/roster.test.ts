import { describe, expect, it } from 'vitest'
import { decode } from '../../../import/decode'
import { read } from './testing'

const ROWS = [
  ['Name', 'Level', 'Gd', 'Dodge', 'HP', 'Weapon', 'Talents', 'Notes'],
  ['Lookout', 'fodder', 'd4', '0', '1', 'Long Arm, Long 4/*/4', '', 'Naps – often'],
  [
    'Señora Peña',
    'veteran',
    'd10',
    '3+d6',
    '1200',
    'Handgun, Close 8/*/8',
    'Hardy 2, Fated',
    '“Boss”',
  ],
]
const joined = (rows: string[][], mark = ',') =>
  rows
    .map((row) => row.map((cell) => (cell.includes(mark) ? `"${cell}"` : cell)).join(mark))
    .join('\n')
const CSV = joined(ROWS)
const withHp = (hp: string) => CSV.replace('1200', hp)

describe('a roster', () => {
  it('is read by its headings', async () => {
    const { records, problems } = await read(CSV)
    expect(problems).toEqual([])
    expect(records).toMatchObject([
      { kind: 'character', name: 'Lookout', hp: 1, weapons: [{ range: 3 }], notes: 'Naps – often' },
      { name: 'Señora Peña', level: 'veteran', gd: 10, dodge: 3, dodgeDie: 6, armor: 10, hp: 1200 },
    ])
  })

  it.each([
    ['semicolons', joined(ROWS, ';')],
    ['tabs', joined(ROWS, '\t')],
    [
      'a Markdown table',
      ROWS.map((row) => `| ${row.join(' | ')} |`)
        .toSpliced(1, 0, '|---|---|')
        .join('\n'),
    ],
    ['CRLF', CSV.replaceAll('\n', '\r\n')],
    ['CR', CSV.replaceAll('\n', '\r')],
    ['a title', `Act two, enemies\n,,,\n${CSV}`],
    ['Excel’s sep line', `sep=;\n${joined(ROWS, ';')}`],
    ['empty rows', CSV.replaceAll('\n', '\n,,,,,,,\n\n')],
    ['other letter case', CSV.replace(/^.*|veteran|d10|hardy/gi, (text) => text.toUpperCase())],
    ['another order', joined(ROWS.map((row) => row.toReversed()))],
    ['repeated headings', joined([...ROWS.slice(0, 2), ...ROWS.toSpliced(1, 1)])],
    ['spaces after commas', CSV.replaceAll(',"', ', "')],
    ['a code fence', `\`\`\`csv\n${CSV}\n\`\`\``],
    ['decomposed accents', CSV.normalize('NFD')],
    ...['"1,200"', '1200.0', '"1200,00"', '1.2E+03', '１２００'].map((hp) => [
      `HP as ${hp}`,
      withHp(hp),
    ]),
  ])('reads the same with %s', async (_, text = '') => {
    const { records, problems } = await read(text)
    expect(problems).toEqual([])
    expect(records).toEqual((await read(CSV)).records)
  })

  const CP1252 = new Map([
    ['–', 0x96],
    ['“', 0x93],
    ['”', 0x94],
  ])
  const legacy = Uint8Array.from([...CSV], (letter) => CP1252.get(letter) ?? letter.charCodeAt(0))
  it.each([
    ['UTF-8', Buffer.from(CSV)],
    ['UTF-8 with a BOM', Buffer.from(`\ufeff${CSV}`)],
    ['UTF-16LE', Buffer.from(`\ufeff${CSV}`, 'utf16le')],
    ['UTF-16BE', Buffer.from(`\ufeff${CSV}`, 'utf16le').swap16()],
    ['Windows-1252', legacy],
  ])('is the same text in %s', (encoding, bytes) => {
    const { text, remarks } = decode(bytes)
    expect(text).toBe(CSV)
    expect(remarks).toHaveLength(encoding === 'Windows-1252' ? 1 : 0)
  })

  it('keeps an accent that first comes a long way down', () => {
    const text = `${'Ana,1\n'.repeat(100_000)}Peña,2\n`
    expect(decode(Buffer.from(text)).text).toBe(text)
    expect(decode(Buffer.from(text, 'latin1')).text.slice(-7)).toBe('Peña,2\n')
  })

  it('names the line of a letter that was already lost', async () => {
    expect((await read('Name,HP\nPe\ufffda,3')).problems).toMatchObject([{ line: 2 }])
  })

  it.each([
    ['Bo,1.5,', 'whole number'],
    ['Bo,1.200,', 'whole number'],
    ['Bo,"1,5",', 'one whole value'],
    ['Bo,#REF!,', '#REF!'],
    [',4,', 'no name'],
    ['Bo,4,runs, hides', '4 cells under 3 headings'],
    ['Bo,4,"runs', 'quote'],
    ['Total,9,', 'sums'],
  ])('names the row %s with its line, and reads the others', async (row, cause) => {
    const { records, problems } = await read(
      `Name,HP,Notes\nAna,3,"two\nlines"\n${row}\nCy,5,"fine"`,
    )
    expect(records.map(({ name }) => name)).toEqual(['Ana', 'Cy'])
    expect(problems).toMatchObject([
      { line: 4, skipped: true, message: expect.stringContaining(cause) },
    ])
  })

  it('keeps a column that it does not know in the notes, and says so once', async () => {
    const { records, problems } = await read('Name,HP,Faction\nAna,3,Reds\nBo,4,Blues')
    expect(records).toMatchObject([{ notes: 'Faction: Reds' }, { notes: 'Faction: Blues' }])
    expect(problems).toMatchObject([{ line: 1, skipped: false }])
  })

  it('is refused for another rule system, with both named', async () => {
    await expect(read('Name,HP,System\nAna,3,chess')).rejects.toThrow(/chess.*Run & Gun/)
  })
})
