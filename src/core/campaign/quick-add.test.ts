import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { groupDistance } from '../fight/battlefield/battlefield'
import { at } from '../lookup'
import { DEFAULT_SYSTEM, systemById } from '../systems/registry'
import { starterBox } from './box/testing'
import { newEncounter } from './create'
import { fightFrom } from './muster'
import { completionsFor, withOneMore } from './quick-add'

const NAMES = [
  ...['Long Tom', 'Hidden Blade', '88 Flak', 'Boss', 'Señor Ruiz', 'Снайпер', 'Vex, the Elder'],
  ...['Drone (Mk 2)', 'Last Round 2', 'Salt and Pepper', 'Elite Guard', 'Lobber 2', 'Twin', 'Twin'],
]
const { catalog, campaign, read, say, sound } = await starterBox(DEFAULT_SYSTEM, NAMES)
/** Medium is where everyone starts unless they are told otherwise. */
const brief = (text: string) => say(text).join(' | ').replaceAll(', at Medium', '')
const encounterWith = (text: string) => ({
  ...newEncounter('e', 'Test'),
  lines: sound(text).map(({ fields }) => fields),
})
const fightWith = (text: string) =>
  fightFrom(catalog, campaign, encounterWith(text), { campaign: '', seed: 1 })
const choose = (text: string, label: string) =>
  read(text)
    .flatMap(({ alternatives }) => alternatives)
    .find((one) => one.label === label)?.text ?? ''

