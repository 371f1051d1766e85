import { dequal } from 'dequal/lite'
import { describe, expect, it } from 'vitest'
import { SYSTEMS } from '../systems/registry'
import { shortened } from './changes'
import { contextFor } from './context'
import { campaignParcel, encounterParcel, exportText } from './export'
import { rosterCsv } from './roster-csv'
import { listContents } from './shelves'
import { importInto } from './testing'

const RUN_AND_GUN = 'run-and-gun'
const campaignWith = async (text: string, system = RUN_AND_GUN) =>
  (await importInto(system, text)).campaign
const healths = ({ roster }) => roster.map(({ sheet }) => `${sheet.name} ${sheet.listed.hp}`)

/** A number that every character of a system has, and a weapon's. */
const NUMBERS = {
  'run-and-gun': ['HP', 'Ammo'],
  western: ['Gunplay', 'Shots'],
  d100: ['Strength', 'Ammo'],
  tarafore: ['Reaction', 'Capacity'],
  'brave-young-boys': ['Power', 'Magazine'],
}

describe.each(SYSTEMS)('importing again in $name', async (system) => {
  const reader = await system.reader()
  const starter = await reader.starter('Starter')
  const context = await contextFor(system, starter)
  const csv = (shelf) => rosterCsv(listContents(starter, [shelf]), context)
  const [stat, weaponStat] = NUMBERS[system.id]

  it('writes the List column after those of version 0.1.0', () => {
    expect(csv('party').split('\r\n')[0]).toMatch(/,Tags,Notes,System,(?:Exact,)?List$/)
  })
  const [encounter] = starter.missions[0].encounters
  const files = [
    ['the campaign', exportText(campaignParcel(starter))],
    ['an encounter', exportText(encounterParcel(starter, encounter.id))],
    ...['party', 'roster', 'garage', 'armory']
      .filter((shelf) => starter[shelf].length > 0)
      .map((shelf) => [`the ${shelf} as CSV`, csv(shelf)]),
  ]

  it.each(files)('changes nothing with an export of %s, here or elsewhere', async (_, text) => {
    const { plan } = await importInto(starter, text)
    expect([plan.changes, plan.problems]).toEqual([{}, []])
    const elsewhere = await campaignWith(text, system.id)
    expect((await importInto(elsewhere, text)).plan.changes).toEqual({})
  })

  it('brings a party’s CSV back as the party', async () => {
    const { party, roster } = await campaignWith(csv('party'), system.id)
    expect(party.map(({ sheet }) => sheet)).toEqual(starter.party.map(({ sheet }) => sheet))
    expect(roster).toEqual([])
  })

  it.each([
    ['roster', stat],
    ['party', stat],
    ['armory', weaponStat],
  ])('changes one number in the %s, and nothing else', async (shelf, column) => {
    const { id, sheet, notes, tags } = starter[shelf][0]
    const { campaign, shown } = await importInto(starter, `Name,${column}\n"${sheet.name}",77`)
    expect(shown).toEqual([expect.stringMatching(new RegExp(`^${column}: .* → 77$`))])
    const [first, ...others] = campaign[shelf]
    expect(first).toMatchObject({ id, notes, tags })
    expect({ ...campaign, [shelf]: [starter[shelf][0], ...others] }).toEqual(starter)
    const differing = Object.keys(sheet).filter((key) => !dequal(sheet[key], first.sheet[key]))
    expect(differing).toHaveLength(1)
  })

  it('changes one number from a pasted block, and nothing with its own blocks', async () => {
    const { name } = starter.roster[0].sheet
    const { shown } = await importInto(starter, `${name}\n${stat} 77`)
    expect(shown).toEqual([expect.stringMatching(new RegExp(`^${stat}: .* → 77$`))])
    const blocks = [...starter.roster, ...starter.garage].map(
      ({ sheet }) => `${sheet.name}\n${reader.record(sheet, starter).text}`,
    )
    expect((await importInto(starter, blocks.join('\n\n'))).shown).toEqual([])
  })

  it('arms a row from the armory, and from gear in the same file', async () => {
    const [{ sheet: gun }] = starter.armory
    const row = `Name,Weapons\nNewcomer,Zip Gun`
    const file = `${rosterCsv([{ thing: { ...gun, name: 'Zip Gun' }, notes: '', tags: [] }], context)}\n${row}`
    const { campaign, plan } = await importInto(system.id, file)
    expect(plan.problems).toEqual([])
    expect(campaign.roster[0].sheet.weapons).toEqual([{ ...gun, name: 'Zip Gun' }])
    expect((await importInto(campaign, file)).plan.changes).toEqual({})
    expect((await importInto(campaign, row)).plan).toMatchObject({ changes: {}, problems: [] })
    expect((await importInto(system.id, row)).plan.problems).toHaveLength(1)
  })

  it('updates an encounter in place, and leaves the rest of its mission', async () => {
    const theirs = structuredClone(starter)
    theirs.missions[0].encounters[0].lines[0].count = '77'
    const text = exportText(encounterParcel(theirs, encounter.id))
    const { campaign, shown } = await importInto(starter, text)
    expect(campaign).toEqual(theirs)
    expect(shown).toEqual([expect.stringMatching(/ → 77 /)])
    expect((await importInto(starter, text, { onClash: 'keep mine' })).plan.changes).toEqual({})
    const both = (await importInto(starter, text, { onClash: 'keep both' })).campaign
    expect(both.missions).toHaveLength(starter.missions.length + 1)
    expect((await importInto(both, text)).plan.changes).toEqual({})
  })
})

