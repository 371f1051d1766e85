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