describe('the prep box', () => {
  it.each([',', ';', '.', ' and', ', and', ' &', ' +', ' plus', ' with', ' then', '\n', ''])(
    'joins forces with “%s”',
    (joiner) => expect(brief(`2 sentries${joiner} a marksman.`)).toBe('2 × Sentry | Marksman'),
  )

  it.each([
    ['three sentries', '3'],
    ['twenty-one sentries', '21'],
    ['two hundred and six sentries', '206'],
    ['a thousand sentries', '1000'],
    ['one thousand two hundred sentries', '1200'],
    ['1,200 sentries', '1200'],
    ['a dozen sentries', '12'],
    ['two dozen sentries', '24'],
    ['half a dozen sentries', '6'],
    ['a pair of sentries', '2'],
    ['a couple sentries', '2'],
    ['a squad of six sentries', '6'],
    ['2-5 sentries', '1d4+1'],
    ['two to five sentries', '1d4+1'],
    ['0–2 sentries', '1d3-1'],
    ['1-66 sentries', '1d066'],
    ['d4 sentries', '1d4'],
    ['d6 + 1 sentries', '1d6+1'],
    ['1d4x2 sentries', '1d4x2'],
    ['4d6kh3 sentries', '4d6kh3'],
    ['sentries 8', '8'],
    ['sentries: 8', '8'],
    ['sentries (8)', '8'],
    ['sentry x3', '3'],
    ['3x sentry', '3'],
    ['sentry × 1d4+1', '1d4+1'],
  ])('counts %s', (text, count) => expect(brief(text)).toBe(`${count} × Sentry`))

  it.each([
    ['three conscripts and two marksmen at long', '3 × Conscript | 2 × Marksman, at Long'],
    ['a sentry and a lobber, both at long', 'Sentry, at Long | Lobber, at Long'],
    ['boss, a sentry and a lobber both hidden', 'Boss | Sentry, hidden | Lobber, hidden'],
    ['boss. Sentry, lobber, all on call', 'Boss | Sentry, on call | Lobber, on call'],
    ['4 paratroopers arrive in round three', '4 × Paratrooper, in round 3'],
    ['in the 2nd round 4 sentries appear', '4 × Sentry, in round 2'],
    [
      'boss, reinforcements in round 3: 4 paratroopers and a lobber; sentry',
      'Boss | 4 × Paratrooper, in round 3 | Lobber, in round 3 | Sentry',
    ],
    ['boss and in round 2, 4 sentries', 'Boss | 4 × Sentry, in round 2'],
    ['4 paratroopers drop in on round 2', '4 × Paratrooper, in round 2'],
    ['boss, 2 sentries (both hidden)', 'Boss | 2 × Sentry, hidden'],
    ['boss, sentry, both close and hidden', 'Boss, at Close, hidden | Sentry, at Close, hidden'],
    ['reinforcements: 2 sentries', '2 × Sentry, on call'],
    ['At long, a sentry and a lobber up close', 'Sentry, at Long | Lobber, at Close'],
    ['8 conscripts, long, round 3', '8 × Conscript, at Long, in round 3'],
    ['sentry (hidden, long range)', 'Sentry, at Long, hidden'],
    ['2 hidden MARKSMEN far away', '2 × Marksman, at Long, hidden'],
    ['2 sentries at long and 3 more up close', '2 × Sentry, at Long | 3 × Sentry, at Close'],
    ['a sentry protected, lobber ally', 'Sentry, protected | Lobber, allied'],
    ['4 conscripts group North Gate long', '4 × Conscript, at Long, in group North Gate'],
  ])('places %s', (text, reading) => expect(brief(text)).toBe(reading))

  it.each([
    ['2 long toms long', '2 × Long Tom, at Long'],
    ['hidden blade', 'Hidden Blade'],
    ['hidden blaed', 'Hidden Blade'],
    ['88 flak close', '88 Flak, at Close'],
    ['2 88 flak', '2 × 88 Flak'],
    ['2 last round 2', '2 × Last Round 2'],
    ['senor ruiz', 'Señor Ruiz'],
    ['2 снайпер', '2 × Снайпер'],
    ['2 drone (mk 2) long', '2 × Drone (Mk 2), at Long'],
    ['"Vex, the Elder", vex, the elder', 'Vex, the Elder | Vex, the Elder'],
    ['salt and pepper and a boss', 'Salt and Pepper | Boss'],
    ['2 elite guards', '2 × Elite Guard'],
    ['lobber 2, lobbers 2', 'Lobber 2 | 2 × Lobber'],
    ['2 yard dogs', '2 × Yard Dog'],
    ['3 shocktroopers, 3 para troopers', '3 × Shock Trooper | 3 × Paratrooper'],
  ])('keeps the name in %s whole', (text, reading) => expect(brief(text)).toBe(reading))

  it.each([
    ['2 sentires', 'Sentry'],
    ['drill sargent', 'Drill Sergeant'],
    ['2 shocktropers', 'Shock Trooper'],
    ['2 conscrpits', 'Conscript'],
    ['4 para', 'Paratrooper'],
    ['1d4+2 dogs', 'Yard Dog'],
  ])('takes %s for the nearest name, and says so', (text, name) => {
    expect(read(text)).toMatchObject([{ sheet: { name }, notes: ['the nearest name'] }])
  })

  it('asks where two names fit, and each answer reads as that one', () => {
    expect(brief('2 tanks long')).toMatch(/^!“tanks” fits Tank Hunter, Bailiff Heavy Tank/)
    for (const name of ['Tank Hunter', 'Bailiff Heavy Tank'])
      expect(brief(choose('2 tanks long', name))).toBe(`2 × ${name}, at Long`)
    expect(brief(choose('2 tanks long', 'Someone new'))).toBe('2 × Tank, at Long')
    expect(sound(choose('2 twins', 'Twin #2'))[0]?.fields.entry).toBe(`more-${NAMES.length - 1}`)
  })

  it('marks someone new who has no stats', () => {
    expect(read('4 villagers')).toMatchObject([
      { sheet: { name: 'Villager', level: 'fodder' }, notes: ['new, with a name and no stats'] },
    ])
  })

  it.each([
    '3 guards (Gd d6, HP 10) close, sentry',
    '3 guards close, Gd d6, HP 10, sentry',
    '3 guards, Gd d6, Pike: Melee, Intimate 6M/*/6, Dodge 3+d6, HP 10 up close and a sentry',
  ])('reads the stat line in %s', (text) => {
    expect(sound(text).map(({ fields }) => fields)).toMatchObject([
      {
        count: '3',
        range: 'close',
        entry: '',
        sheet: { name: 'Guard', listed: { gd: 6, hp: 10 } },
      },
      { entry: 'starter-sentry' },
    ])
  })

  it.each([
    ['8 conscripts at medum', /“at medum” is not known. Did you mean “medium”/],
    ['8 conscripts lng', /“lng” is not known/],
    ['4 villagers hiden', /“hiden” is not known/],
    ['4 villagers running away', /“running away” is not known/],
    ['2 sentries not hidden', /“not” is not known/],
    ['2 sentries behind a wall', /“behind a wall” is not known/],
    ['sentry group Gate lng', /“lng” is not known/],
    ['big marksman', /is like Marksman/],
    ['2 xonscripts', /is like Conscript/],
    ['truck (HP 90)', /is like Gun Truck/],
    ['Tuck', /Tuck Obuya is in the party/],
    ['Dot Calloway', /is in the party/],
    ['2 hand cannons', /is like|armory/],
    ['Tactcal Mover', /Did you mean “Tactical Mover”/],
    ['0 conscripts', /at least 1/],
    ['-2 conscripts', /at least 1/],
    ['2.5 conscripts', /whole numbers/],
    ['5-2 conscripts', /from the lower count up/],
    ['2d6! conscripts', /explode/],
    ['9999 conscripts', /at most 5,000/],
    ['some conscripts', /Say how many/],
    ['a squad of conscripts', /Say how many/],
    ['3 conscripts 4', /more than one count/],
    ['sentry close at long', /more than one range/],
    ['sentry round 0', /round from 1/],
    ['40 yards', /not a range/],
    ['guard (Dodgee 3)', /Did you mean “Dodge”/],
    ['guard (HP 3', /bracket/],
    ['8 at long', /Name someone/],
    ['dowager crab (HP 9)', /each section/],
  ])('names what is wrong with %s, and still reads the rest', (text, problem) => {
    expect(say(`boss, ${text}`)).toEqual(['Boss, at Medium', expect.stringMatching(problem)])
  })

  it('reads measured ranges where the system has a unit', async () => {
    const western = await starterBox(systemById('western'))
    expect(western.say('2 rustlers at 40, deputy 15m, deputy 7 metres away, deputy 40 ft')).toEqual(
      ['2 × Rustler, at 40 m', 'Deputy, at 15 m', 'Deputy, at 7 m', 'Deputy, at 12 m'],
    )
  })

  it.each(NAMES.slice(0, -2))('completes %s to text that reads as that entry', (name) => {
    const typed = `boss and 2 ${name.slice(0, 4).replace(',', '')}`
    const offered = completionsFor(catalog, campaign, typed)
    const text = offered.find(({ entry }) => entry.sheet.name === name)?.text ?? ''
    expect(brief(`${text}long`)).toBe(`Boss | 2 × ${name}, at Long`)
  })

  it('completes from the middle of a word when no name starts so', () => {
    expect(completionsFor(catalog, campaign, '4 ratroo')).toMatchObject([
      { text: '4 Paratrooper ' },
    ])
  })

  it('takes any name that is clicked in the list, and counts a second click', () => {
    for (const entry of [...campaign.roster, ...campaign.garage]) {
      const once = withOneMore(campaign, 'villager long', entry)
      expect(sound(withOneMore(campaign, once, entry))[1]?.fields).toMatchObject({
        entry: entry.id,
        count: '2',
      })
    }
  })

  it('answers whatever is typed without throwing', () => {
    const words = `8 1d4 x2 at long round group sentry pillbox in the crewed by both and : . ( ) " ,
      HP with more aboard elite # - __proto__ constructor`.split(/\s+/)
    const piece = fc.oneof(fc.string({ unit: 'grapheme', maxLength: 3 }), {
      arbitrary: fc.constantFrom(...words),
      weight: 5,
    })
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 10 }), (pieces) => {
        const text = pieces.join(' ')
        expect(() => [read(text), completionsFor(catalog, campaign, text)]).not.toThrow()
      }),
      { seed: 4, numRuns: 300 },
    )
  })
})

