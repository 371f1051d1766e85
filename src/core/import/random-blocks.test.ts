/** Random stat blocks in many styles. Each is read right or has a problem. */
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { Refusal } from '../refusal'
import { systemById } from '../systems/registry'
import { contextFor } from './context'
import { readImport } from './read'

interface Game {
  /** Each stat's name, with ways to write a value and what the sheet then has. */
  stats: [string, [string, object][]][]
  /** Words that stand alone, each with what the sheet then has. */
  words: [string, object][]
  weapons: string[]
}

const numbers = (name: string, key: string, values = [2, 5, 14]): Game['stats'][number] => [
  name,
  values.map((value) => [`${value}`, { [key]: value }]),
]

const GAMES: Record<string, Game> = {
  'run-and-gun': {
    stats: [
      [
        'Gd',
        [
          ['d8', { gd: 8 }],
          ['d12', { gd: 12 }],
        ],
      ],
      [
        'Dodge',
        [
          ['2+d4', { dodge: 2, dodgeDie: 4 }],
          ['7', { dodge: 7 }],
        ],
      ],
      [
        'HP',
        [
          ['20', { hp: 20 }],
          ['40/60', { hp: 60 }],
        ],
      ],
      numbers('Armor', 'armor'),
      numbers('Battle points', 'bp'),
    ],
    words: [
      ['Veteran', { level: 'veteran' }],
      ['Close fighter', { 'Close fighter': 1 }],
      ['Accurate strike 2', { 'Accurate strike': 2 }],
      ['Tactical Mover', { 'Tactical Mover': 1 }],
    ],
    weapons: ['Sidearm', 'Chatter Gun', 'Needle Rifle'],
  },
  d100: {
    stats: [
      [
        'Firearms',
        [
          ['45%', { firearms: 45 }],
          ['60', { firearms: 60 }],
        ],
      ],
      numbers('Explosives', 'explosives'),
      numbers('Strength', 'strength'),
    ],
    words: [
      ['Heavy armor', { armor: 'heavy' }],
      ['Car-sized', { large: true }],
    ],
    weapons: ['Heavy Pistol', 'Grenade Launcher', 'Knife'],
  },
  western: {
    stats: [
      numbers('Gunplay', 'gunplay'),
      numbers('Running', 'running'),
      numbers('Health', 'health'),
    ],
    words: [['Rifle 2', { rifle: 2 }]],
    weapons: ['Revolver', 'Shotgun'],
  },
  tarafore: {
    stats: [numbers('Guns', 'guns'), numbers('Reaction', 'reaction'), numbers('Rifles', 'rifles')],
    words: [
      ['Soft armor', { armor: 'soft' }],
      ['Auto training', { trained: true }],
    ],
    weapons: ['Assault Rifle', 'Hunting Rifle'],
  },
  'brave-young-boys': {
    stats: [
      numbers('Combat', 'combat'),
      numbers('Power', 'power'),
      numbers('Body armor', 'bodyArmor'),
    ],
    words: [
      ['Mook', { type: 'mook' }],
      ['Fast Mover 2', { fastMover: 2 }],
      ['Overkill', { overkill: true }],
    ],
    weapons: ['Sniper Rifle', 'Pistol', 'Knife'],
  },
}

const oneOf = <const T>(...values: T[]) => fc.constantFrom(...values)

const fighter = ({ stats, words, weapons }: Game) =>
  fc.record({
    stats: fc
      .shuffledSubarray(stats, { minLength: 2 })
      .chain((some) =>
        fc.tuple(
          ...some.map(([name, values]) =>
            oneOf(...values).map(([value, has]) => ({ name, value, has })),
          ),
        ),
      ),
    words: fc.shuffledSubarray(words),
    weapons: fc.shuffledSubarray(weapons),
  })

type Fighter = ReturnType<typeof fighter> extends fc.Arbitrary<infer One> ? One : never

const TABLES = /\t|grid|below/

const style = fc
  .record({
    names: fc.shuffledSubarray(['Iron Hans', 'Señora Peña', 'Sgt. O’Neil', 'Guard 7', 'Rat'], {
      minLength: 3,
      maxLength: 3,
    }),
    title: oneOf(
      '%\n',
      '%:\n',
      '## %\n\n',
      '**%**\n',
      '[b]%[/b]\n',
      'Name: %\n',
      '%: ',
      '% - ',
      '%, ',
    ),
    layout: oneOf('% %', '%: %', '% - %', '% = %', '%\t%', 'value first', 'value below', 'grid'),
    between: oneOf(', ', '; ', ' ', ' / ', ' • ', '\n', '\n- ', '\n\n', '<br>'),
    weapons: oneOf('Weapons: %', 'Gear: %', 'Weapons:\n- %', '%'),
    and: oneOf(', ', ' and ', ' or '),
    /** The width of a PDF's column, for blocks whose phrases are parted by commas. */
    width: oneOf(undefined, undefined, 18, 25, 40),
    newline: oneOf('\n', '\r\n'),
    capitals: fc.boolean(),
  })
  // A table's rows are lines, with no gaps between them.
  .map((how) => (TABLES.test(how.layout) ? { ...how, between: '\n' } : how))

