import { describe, expect, it } from 'vitest'
import { systemById } from '../systems/registry'
import { contextFor } from './context'
import { readImport } from './read'

/** Reads into an empty campaign, or one that has the starter's armory. */
async function read(text: string, id = 'run-and-gun', hasArmory = true) {
  const system = systemById(id)
  const into = hasArmory ? await (await system.reader()).starter('Test') : undefined
  const { found, problems } = await readImport(text, await contextFor(system, into))
  return { found, things: found.map(({ thing }) => thing), problems }
}

async function cleanly(text: string, id?: string) {
  const { things, problems } = await read(text, id)
  expect(problems).toEqual([])
  return things
}

const named = (...names: string[]) => names.map((name) => ({ name }))

describe('a stat block', () => {
  const scout = { name: 'Ridge Scout', level: 'rookie', listed: { gd: 8, armor: 2, hp: 15 } }

  it.each([
    'Ridge Scout - Rookie, Gd d8, 2armor, 15hp',
    'Ridge Scout (Rookie): Gd d8, Armor 2, HP 15',
    "== Ridge Scout ==\n'''Level:''' Rookie\nGd d8, Armor 2, HP 15",
    '{{Infobox enemy\n| name = Ridge Scout\n| level = Rookie\n| gd = d8\n| armor = 2\n| hp = 15\n}}',
    'Ridge Scout\nRookie, Gd - d8, Armor – 2, HP-15',
    'Ridge Scout\nRookie\nGd ..... d8\nArmor … 2\nHP = 15',
    'Ridge Scout (Rookie)\nGd d8 Armor 2 HP 15',
    'Ridge Scout (Rookie, Gd d8, Armor 2, HP 15)',
    'Ridge Scout — Rookie, d8 Gd, 2 armor, 15 HP',
    'Ridge Scout Gd d8 Armor 2 HP 15 Rookie',
    'Ridge Scout\n15 HP 2 Armor d8 Gd / Rookie',
    'Ridge Scout\nRookie • Gd d8 • Armor 2 • HP 9/15',
    'Ridge Scout\nRookie. Gd d8. Armor 2 and HP 15.',
    '[size=4][b]Ridge Scout[/b][/size]\n[list]\n[*][i]Rookie[/i]\n[*]Gd d8, Armor 2, HP 15\n[/list]',
    '*Ridge Scout*\n_Rookie_, Gd d8, Armor 2, HP 15',
    'Ridge Scout\nLevel\nRookie\nGd\nd8\nArmor\n2\nHP\n15',
    'Ridge Scout\n\nLevel:\n\nRookie\n\nGd:\n\nd8\n\nArmor:\n\n2\n\nHP:\n\n15',
    'Ridge Scout\nLevel\nGd\nArmor\nHP\nRookie\nd8\n2\n15',
    'Ridge Scout\nLevel\tGd\tBd\tArmor\tHP\nRookie\td8\t\t2\t15',
    'Ridge Scout\nRookie\nGd   Armor   HP\nd8   2       15',
    'Ridge Scout\nRookie\nGd Armor HP\nd8 2 15',
    'Ridge Scout\nLevel;Gd;Armor;HP\nRookie;d8;2;15',
    '## Ridge Scout\n\n| Level | Gd | Armor | HP |\n|--|--|--|--|\n| Rookie | d8 | 2 | 15 |',
    'Ridge Scout\nArmor 2, Gd\nd8, Roo-\nkie, Hit\npoints 15',
    'Ridge Scout\n\nGd d8\n\nRookie\n\nArmor 2\n\nHP 15',
  ])('is read from %j', async (text) => expect(await cleanly(text)).toMatchObject([scout]))

  it('is read from a PDF, whose lines break anywhere', async () => {
    const text =
      'Quartermaster\nHP\u00a030, Ammo \ufb01end\n2, Great\nDodger, Weapon Lover (Long\nArm), Body\u00ad\nguard, Zip: Long\nArm, Medium\n8/*/6, Chatter\nGun'
    expect(await cleanly(text)).toMatchObject([
      {
        talents: [
          { name: 'Ammo fiend', rank: 2 },
          { name: 'Great Dodger' },
          { name: 'Weapon Lover', choice: 'Long Arm' },
          { name: 'Bodyguard' },
        ],
        weapons: named('Zip', 'Chatter Gun'),
      },
    ])
  })

  it.each([
    'Ana\tBo\nGd d8\tGd d6\nHP 20\tHP 9\n\tHardy',
    'Ana        Bo\nGd d8      Gd d6\nHP 20      HP 9\n           Hardy',
    'Ana\n20 HP, d8 Gd\n\nBo\n9 HP, d6 Gd, Hardy',
    'Ana - Gd d8, HP 20\nBo - Gd d6, HP 9, Hardy',
    'Ana\nGd d8, HP 20\nBo (Hardy)\nGd d6, HP 9',
  ])('is told from its neighbour in %j', async (text) => {
    expect(await cleanly(text)).toMatchObject([
      { name: 'Ana', listed: { gd: 8, hp: 20 }, talents: [] },
      { name: 'Bo', listed: { gd: 6, hp: 9 }, talents: named('Hardy') },
    ])
  })

  it.each([
    'Captain Hardy',
    'Grenadier (2)',
    'Unit 7',
    'Hans - the Bold',
    'Smith (retired)',
    'Harry',
    'Rat',
  ])('keeps the whole name %s', async (name) => {
    const text = `Ana\nHP 9, Zip: Handgun, Close 6/*/6\n${name}\nHP 20`
    expect(await cleanly(text)).toMatchObject(named('Ana', name))
  })

  it.each([
    ['Ana\nHP 9\nGear: Vest (+3 armor), Hardyy 2', /“Hardyy 2”.*“Hardy”/],
    ['Ana\nHP 9\nGear: Sidearn', /“Sidearn”.*“Sidearm”/],
    ['Ana\nHP 9\nGear: a rusty Chatter Gun', /Did you mean “Chatter Gun”/],
    ['Ana\nHP 9\nWeapons: Blunderbuss', /“Blunderbuss”.*no such weapon/],
    ['Ana\nHP 9\nWeapons:\n- Blunderbuss', /“Blunderbuss”.*no such weapon/],
    ['Ana\nVeteren\nHP 9', /“Veteren”.*“veteran”/],
    ['Ana (Veteren)\nHP 9', /“Veteren”.*“veteran”/],
    ['Ana\nDodeg 3\nHP 9', /“Dodeg 3”.*“Dodge”/],
    ['Ana\nA hardy old soul, they say.\nHP 9', /hardy old soul/],
    ['Ana\nHP 9 (12 when angry)', /12 when angry/],
  ])('lists what it does not understand in %j', async (text, message) => {
    const { things, problems } = await read(text)
    expect(things).toMatchObject([{ name: 'Ana', listed: { hp: 9 }, weapons: [] }])
    expect(JSON.stringify(things)).not.toContain('"other"')
    expect(problems).toMatchObject([{ message: expect.stringMatching(message), skipped: false }])
  })

  it.each([
    ['HP 9, HP 12', 'disagree'],
    ['HP 60/40', 'more than the maximum'],
    ['HP 9, Armor -2', 'at least 0'],
    ['HP 9, Dodge 2 3', 'a score, a die or both'],
    ['HP 9, Handgun, Close 6/*/6 hit', 'not a die size'],
  ])('is left out for %s', async (stats, why) => {
    const { things, problems } = await read(`Ana\n${stats}`)
    expect(things).toEqual([])
    expect(problems).toMatchObject([{ message: expect.stringContaining(why), skipped: true }])
  })

  it.each([
    [
      'western',
      'Gunplay - 2 Health 3/4 Revolver 1, Shotgun',
      { gunplay: 2, health: 4, revolver: 1, weapons: named('Shotgun') },
    ],
    [
      'western',
      'Gunplay\tAthletics\n3\t2\nWeapons: 2 Revolvers',
      { gunplay: 3, weapons: named('Revolver', 'Revolver') },
    ],
    [
      'd100',
      '45% Firearms, Assault\nRi\ufb02e (Ammo 5) and Knife',
      {
        firearms: 45,
        weapons: [{ name: 'Assault Rifle', ammo: 5, auto: '1d4' }, { name: 'Knife' }],
      },
    ],
    ['d100', 'Firearms\n45\nArmor\nLight', { firearms: 45, armor: 'light' }],
    ['tarafore', '\nGuns 12\n\nStrength 11', { guns: 12, strength: 11 }],
    [
      'brave-young-boys',
      'Combat 4 Appeal 2 Mook, Stopping\nPower 2',
      { combat: 4, type: 'mook', stoppingPower: 2, power: 3 },
    ],
  ])('is read in %s from %j', async (system, stats, sheet) => {
    expect(await cleanly(`Ana\n${stats}`, system)).toMatchObject([{ name: 'Ana', ...sheet }])
  })

  it.each([
    ['d100', 'Firearms 45\nStrenght: 60', '“Strength”'],
    ['d100', 'Firearms 45, Rifle Grenade', '“Rifle Grenade”'],
    ['d100', 'Firearms 45\nGear: a rope', 'a rope'],
    ['western', 'Gunplay 2\nRevolvr\nAthletics 2', '“Revolver”'],
  ])('lists a doubt in %s for %j', async (system, stats, words) => {
    const { things, problems } = await read(`Ana\n${stats}`, system)
    expect(things).toMatchObject([{ name: 'Ana', weapons: [] }])
    expect(problems).toMatchObject([{ message: expect.stringContaining(words) }])
  })
})