describe('crews', () => {
  it.each([
    'a gun truck crewed by 2 sentries at long',
    'a gun truck at long, with a crew of two sentries',
    'a gun truck at long with 2 sentries aboard',
    'a gun truck (crew: 2 sentries) at long',
    '2 sentries in a gun truck at long',
    '2 sentries at long, manning a gun truck',
    'gun truck long, 2 sentries in the gun truck',
    'a sentry and a sentry, both in a gun truck at long',
  ])('seats a driver and a gunner in %s', (text) => {
    const enemies = fightWith(text).units.filter(({ side }) => side === 'enemy')
    expect(enemies.map(({ name, ride, seat }) => [name, ride, ride && seat])).toEqual([
      ['Gun Truck', null, null],
      ['Sentry', enemies[0]?.id, 'driver'],
      ['Sentry', enemies[0]?.id, 'gunner'],
    ])
    expect(say(text)).toContain('Gun Truck, at Long')
  })

  it('shares riders out among their vehicles, or asks', () => {
    expect(brief('4 sentries in 2 gun trucks')).toBe(
      '2 × Sentry, in each Gun Truck | 2 × Gun Truck',
    )
    expect(brief('3 sentries in 2 gun trucks')).toMatch(/^!They do not share out evenly/)
    expect(brief('3 sentries each in 2 gun trucks')).toMatch(/^3 × Sentry, in each/)
  })

  it('asks whether those with a range of their own are crew too', () => {
    const text = 'pillbox crewed by a sentry and 2 lobbers at long'
    expect(say(text)[2]).toBe('!Are they in the Pillbox too?')
    expect(say(choose(text, 'In it'))[2]).toBe('2 × Lobber, in the Pillbox')
    expect(say(choose(text, 'On foot'))[2]).toBe('2 × Lobber, at Long')
  })

  it('seats riders in a vehicle that the encounter has already', () => {
    const encounter = encounterWith('boss, pillbox')
    expect(sound('2 sentries in the pillbox', { encounter })).toMatchObject([
      { fields: { ride: { vehicle: encounter.lines[1]?.id } } },
    ])
  })

  it.each([
    ['a marksman crewed by 2 sentries', /No one can ride in “Marksman”/],
    ['2 sentries in the woods', /“in the woods” is not known/],
    ['a pillbox in a gun truck', /cannot ride/],
    ['2 sentries close in a gun truck at long', /more than one range/],
  ])('refuses %s', (text, problem) => expect(brief(text)).toMatch(problem))
})