describe('a row that has changed', () => {
  const FIRST = 'Name,HP\nGrenadier,20\nSapper,9'
  const SECOND = FIRST.replace('20', '25')

  it('updates its entry, unless the GM keeps theirs or both', async () => {
    const before = await campaignWith(FIRST)
    const { campaign, shown } = await importInto(before, SECOND)
    expect(healths(campaign)).toEqual(['Grenadier 25', 'Sapper 9'])
    expect(campaign.roster.map(({ id }) => id)).toEqual(before.roster.map(({ id }) => id))
    expect(shown).toEqual(['HP: 20 → 25'])
    const each = new Map([['0', { onClash: 'keep mine' as const }]])
    expect((await importInto(before, SECOND, { each })).plan.changes).toEqual({})
  })

  it('is not added a third time after both were kept', async () => {
    const choice = { onClash: 'keep both' } as const
    const { campaign } = await importInto(await campaignWith(FIRST), SECOND, choice)
    expect(healths(campaign)).toEqual(['Grenadier 20', 'Sapper 9', 'Grenadier (2) 25'])
    expect((await importInto(campaign, SECOND, choice)).plan.changes).toEqual({})
    expect((await importInto(campaign, SECOND)).plan.changes).toEqual({})
  })

  it('finds its own among rows of one name, wherever it has moved', async () => {
    const sheet = (...rows) => ['Name,HP', ...rows].join('\n')
    const text = sheet('Goon,1', 'Goon,2', 'Goon,2', 'Goon (2),9')
    const before = await campaignWith(text)
    expect(healths(before)).toEqual(['Goon 1', 'Goon (3) 2', 'Goon (4) 2', 'Goon (2) 9'])
    expect((await importInto(before, text)).plan.changes).toEqual({})
    const moved = await importInto(before, sheet('Goon,2', 'Goon (2),9', 'Goon,2', 'GOON,5'))
    expect(healths(moved.campaign)).toEqual(['Goon 5', ...healths(before).slice(1)])
  })
})