type Style = typeof style extends fc.Arbitrary<infer One> ? One : never

/** As a PDF gives it: with ligatures, and broken at spaces. */
const wrapped = (text: string, width: number) =>
  text
    .replace(new RegExp(`(?![^\\n]{1,${width}}(?:\\n|$))([^\\n]{1,${width}}) `, 'g'), '$1\n')
    .replaceAll('fi', 'ﬁ')
    .replaceAll('fl', 'ﬂ')

function statsText({ stats }: Fighter, { layout, between }: Style): string {
  const row = (key: 'name' | 'value') => stats.map((stat) => stat[key]).join('\t')
  if (layout === 'grid') return `${row('name')}\n${row('value')}`
  if (layout === 'value below')
    return stats.map(({ name, value }) => `${name}\n${value}`).join('\n')
  const pair = ({ name, value }: Fighter['stats'][number]) =>
    layout === 'value first' ? `${value} ${name}` : layout.replace('%', name).replace('%', value)
  return stats.map(pair).join(between)
}

function blockText(name: string, one: Fighter, how: Style): string {
  const isTable = TABLES.test(how.layout)
  const title = (isTable && !how.title.endsWith('\n') ? '%\n' : how.title).replace('%', name)
  // Words with nothing but spaces between them could be one name.
  const words = one.words.map(([word]) => word).join(how.between === ' ' ? ', ' : how.between)
  const stats = [statsText(one, how), words].filter(Boolean).join(isTable ? '\n' : how.between)
  const weapons =
    one.weapons.length > 0 ? `\n${how.weapons.replace('%', one.weapons.join(how.and))}` : ''
  const body = how.capitals ? (stats + weapons).toUpperCase() : stats + weapons
  return title + (how.width && how.between === ', ' && !isTable ? wrapped(body, how.width) : body)
}

/** A letter is dropped, doubled, changed or swapped with the next, in one word of the rules. */
function withSlip(text: string, names: string[], [place, kind]: [number, number]): string {
  const words = [...text.matchAll(/\p{L}{4,}/gu)].filter(
    ([word]) => !`Name ${names.join(' ')}`.includes(word),
  )
  const { index, 0: word } = words[place % words.length] ?? { index: 0, 0: '' }
  const at = index + 1 + (place % Math.max(1, word.length - 2))
  const [letter, next] = [text[at], text[at + 1]]
  const slips = [next, letter + letter + next, `q${next}`, next + letter]
  return word ? text.slice(0, at) + slips[kind] + text.slice(at + 2) : text
}

describe.each(Object.entries(GAMES))('random stat blocks in %s', async (id, game) => {
  const system = systemById(id)
  const context = await contextFor(system, await (await system.reader()).starter('Test'))
  const { blank } = (await system.builders()).kinds.find(({ kind }) => kind === 'character')

  /** A sheet with its listed numbers and talents at the top, and its weapons by name. */
  const flat = ({ listed, talents = [], weapons, ...rest }) => ({
    ...rest,
    ...listed,
    ...Object.fromEntries(talents.map(({ name, rank }) => [name, rank])),
    weapons: weapons?.map(({ name }) => name),
  })
  const meant = (name: string, { stats, words, weapons }: Fighter) =>
    Object.assign(
      flat(blank(name)),
      ...stats.map(({ has }) => has),
      ...words.map(([, has]) => has),
      { weapons },
    )

  const paste = fc
    .tuple(fc.array(fighter(game), { minLength: 1, maxLength: 3 }), style)
    .map(([all, how]) => ({
      text: all
        .map((one, index) => blockText(how.names[index], one, how))
        .join('\n\n')
        .replaceAll('\n', how.newline),
      sheets: all.map((one, index) => meant(how.names[index], one)),
    }))

  it('are read right in any style, with no problem', async () => {
    const check = fc.asyncProperty(paste, async ({ text, sheets }) => {
      const { found, problems } = await readImport(text, context)
      expect(problems).toEqual([])
      expect(found.map(({ thing }) => flat(thing))).toEqual(sheets)
    })
    await fc.assert(check, { seed: 15, numRuns: 150 })
  })

  it('are never misread in silence after a slip', async () => {
    const slip = fc.tuple(fc.nat(999), fc.nat(3))
    const check = fc.asyncProperty(paste, slip, async ({ text, sheets }, where) => {
      const typed = withSlip(
        text,
        sheets.map(({ name }) => name),
        where,
      )
      const read = await readImport(typed, context).catch((error) => {
        if (!(error instanceof Refusal)) throw error
      })
      if (read?.problems.length === 0)
        expect(
          read.found.map(({ thing }) => flat(thing)),
          typed,
        ).toEqual(sheets)
    })
    await fc.assert(check, { seed: 15, numRuns: 150 })
  })
})
