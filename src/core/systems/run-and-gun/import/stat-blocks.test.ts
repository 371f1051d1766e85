import { describe, expect, it } from 'vitest'
import { read } from './testing'

const kinds = async (text: string) => {
  const { records, problems } = await read(text)
  expect(problems).toEqual([])
  return records.map(({ kind, name }) => `${kind} ${name}`)
}

describe('stat blocks', () => {
  const block = `Cpl. Adeyemi
  • Gd: d10
  • Dodge: 2+d4
  • HP: 60
  • BP: 1 (rookie)
  • Talents: More Hitpoints 2, Hardy, two more after the next mission.
  • Equipment: Flare Gun, Rope`

  it('takes listed numbers as final, and gear by name', async () => {
    const [record] = (await read(block)).records
    expect(record).toMatchObject({
      name: 'Cpl. Adeyemi',
      level: 'rookie',
      gd: 10,
      hp: 60,
      armor: 5,
    })
    expect(record).toMatchObject({ items: [{ name: 'Flare Gun' }, { name: 'Rope' }] })
  })

  it('keeps words that it does not know as a note, and lists them with their line', async () => {
    const { records, problems } = await read(block)
    expect(records).toMatchObject([{ notes: 'two more after the next mission' }])
    expect(problems).toMatchObject([{ line: 6, skipped: false }])
  })

  it.each([
    ['CRLF', block.replaceAll('\n', '\r\n')],
    ['double spacing', block.replaceAll('\n', '\n\n')],
    ['wiki breaks', block.replaceAll('\n', '<br>')],
    ['Markdown', `## ${block.replace(/• (\w+:)/g, '- **$1**')}`],
    ['hard spaces', block.replaceAll(' ', '\u00a0')],
    ['no bullets', block.replaceAll('• ', '')],
    ['a code fence', `\`\`\`\n${block}\n\`\`\``],
  ])('reads the same with %s', async (_, text) => {
    expect((await read(text)).records).toEqual((await read(block)).records)
  })

  it.each([
    ['blank lines', 'Ana\nGd d8\nHP 20\n\nBo\nGd d6\nHP 9'],
    ['nothing', 'Ana\nGd d8\nHP 20\nBo\nDodge 1\nHP 9'],
    ['one line each', 'Ana: Gd d8, HP 20\nBo, Gd d6, HP 9'],
    ['one line each and different stats', 'Ana: Gd d8\nBo: HP 9'],
    ['numbers', '1. Ana\nGd d8, HP 20\n2. Bo\nGd d6, HP 9'],
    ['Name labels', 'Name: Ana\nGd d8\nName: Bo\nHP 9'],
    ['a heading above', '# Guards\n\nAna\nGd d8\n\nBo\nHP 9'],
    ['a level under each name', 'Ana\nRookie\nHardy\nGd d8\n\nBo\nVeteran\nStats: Gd d6, HP 9'],
    ['weapons first', 'Ana\nHandgun, Close 6/*/6\nHP 20\n\nBo\nHandgun, Close 4/*/4\nHP 9'],
  ])('tells two apart with %s', async (_, text) => {
    expect(await kinds(text)).toEqual(['character Ana', 'character Bo'])
  })

  it.each([
    'Veteran',
    'Armor Trooper',
    'Drive Unit 7',
    'Hardy',
    'Tiny',
    'Section Chief',
    'Smith, Jr.',
    'Rank and File',
  ])('takes %s above stats for a name', async (name) =>
    expect(await kinds(`${name}\nGd d8, HP 20`)).toEqual([`character ${name}`]),
  )

  it('reads lists under their own headings', async () => {
    const { records, problems } = await read(
      'Ana\nHP 1,200\nTalents:\n- Hardy\nWeapons:\n- Zip Gun: Handgun, Close 6/*/6\nGear:\n- Rope\nTags: elite, spy\nNotes: Owes money, HP 3 at heart',
    )
    expect(problems).toEqual([])
    expect(records).toMatchObject([
      {
        hp: 1200,
        armor: 5,
        weapons: [{ name: 'Zip Gun' }],
        items: [{ name: 'Rope' }],
        tags: ['elite', 'spy'],
        notes: 'Owes money, HP 3 at heart',
      },
    ])
  })

  it('reads a boss in sections as one vehicle', async () => {
    const { records } = await read(
      'Crawler\nFails with Core\nSection Core, HP 90\n\nSection Gun\nHP 30',
    )
    expect(records).toMatchObject([
      { kind: 'vehicle', name: 'Crawler', sections: [{ hp: 90 }, { hp: 30 }] },
    ])
  })

  it('leaves out only the block with a bad number, and names its line', async () => {
    const { records, problems } = await read('Ana\nGd d8\nHP: lots\n\nBo\nHP 9')
    expect(records).toMatchObject([{ name: 'Bo' }])
    expect(problems).toMatchObject([
      { line: 3, skipped: true, message: expect.stringMatching(/Ana.*lots/) },
    ])
  })

  it('names a line that belongs to nothing', async () => {
    const { problems } = await read('Ana\nHP 9\n\nSee you on Friday')
    expect(problems).toMatchObject([{ line: 4, skipped: true }])
  })
})