describe('what a file does not mention', () => {
  const ANA =
    'Name,Level,Dodge,Armor,HP,Weapons,Talents,Tags,Notes\nAna,veteran,2+d4,3,40,"Handgun, Close 6/*/6",Hardy,spy,Lies'
  const shownFor = async (text: string, first = ANA) =>
    (await importInto(await campaignWith(first), text)).shown

  it.each([
    ['Name,HP,Armor,Weapons,Notes,Tags\nAna,41,,,,', ['HP: 40 → 41']],
    ['Name,HP,Armor\nAna,n/a,null', []],
    [
      'Name,Armor,Talents,Notes\nAna,-,none,–',
      ['Armor: 3 → 0 by default', 'Talents: Hardy → ', 'Notes: Lies → '],
    ],
    ['Name,Stats\nAna,Drop Speed 2', ['Stats:  → Drop Speed 2']],
    ['Name,Weapons\nAna,Sidearn', ['Notes: Lies → Lies\nSidearn']],
    ['Ana\nHP 41', ['HP: 40 → 41']],
    ['Ana: Armor 0, Fated', ['Armor: 3 → 0', 'Talents: Hardy → Fated']],
    ['Ana\nHP 40\nNotes: Honest', ['Notes: Lies → Honest']],
    ['Name,Level\nAna,fodder', ['Level: veteran → fodder']],
    ['Name,Dodge Die\nAna,d8', ['Dodge: 2+d4 → 2+d8']],
    ['Name,Dodge\nAna,3', ['Dodge: 2+d4 → 3']],
    ['Name,Notes,Tags\nAna,Honest,ally', ['Tags: spy → ally', 'Notes: Lies → Honest']],
    ['Name,HP,Faction\nAna,40,Reds', ['Notes: Lies → Lies\nFaction: Reds']],
  ])('is left alone by %j', async (text, changes) => {
    expect((await shownFor(text)).toSorted()).toEqual(changes.toSorted())
  })

  it('is said to be left alone, since an emptied cell may have been meant to clear it', async () => {
    const { plan } = await importInto(await campaignWith(ANA), ANA.replace('Hardy', ''))
    expect(plan.remarks).toEqual([expect.stringContaining('A dash in a cell clears it')])
  })

  it('follows a change in a column that is kept in the notes', async () => {
    const { campaign } = await importInto(await campaignWith(ANA), 'Name,HP,Faction\nAna,40,Reds')
    const after = await importInto(campaign, 'Name,HP,Faction\nAna,40,Blues')
    expect(after.campaign.roster[0].notes).toBe('Lies\nFaction: Blues')
  })

  it('puts a party member’s namesake in the roster when both are kept', async () => {
    const before = await campaignWith('Name,HP,List\nAna,40,Party')
    const { campaign } = await importInto(before, 'Name,HP\nAna,9', { onClash: 'keep both' })
    expect([campaign.party, healths(campaign)]).toEqual([before.party, ['Ana 9']])
    expect((await importInto(campaign, 'Name,HP\nAna,9')).plan.changes).toEqual({})
  })

  it('sends all to the party at once, but for gear and those who were sent elsewhere', async () => {
    const text = 'Name,Kind,HP\nAna,,40\nJeep,vehicle,30\nRope,item,\nBo,,9'
    const each = new Map([['3', { shelf: 'roster' as const }]])
    const { campaign } = await importInto(RUN_AND_GUN, text, { toParty: true, each })
    const names = (shelf) => campaign[shelf].map(({ sheet }) => sheet.name)
    expect(['party', 'armory', 'roster'].map(names)).toEqual([['Ana', 'Jeep'], ['Rope'], ['Bo']])
  })

  it('leaves a vehicle a vehicle', async () => {
    const jeep = 'Name,HP,Bulk,Mobility\nJeep,30,Massive,Mobile'
    expect(await shownFor('Name,HP\nJeep,35', jeep)).toEqual(['HP: 30 → 35'])
    expect(await shownFor('Name,Mobility\nJeep,Crappy', jeep)).toEqual([
      'Mobility: Mobile → Crappy',
    ])
  })

  it('takes stats without a name for no one that is there', async () => {
    const before = await campaignWith('Gd d6, HP 9')
    expect((await importInto(before, 'Gd d6, HP 9')).plan.changes).toEqual({})
    expect((await importInto(before, 'Gd d8, HP 20')).campaign.roster).toHaveLength(2)
  })

  it('leaves a boss whole, and says so', async () => {
    const boss = 'Crab\nSection Core, HP 50\nSection Claw, HP 20'
    const { plan } = await importInto(await campaignWith(boss), 'Name,HP\nCrab,70')
    expect(plan.changes).toEqual({})
    expect(plan.problems).toMatchObject([{ line: 2, message: expect.stringContaining('sections') }])
    expect(await shownFor(boss.replace('20', '25'), boss)).toEqual([
      expect.stringMatching(/^Section Claw: HP 20.* → HP 25/),
    ])
  })

  it('keeps what only an Exact cell could hold, when another cell is edited', async () => {
    const before = await campaignWith(ANA)
    before.roster[0].tags = ['old, faithful']
    const csv = rosterCsv(listContents(before), await contextFor(SYSTEMS[0], before))
    const { campaign } = await importInto(before, csv.replace(',40,', ',41,'))
    expect(campaign.roster).toMatchObject([
      { sheet: { listed: { hp: 41 } }, tags: ['old, faithful'] },
    ])
  })
})