describe('gear', () => {
  const chatterGun = { name: 'Chatter Gun', type: 'long-arm' }

  it.each([
    'Weapons: Sidearm, Chatter Gun',
    'Sidearm, chatter gun',
    'Equipment: Sidearm and Chatter Gun',
    'Weapons:\n- Sidearm\n- Chatter Gun',
    'Sidearm\nChatter Gun',
    'Gd d6 Weapons: Sidearm / Chatter-Gun',
  ])('is the armory’s in %j', async (text) => {
    expect(await cleanly(`Ana\nHP 9\n${text}`)).toMatchObject([
      { weapons: [{ name: 'Sidearm', type: 'handgun' }, chatterGun], items: [] },
    ])
  })

  it('is an entry of its own under its name, though the armory has that name', async () => {
    const text = 'Ana\nGunplay 2\n\nOld Bess\nRifle\n\nBo\nGunplay 3, Old Bess'
    expect(await cleanly(text, 'western')).toMatchObject([
      { name: 'Ana', weapons: [] },
      { name: 'Old Bess', kind: 'weapon' },
      { name: 'Bo', weapons: [{ name: 'Old Bess', skill: 'rifle' }] },
    ])
  })

  it('may be listed above the stats', async () => {
    const things = await cleanly('Ana\nWeapons:\n- Chatter Gun\nHP 9')
    expect(things).toMatchObject([{ name: 'Ana', listed: { hp: 9 }, weapons: [chatterGun] }])
  })

  it('is counted, and takes other ammo', async () => {
    const text = 'Ana\nHP 9, Chatter Gun (Ammo 5), 2 Pineapples, Field Dressing x2'
    expect(await cleanly(text)).toMatchObject([
      {
        weapons: [{ ...chatterGun, ammo: 5 }, ...named('Pineapple', 'Pineapple')],
        items: [{ use: 'healing' }, { use: 'healing' }],
      },
    ])
  })

  it('is a problem where the armory lacks it', async () => {
    const { problems } = await read('Ana\nHP 9\nWeapons: Sidearm, Chatter Gun', undefined, false)
    expect(problems).toMatchObject([{ line: 3 }, { line: 3 }])
  })

  it('may be described further down in the same paste', async () => {
    const text = 'Ana\nHP 9\nGear: Zip Gun, Lid\n\nZip Gun\nHandgun, Close 6/*/4\n\nLid\n+2 cover'
    expect(await cleanly(text)).toMatchObject([
      { weapons: [{ name: 'Zip Gun', payloadDie: 4 }], items: [{ use: 'shield', bonus: 2 }] },
      ...named('Zip Gun', 'Lid'),
    ])
  })

  it.each([
    'Zip (Handgun, Close 6/*/4, Ammo 5)',
    'Zip (Handgun, Close 6/*/4) (Ammo 5)',
    'Zip: Handgun, Close 6/*/4 (Ammo 5)',
    'Zip - Handgun, Close 6/*/4, 5 ammo',
    'Zip: Handgun, Close 6/*/4\n(Ammo 5)',
    'Zip: Handgun Close 6/*/4 Ammo 5',
  ])('is spelt out in %s, alone or on someone', async (line) => {
    const zip = { name: 'Zip', type: 'handgun', attackDie: 6, payloadDie: 4, ammo: 5 }
    expect(await cleanly(line)).toMatchObject([zip])
    expect(await cleanly(`Ana\nHP 9 ${line}`)).toMatchObject([
      { listed: { hp: 9 }, weapons: [zip] },
    ])
  })

  it('is parted at “or” and “and”, but not inside its own name', async () => {
    const text =
      'Ana\nHP 9\nWeapons: Zip (Handgun, Close 6/*/4) or Hook (Large Melee, Intimate 8M/*/8)\nGear: Vest (+3 armor) and Lid (+2 cover), Flint and Steel, "Armor polish, black"'
    expect(await cleanly(text)).toMatchObject([
      {
        weapons: named('Zip', 'Hook'),
        items: named('Vest', 'Lid', 'Flint and Steel', 'Armor polish, black'),
      },
    ])
  })
})