describe('variants', () => {
  const marksman = campaign.roster.find(({ id }) => id === 'starter-marksman')?.sheet

  it.each([
    'marksman (HP 90)',
    'marksman [HP 90]',
    'marksman, HP 90',
    'marksman with HP 90',
    'marksmn HP 90',
  ])('keeps all of the entry but what is typed in %s', (text) => {
    expect(sound(text).map(({ fields }) => fields)).toMatchObject([
      { entry: 'starter-marksman', sheet: { ...marksman, listed: { hp: 90, gd: 12 } } },
    ])
  })

  it('moves numbers by a quarter and dice by a size, unless they are typed', () => {
    expect(
      sound('elite marksman, weak marksman (Dodge 7)').map(({ sheet }) => sheet),
    ).toMatchObject([
      { name: 'Elite Marksman', listed: { gd: 20, dodge: 3, dodgeDie: 4, hp: 25 } },
      { name: 'Weak Marksman', listed: { gd: 10, dodge: 7, hp: 15 } },
    ])
  })

  it.each([
    ['marksman (HP +10)', { hp: 30 }],
    ['marksman (hp -5, dodge+1)', { hp: 15, dodge: 3 }],
    ['marksman, Gd d6, HP +10', { gd: 6, hp: 30 }],
    ['marksman with 50 hp', { hp: 50 }],
  ])('works out %s from the entry’s 20 HP and Dodge 2', (text, listed) => {
    expect(sound(text)).toMatchObject([{ sheet: { listed } }])
  })

  it('makes “2 more” the same people as those before', () => {
    const [first, more] = sound('3 elite ninjas (Gd d6, HP 10), 2 more round 2')
    expect(more?.sheet).toEqual(first?.sheet)
  })

  it('grades every section of a boss', () => {
    const { sections } = sound('elite dowager crab')[0]?.sheet as { sections?: object[] }
    expect(sections?.slice(0, 2)).toMatchObject([
      { name: 'Left Claw', listed: { hp: 88, armor: 13 } },
      { name: 'Right Claw', listed: { hp: 88, armor: 13 } },
    ])
  })

  it.each(['sentry with a scattergun', 'sentry (Scattergun)'])('takes the gear in %s', (text) => {
    expect(sound(text)).toMatchObject([
      { sheet: { weapons: [{ name: 'Scattergun', attackDie: 10 }, { name: 'Line Rifle' }] } },
    ])
  })

  it('arms someone from the armory', async () => {
    const { sound } = await starterBox(systemById('d100'))
    const [bruiser] = sound('2 bruisers with shotguns and a knife')
    expect(bruiser?.sheet).toMatchObject({
      strength: 80,
      weapons: [{ name: 'Shotgun' }, { name: 'Knife' }, { name: 'Club' }],
    })
  })
})

describe('the preview', () => {
  it('keeps a typed range against the rules’ own, and says so', () => {
    expect(read('4 paratroopers at long')).toMatchObject([
      { range: 'long', notes: ['as typed, although the rules start it at Medium'] },
    ])
    const fight = fightWith('4 paratroopers at long')
    const long = catalog.game.scale({}).bands.find(({ id }) => id === 'long')
    expect(groupDistance(fight, at(fight.groups, 1), at(fight.groups, 0))).toBe(long?.at)
  })

  it('gives the range that the rules set where none is typed', () => {
    expect(say('midge gyrocopter')).toEqual(['Midge Gyrocopter, at Long'])
  })

  it('gives a whole group the one range that is typed for it', () => {
    expect(sound('sentry group Gate, lobber group gate close').map(({ range }) => range)).toEqual([
      'close',
      'close',
    ])
  })

  it('refuses a second range for a group, in the box, the encounter or the fight', () => {
    const [first, second] = ['sentry group Gate long', 'lobber group gate close']
    const problem = expect.stringContaining('!The group “Gate” is at Long')
    expect(say(`${first}, ${second}`)[1]).toEqual(problem)
    expect(say(second, { encounter: encounterWith(first) })).toEqual([problem])
    expect(say(second, { fight: fightWith(first) })).toEqual([problem])
  })

  it('says that a round which has come means now', () => {
    const fight = { ...fightWith('boss'), round: 3 }
    expect(read('sentry round 2, lobber round 4', { fight })).toMatchObject([
      { fields: { arrives: 1 }, notes: ['round 2 has come, so it joins now'] },
      { fields: { arrives: 4 }, notes: [] },
    ])
  })

  it('says that an ally’s range is not used', () => {
    expect(read('sentry ally long')).toMatchObject([
      { description: 'Sentry, allied', notes: [expect.stringContaining('range is not used')] },
    ])
  })
})
