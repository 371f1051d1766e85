import { describe, expect, it } from 'vitest'
import { newEncounter, newLine } from '../campaign/create'
import { deleteEntries } from '../campaign/uses'
import { checkLinks } from '../tables/tables'
import { runAndGun } from '../systems/run-and-gun'
import { starterCampaign } from '../systems/run-and-gun/import/starter'
import { read } from '../systems/run-and-gun/import/testing'
import { driven, enemy, gun, party, Scene } from '../systems/run-and-gun/testing'
import { western } from '../systems/western'
import { campaignParcel, encounterParcel, exportText } from './export'
import { readEncounterExport } from './read-export'

const copyOf = (value) => JSON.parse(JSON.stringify(value))

/** Imports the starter campaign after an edit, and gives what was exported with what came in. */
async function afterEdit(edit, fights = []) {
  const sent = copyOf(starterCampaign('Starter'))
  edit(sent, sent.missions[0].encounters)
  const { parcel, problems } = await read(exportText(campaignParcel(sent, fights)))
  return { sent, ...parcel, problems: problems.map(({ message }) => message) }
}

/** Truck (0) with Ana (1) at the wheel, Jeep (2) and Foe (3), with Ana's attack open. */
function ambush() {
  const forces = [
    driven(party('Truck, Vehicle, Open, HP 30'), `Ana, Soldier, Rank 9, ${gun()}`),
    party('Jeep, Vehicle, HP 20'),
    enemy('Foe, Soldier, Rank 1, HP 100'),
  ]
  return copyOf(new Scene(forces, { name: 'Ambush' }).round().attack('Ana', 'Foe', 9).fight)
}

describe('an exported fight', () => {
  it.each([
    ['“Truck” rides in itself', ({ units }) => (units[0].ride = 0)],
    [
      '“Truck” and “Jeep” are inside each other',
      ({ units }) => ([units[0].ride, units[2].ride] = [2, 0]),
    ],
    ['“Ana” rides in “Truck”, but is missing from its crew', ({ units }) => units[0].crew.pop()],
    ['the crew of “Jeep” lists “Ana”, who is not in it', ({ units }) => units[2].crew.push(1)],
    ['“Jeep” is out of place in the list of combatants', ({ units }) => (units[2].id = 3)],
    ['“Foe” is missing from the group “Foe”', ({ groups }) => groups[1].members.pop()],
    [
      'the group “Foe” refers to a combatant that is not in the fight (at groups.1.members.0)',
      ({ units }) => units.pop() && (units[1].aim.targets = []),
    ],
    [
      'an open action refers to a combatant that is not in the fight (at pending.0.strikes.0.target)',
      ({ pending }) => (pending[0].strikes[0].target = 4),
    ],
    [
      'an open action has dice that come from no shot in it (at pending.0)',
      ({ pending }) => pending[0].shots.pop(),
    ],
    [
      'an open action has dice that come from no shot in it (at pending.0)',
      ({ pending: [attack] }) => ([attack.shots, attack.strikes[0].shot] = [[], -1]),
    ],
    ['“Ana” uses a weapon that it does not have', ({ units }) => units[1].weapons.pop()],
    [
      '“Ana” has a negative number of combo dice (at units.1.effects.0)',
      ({ units }) => {
        const ends = { at: 'round-end', unit: 1, round: 1 }
        units[1].effects.push({ kind: 'combo', value: -1, source: 1, ends })
      },
    ],
    ['the order leaves out a turn', ({ order }) => order.pop()],
    [
      'the group “Party” refers to a group that is not in the fight (at groups.0.ranges.9)',
      ({ groups }) => (groups[0].ranges[9] = 1),
    ],
  ])('is left out alone when %s', async (why, damage) => {
    const [sound, damaged] = [ambush(), ambush()]
    damage(damaged)
    const { sent, campaign, fights, problems } = await afterEdit(() => {}, [sound, damaged])
    expect(problems).toEqual([`Fight 2, “Ambush”, was left out: ${why}.`])
    expect([campaign, fights]).toEqual([sent, [sound]])
  })

  it('is left out when an earlier one has its id', async () => {
    const twice = ['Dawn', 'Dusk'].map((name) => ({ ...ambush(), name, id: 'one' }))
    const { fights, problems } = await afterEdit(() => {}, twice)
    expect(fights).toEqual(twice.slice(0, 1))
    expect(problems).toEqual([
      'The fight “Dusk” was left out: it has the same id as an earlier one, “Dawn”.',
    ])
  })

  it('holds 5,000 combatants, and not one more', async () => {
    const { references } = await runAndGun.schemas()
    const fight = copyOf(new Scene([party('Ana'), enemy('Mook', { count: 4_999 })]).round().fight)
    expect(references(fight)).toBeUndefined()
    fight.units.push({ ...fight.units[1], id: 5_000 })
    expect(references(fight)).toBe('it has more than 5,000 combatants')
  })

  it('of a smaller system needs its weapon slots in range, and its links both ways', async () => {
    const { references } = await western.schemas()
    const fight = copyOf((await western.tracker()).sample('campaign', 1, {}))
    const [unit] = fight.units
    unit.grappling = 1
    expect(references(fight)).toMatch(/is grappling with .*, but not the other way/)
    fight.units[1].grappling = 0
    expect(references(fight)).toBeUndefined()
    unit.held = unit.sheet.weapons.length
    expect(references(fight)).toMatch(/a weapon that it does not have \(at units.0.held\)/)
  })
})