describe('an export of a party member who has played on', () => {
  it('updates their sheet and points, and leaves their wounds and seat', async () => {
    const starter = await (await SYSTEMS[0].reader()).starter('Starter')
    const place = starter.party.findIndex(({ ride }) => ride)
    const theirs = structuredClone(starter)
    Object.assign(theirs.party[place], { earned: 5, ride: null })
    const { campaign, shown } = await importInto(starter, exportText(campaignParcel(theirs)))
    expect(campaign.party[place]).toEqual({ ...starter.party[place], earned: 5 })
    expect(shown).toEqual(['Points earned: 0 → 5'])
  })
})

describe('a table that is imported again', () => {
  const LOOT = 'd2 Loot\n1 Old\n2 Older'

  it('keeps its id and its use, and shows the rows that change', async () => {
    const before = await campaignWith(LOOT)
    before.tables[0].use = 'terrain'
    const { campaign, shown } = await importInto(before, LOOT.replace('Older', 'New'))
    expect(campaign.tables).toMatchObject([{ id: before.tables[0].id, use: 'terrain' }])
    expect(shown).toEqual(['Row 2: Older → New'])
  })

  it('goes on rolling on the table that came with it', async () => {
    const text = 'd2 Loot\n1 New\n2 Newer\n\nd2 Luck\n1 See [[loot]]\n2 No'
    const { campaign } = await importInto(await campaignWith(LOOT), text, { onClash: 'keep both' })
    expect(campaign.tables[2].rows[0].text).toBe('See [[Loot (2)]]')
    expect((await importInto(campaign, text)).plan.changes).toEqual({})
  })

  it('is not overwritten by another that has no name either', async () => {
    const before = await campaignWith('Rain\nFog\nHail')
    expect((await importInto(before, 'Rain\nFog\nHail')).plan.changes).toEqual({})
    expect((await importInto(before, 'Rats\nWolves\nCrows')).campaign.tables).toHaveLength(2)
  })
})

it.each([
  ['A, B, C, D', 'A, X, C, D', '… B …', '… X …'],
  ['A, B, C', 'A, B, C, D', '… C', '… C, D'],
  ['A, B, C, D', 'B, C, D', 'A, B …', 'B …'],
])('shows only the changed part of a long list: %s to %s', (...texts) => {
  const [before, after, ...short] = texts.map((text) =>
    text.replace(/\w/g, (one) => one.repeat(12)),
  )
  const change = shortened({ field: 'Talents', before, after })
  expect([change.before, change.after]).toEqual(short)
})