describe('weapons and items', () => {
  it('reads name lines and stat lines, among characters and tables', async () => {
    const text = `Zip Gun\nHandgun, Close 6/*/6\nBig Zap\nLarge Crazy, Long 8H/*/12F, Ammo 4\n\nLid\n+2 cover\nVest: +3 armor\n
Ana\nHP 20\nKnife\nMelee, Intimate 6M/*/6\n\nd4 Loot\n1-3 Nothing\n4 Lid\n\nAxe: Melee, Intimate 8M/*/8`
    expect(await kinds(text)).toEqual([
      'weapon Zip Gun',
      'weapon Big Zap',
      'item Lid',
      'item Vest',
      'character Ana',
      'table Loot',
      'weapon Axe',
    ])
  })

  it('never guesses at chained dice', async () => {
    const { records, problems } = await read(
      'Old Gun<br>\nHeavy, Long 10/4/*/6\n\nAxe<br>\nMelee, Intimate 8M/*/8',
    )
    expect(records).toMatchObject([{ name: 'Axe' }])
    expect(problems).toMatchObject([
      { line: 2, message: expect.stringContaining('Metal Slug System') },
    ])
  })

  it('keeps a remark after a weapon, but refuses ammo that it cannot read', async () => {
    const { records, problems } = await read(
      'A\nHandgun, Close 6/*/6, Ammo 4, silenced\nB\nHandgun, Close 6/*/6, Ammo lots',
    )
    expect(records).toMatchObject([{ kind: 'weapon', ammo: 4, notes: 'silenced' }])
    expect(problems).toMatchObject([
      { line: 2, skipped: false },
      { line: 4, skipped: true },
    ])
  })
})

describe('a weapon after the word Section', () => {
  it.each([
    'Walker\nSection Leg: Long Arm, Medium 8/*/6\nSection Core: HP 20',
    'Walker\nSection Leg: Long Arm, Medium 8/*/6, HP 9\nSection Core: HP 20',
    'Walker, Section Core, HP 20, Section Leg: Long Arm, Medium 8/*/6',
  ])('belongs to that section in %j', async (text) => {
    const { records, problems } = await read(text)
    expect(problems).toEqual([])
    const leg = {
      name: 'Leg',
      weapons: [expect.objectContaining({ name: 'Long Arm', attackDie: 8 })],
    }
    expect(records).toMatchObject([
      { name: 'Walker', sections: expect.arrayContaining([expect.objectContaining(leg)]) },
    ])
  })

  it.each([
    'Gunner\nHP 9, Section Gun: Heavy, Long 8/*/6',
    'Gunner\nHP 9\nWeapon: Section Gun: Heavy, Long 8/*/6',
    'Name,HP,Weapons\nGunner,9,"Section Gun: Heavy, Long 8/*/6"',
  ])('keeps the word in its name in %j, and when it is written and read again', async (text) => {
    const gunner = [{ kind: 'character', weapons: [{ name: 'Section Gun' }] }]
    const { records } = await read(text)
    expect(records).toMatchObject(gunner)
    const written = records[0]?.text?.replace('HP 9, ', '')
    expect((await read(`Gunner\n${written}`)).records).toMatchObject(gunner)
  })
})