describe('an exported campaign', () => {
  const seatIn = (vehicle) => ({ vehicle, seat: 'gunner' })
  const table = (name, text) => ({
    id: name,
    name,
    use: '',
    dice: 'd2',
    rows: [{ from: 1, to: 2, text }],
  })

  it('loses the second of two encounters with one id', async () => {
    const { sent, campaign, problems } = await afterEdit((_, [one, two]) => (two.id = one.id))
    const [one, two, ...rest] = sent.missions[0].encounters
    expect(campaign.missions[0].encounters).toEqual([one, ...rest])
    expect(problems).toEqual([
      `The encounter “${two.name}” was left out: it has the same id as an earlier one, “${one.name}”.`,
    ])
  })

  it('loses the second of two recaps with one id', async () => {
    const blank = {
      stamp: '',
      encounter: 'deleted',
      endedAt: 0,
      winner: 'party',
      rounds: 1,
      notes: '',
    }
    const recap = (name) => ({
      ...blank,
      id: 'one',
      name,
      columns: [],
      rows: [],
      loot: [],
      carried: [],
    })
    const { campaign, problems } = await afterEdit(({ recaps }) =>
      recaps.push(recap('Dawn'), recap('Dusk')),
    )
    expect(campaign.recaps).toEqual([recap('Dawn')])
    expect(problems).toEqual([expect.stringContaining('The recap “Dusk” was left out')])
  })

  it('keeps an entry, a mission and a line that share an id, each under one of its own', async () => {
    const { campaign, problems } = await afterEdit(({ roster, missions }, [{ lines }]) => {
      roster.push({ ...roster[0] }, { ...roster[0], id: `${roster[0].id}-2` })
      missions.push({ ...missions[0], encounters: [] })
      lines.push({ ...lines[0] })
    })
    for (const list of [
      campaign.roster,
      campaign.missions,
      campaign.missions[0].encounters[0].lines,
    ])
      expect(new Set(list.map(({ id }) => id)).size).toBe(list.length)
    expect(problems).toEqual(Array(3).fill(expect.stringContaining('now has its own')))
  })

  it('gives an id to a member who has none, who would pass for every unit without an entry', async () => {
    const { campaign, problems } = await afterEdit(({ party }) =>
      party.push({ ...party[0], id: '' }),
    )
    expect(campaign.party.at(-1).id).not.toBe('')
    expect(problems).toEqual([expect.stringContaining('had no id')])
  })

  it.each([
    ['its vehicle is not there', () => 'gone'],
    ['it would be inside itself', ([first]) => first.id],
    ['is no vehicle', ([, second]) => second.id],
  ])('loses only a seat, saying “%s”', async (why, vehicleAmong) => {
    const { sent, campaign, problems } = await afterEdit(
      ({ party }) => (party[0].ride = seatIn(vehicleAmong(party))),
    )
    expect(campaign).toEqual({
      ...sent,
      party: sent.party.with(0, { ...sent.party[0], ride: null }),
    })
    expect(problems).toEqual([expect.stringMatching(`^The seat of .* was left out: .*${why}`)])
  })

  it('loses one seat of two vehicles that are in each other', async () => {
    const { campaign, problems } = await afterEdit(({ garage }, encounters) => {
      const line = (id, vehicle) => newLine(id, { entry: garage[0].id, ride: seatIn(vehicle) })
      encounters.unshift({
        ...newEncounter('yard', 'Yard'),
        lines: [line('a', 'b'), line('b', 'a')],
      })
    })
    expect(campaign.missions[0].encounters[0].lines.map(({ ride }) => ride)).toEqual([
      null,
      seatIn('a'),
    ])
    expect(problems).toEqual([
      'The seat of line 1 of “Yard” was left out: it would be inside itself.',
    ])
  })

  it('loses the place of someone who is not in the party, and a second place', async () => {
    const place = (member) => ({ member, absent: true, group: '', ride: null })
    const { sent, campaign, problems } = await afterEdit(
      ({ party: [{ id }] }, [first]) => (first.placements = ['gone', id, id].map(place)),
    )
    expect(campaign.missions[0].encounters[0].placements).toEqual([place(sent.party[0].id)])
    expect(problems).toHaveLength(2)
  })

  it('keeps a line without its entry and an encounter without its table, and names them', async () => {
    const { sent, campaign, problems } = await afterEdit((_, [first]) => {
      Object.assign(first.lines[0], { entry: 'gone', sheet: null })
      first.table = 'gone'
    })
    expect(campaign).toEqual(sent)
    expect(problems).toEqual([
      expect.stringMatching(/entry for line 1 /),
      expect.stringMatching(/table for/),
    ])
  })

  it('names a boss whose core is none of its sections', async () => {
    const { problems } = await afterEdit(({ roster, garage }) => {
      ;[...roster, ...garage].find(({ sheet }) => sheet.kind === 'boss').sheet.fails = {
        when: 'core',
        section: 99,
      }
    })
    expect(problems).toEqual([expect.stringContaining('its core is not one of its sections')])
  })

  it.each(['party', 'roster', 'garage', 'armory', 'tables'])(
    'comes back the same after any one deletion from the %s',
    async (shelf) => {
      for (const { id } of starterCampaign('Starter')[shelf].slice(0, 8)) {
        const { sent, campaign, problems } = await afterEdit((draft) => deleteEntries(draft, [id]))
        expect([campaign, problems]).toEqual([sent, []])
      }
    },
  )

  it('loses only the roll that closes a circle of tables', async () => {
    const tables = [table('Loot', 'See [[Luck]]'), table('Luck', '[[Gone]] or [[loot]]')]
    const { campaign, problems } = await afterEdit((draft) => draft.tables.push(...tables))
    expect(campaign.tables.slice(-2)).toEqual([tables[0], table('Luck', '[[Gone]] or “loot”')])
    expect(problems).toEqual([
      'The roll on “Loot” was left out of “Luck”: it would go round in a circle.',
    ])
  })

  it.each([
    [16, 0],
    [17, 1],
    [33, 2],
  ])('has a chain of %i tables cut %i times', async (length, cuts) => {
    const chain = Array.from({ length }, (_, index) => table(`T${index}`, `[[T${index + 1}]]`))
    for (const tables of [chain, chain.toReversed()]) {
      const { campaign, problems } = await afterEdit((draft) => draft.tables.push(...tables))
      expect(problems).toHaveLength(cuts)
      expect(() => checkLinks(campaign.tables)).not.toThrow()
    }
  })

  it('is still simulated with a seat whose vehicle the generator has replaced', async () => {
    const { sent } = await afterEdit((_, [first]) => (first.lines[0].ride = seatIn('gone')))
    const text = exportText(encounterParcel(sent, sent.missions[0].encounters[0].id))
    expect((await readEncounterExport(text)).encounter.lines[0].ride).toBeNull()
  })
})