describe('tables side by side', () => {
  it.each([
    'd2\tWeather\td2\tGround\n1\tRain\t1\tMud\n2\tSnow\t2\tIce',
    'd2 Weather    d2 Ground\n1 Rain        1 Mud\n2 Snow        2 Ice',
  ])('are two in %j', async (text) => {
    expect(await cleanly(text)).toMatchObject([
      { name: 'Weather', rows: [{ text: 'Rain' }, { text: 'Snow' }] },
      { name: 'Ground', rows: [{ text: 'Mud' }, { text: 'Ice' }] },
    ])
  })

  it('are one where the rolls go on', async () => {
    const [table] = await cleanly('d6 Weather\n1-2 Rain    4-5 Fog\n3 Snow      6 Sun')
    expect(table).toMatchObject({ rows: ['Rain', 'Snow', 'Fog', 'Sun'].map((text) => ({ text })) })
  })

  it('leaves alone a table whose rows are named like stats', async () => {
    const [table] = await cleanly('d3 Prize\n1\nArmor\n2\nRank\n3\nRope')
    expect(table).toMatchObject({ rows: ['Armor', 'Rank', 'Rope'].map((text) => ({ text })) })
  })
})

describe('a GM’s own notes', () => {
  it('may number their enemies, unless dice make a table of them', async () => {
    const list = '1. Raider: HP 20, Armor 2\n2. Sniper: HP 10, Gd d10'
    expect(await cleanly(list)).toMatchObject(named('Raider', 'Sniper'))
    expect((await read(`Foes\n${list}`)).things).toMatchObject(named('Raider', 'Sniper'))
    expect(await cleanly(`${list}\n3. Nobody`)).toMatchObject([{ rows: { length: 3 } }])
    expect(await cleanly(`d2 Patrol\n${list}`)).toMatchObject([{ kind: 'table' }])
  })

  it.each([
    'Raider\nHP 20\nHe turns tail and runs at HP 3.',
    'Raider\nSoldier\nA man of the wastes who car-\nries a grudge.\nHP 20',
  ])('have no name in a sentence: %j', async (text) => {
    expect((await read(text)).things).toMatchObject([{ name: 'Raider', listed: { hp: 20 } }])
  })

  it('keep a page number out of the figures above it', async () => {
    const raider = await read('Raider\nHP 20, Rifle: Long Arm, Medium 6/*/8\n42')
    expect(raider.things).toMatchObject([{ weapons: [{ payloadDie: 8 }] }])
    expect(raider.problems).toMatchObject([{ line: 3 }])
    const colt = await read('Colt\nShots 6, Damage 1/2/3\n42', 'western')
    expect(colt.things).toMatchObject([{ damage: [1, 2, 3] }])
  })

  it('count gear in words, and say what someone lacks', async () => {
    const ganger = 'Ganger: Firearms 40, no armor, two grenades, carries a knife'
    expect(await cleanly(ganger, 'd100')).toMatchObject([
      { armor: 'none', weapons: named('Grenade', 'Grenade', 'Knife') },
    ])
    expect(await cleanly('Raider: HP 9, no armor')).toMatchObject([{ listed: { armor: 0 } }])
  })

  it.each([
    'Type: Long Arm\nRange: Close 6R/*/8\nAmmo: 4',
    'Ammo: 4\nRange: Close\nDamage: 6R/*/8\nType: Long Arm',
    'Type: Long Arm\nRange: Close\nAttack: d6R\nPayload: d8\nAmmo: 4',
    'Long Arm, Close 6R/*/8, 4 rounds',
  ])('give a weapon as %j', async (figures) => {
    expect(await cleanly(`Boomstick\n${figures}`)).toMatchObject([
      { name: 'Boomstick', attackDie: 6, payloadDie: 8, ammo: 4, qualities: ['rapid'] },
    ])
  })

  it('are told what a weapon lacks, in their own game', async () => {
    const { problems } = await read('Pistol\nType: Handgun\nRange: Medium')
    expect(problems).toMatchObject([{ message: expect.stringContaining('needs an attack die') }])
  })

  it('have a figure listed whose label is part of a stat’s name', async () => {
    const { problems } = await read('Guard\nCombat 4\nBody: 2', 'brave-young-boys')
    expect(problems).toMatchObject([{ line: 3 }])
  })

  it.each([
    ['run-and-gun', 'Cargo\n50% Grain\n30% Tools\n20% Guns'],
    ['tarafore', 'Cargo\n50% Grain\n30% Tools\n20% Guns'],
    ['run-and-gun', 'Cargo:\nGrain\n2 Rifles\nRope'],
  ])('are a list in %s, though a row has a game’s word: %j', async (id, text) => {
    expect(await cleanly(text, id)).toMatchObject([{ name: 'Cargo', rows: { length: 3 } }])
  })
})

describe('a count beside a name', () => {
  it.each(['3x Raider', '3 × Raider', 'Thug (x4)', 'Thug x4', 'Thug (4x)'])(
    'is pointed out in %j',
    async (name) => {
      const { things, problems } = await read(`${name}\nGd d6, HP 10`)
      expect(things).toMatchObject([{ name, listed: { hp: 10 } }])
      expect(problems).toMatchObject([{ line: 1, message: expect.stringContaining('count') }])
    },
  )

  it.each(['4x4 Truck', 'Rex 2', 'Guard (2)'])('is not seen in %j', async (name) => {
    expect(await cleanly(`${name}\nGd d6, HP 10`)).toMatchObject([{ name }])
  })
})
