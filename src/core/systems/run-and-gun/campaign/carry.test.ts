import { describe, expect, it } from 'vitest'
import { completeMission, refreshParty, settle, unsettled } from '../../../campaign/carry'
import { newMission } from '../../../campaign/create'
import { recapMarkdown } from '../../../campaign/recap'
import { standing, withGauge } from '../../../campaign/wear'
import { refitted } from '../../../library/member-form'
import { at } from '../../../lookup'
import type { UnitEdit } from '../fight/commands'
import { sampleFight } from '../sample'
import { derive } from '../sheet/derive'
import type { Character, Gear } from '../sheet/schema'
import { readWeapon } from '../sheet/weapon-line'
import type { Campaign } from './schema'
import { catalog, edited, testCampaign, testEncounter, testScene } from './testing'

type Played = ReturnType<typeof testScene>

const VEST: Gear = { kind: 'item', name: 'Vest', use: 'armor', bonus: 3 }
const TIN: Gear = { kind: 'item', name: 'Tin', use: 'ammo', rounds: 4 }

function fresh(): Campaign {
  const campaign = testCampaign(
    [
      'Ana, Rookie, HP 60, Armor 5, BP 2, FP 3, Rifle: Long Arm, Medium 8/*/6, Ammo 8',
      'Dee, Rookie, Vehicle Maintainer 2',
      'Tank, Large, HP 80',
    ],
    ['Sniper, Rookie'],
  )
  at(campaign.party, 1).ride = { vehicle: 'Tank', seat: 'driver' }
  return { ...campaign, missions: [newMission('raid', 'Raid')] }
}

const begin = (campaign: Campaign) => testScene(campaign, testEncounter(campaign, 'sniper'))

function set(scene: Played, name: string, edit: UnitEdit): Played {
  return scene.do({ type: 'edit', units: [scene.unit(name).id], edit })
}

const give = (scene: Played, gear: Gear) =>
  scene.do({ type: 'give', unit: scene.unit('Ana').id, gear })
const ammo = (rounds: number) => [{ slot: 0, ammo: rounds }]

function file(
  campaign: Campaign,
  { fight, outset }: Pick<Played, 'fight' | 'outset'>,
  id = 'one',
  stamp = 'a',
  ended: 'party' | null = 'party',
) {
  return edited(campaign, (draft) =>
    settle(catalog, draft, { ...fight, outset, ended }, { id, stamp, at: 0 }),
  )
}

const reopen = (campaign: Campaign, scene: Played, id = 'one') =>
  file(campaign, scene, id, 'undone', null)

/** How Ana would begin the next fight. */
function nextAna(campaign: Campaign) {
  const scene = begin(campaign)
  const { bp, fp, weapons } = scene.unit('Ana')
  return { hp: scene.hp('Ana'), bp, fp, ammo: weapons.map((carried) => carried.ammo) }
}

describe('ending a fight', () => {
  it('carries HP, BP, FP, ammo and vehicle damage into the next', () => {
    const scene = set(begin(fresh()), 'Ana', { hp: 42, bp: 1, fp: 0, ammo: ammo(5) })
    const after = file(fresh(), set(scene, 'Tank', { hp: 25 }))
    expect(nextAna(after)).toEqual({ hp: 42, bp: 1, fp: 0, ammo: [5] })
    expect(begin(after).hp('Tank')).toBe(25)
    expect(standing(catalog, after, at(after.party, 2)).gauges).toEqual([
      { label: 'HP', value: 25, max: 120 },
    ])
  })

  it('carries pick-ups, and counts found armor once', () => {
    const scene = give(
      give(begin(fresh()), VEST),
      readWeapon('Long Arm, Close 10/*/8, Ammo 4', 'Rifle'),
    )
    const after = file(fresh(), set(scene, 'Ana', { ammo: [{ slot: 1, ammo: 1 }] }))
    const later = file(after, begin(after), 'two')
    expect(nextAna(later).ammo).toEqual([8, 1])
    expect(begin(later).unit('Ana')).toMatchObject({ stats: { armor: 8 }, items: [VEST] })
  })

  it('leaves the down down and the dead dead', () => {
    const scene = set(begin(fresh()), 'Ana', { hp: 0 })
    const next = begin(
      file(fresh(), scene.do({ type: 'setState', units: [scene.unit('Dee').id], state: 'dead' })),
    )
    expect([next.unit('Ana').state, next.unit('Dee').state]).toEqual(['down', 'dead'])
    expect(next.unit('Tank').crew).toEqual([])
  })

  it('leaves the crew of a wreck on foot, until it is repaired', () => {
    const scene = begin(fresh())
    scene.do({ type: 'setState', units: [scene.id('Tank')], state: 'dead' })
    const after = file(fresh(), scene)
    expect(begin(after).unit('Tank')).toMatchObject({ state: 'dead', crew: [] })
    expect(begin(after).unit('Dee').ride).toBeNull()

    const repaired = begin(
      edited(after, ({ party }) =>
        Object.assign(at(party, 2), withGauge(catalog, after, at(after.party, 2), 0, 50)),
      ),
    )
    expect(repaired.unit('Dee').ride).toBe(repaired.id('Tank'))
  })

  it('never changes the roster', () => {
    const campaign = fresh()
    const scene = set(begin(campaign), 'Sniper', { name: 'Heron', hp: 3, stats: { armor: 9 } })
    expect(file(campaign, scene).roster).toEqual(fresh().roster)
  })

  it('counts once, however often it is filed', () => {
    const scene = set(begin(fresh()), 'Ana', { hp: 42 })
    const once = file(fresh(), scene)
    expect(file(once, scene)).toBe(once)
    const again = file(once, set(scene, 'Ana', { hp: 40 }), 'one', 'b')
    expect([nextAna(again).hp, again.recaps.length]).toEqual([40, 1])
  })

  it('is taken back whole when the ending is undone, but for the GM’s notes', () => {
    const scene = give(set(begin(fresh()), 'Ana', { hp: 42, bp: 0, ammo: ammo(1) }), VEST)
    expect({ ...reopen(file(fresh(), scene), scene), reopened: undefined }).toEqual(fresh())
    const noted = edited(
      file(fresh(), scene),
      ({ recaps }) => (at(recaps, 0).notes = 'He got away.'),
    )
    expect(reopen(noted, scene).notes).toBe('## Ambush\n\nHe got away.')
  })

  it('adds up two fights that were paused together, and takes back only one', () => {
    const one = set(begin(fresh()), 'Ana', { hp: 50, bp: 0, ammo: ammo(6) })
    const two = set(begin(fresh()), 'Ana', { hp: 45, bp: 1, ammo: ammo(5) })
    const both = file(file(fresh(), one), two, 'two')
    expect(nextAna(both)).toEqual({ hp: 35, bp: 0, fp: 3, ammo: [3] })
    expect(nextAna(reopen(both, one))).toMatchObject({ hp: 45, ammo: [5] })
  })

  it('keeps all the damage of a vehicle that had a Maintainer only in the fight', () => {
    const scene = set(begin(fresh()), 'Tank', { hp: 20 })
    const dismounted = edited(fresh(), ({ party }) => (at(party, 1).ride = null))
    expect(at(file(dismounted, scene).party, 2).condition?.spent).toEqual([
      { gauge: 'HP', amount: 100 },
    ])
  })

  it('takes a dead driver’s talents from their vehicle, and none of its damage', () => {
    const scene = set(begin(fresh()), 'Tank', { hp: 20 })
    scene.unit('Dee').state = 'dead'
    const after = file(fresh(), scene)
    const tank = at(after.party, 2)
    expect(tank.condition?.spent).toEqual([{ gauge: 'HP', amount: 100 }])
    expect(standing(catalog, after, tank).gauges).toEqual([{ label: 'HP', value: 1, max: 80 }])
    expect(begin(after).hp('Tank')).toBe(1)
  })

  it('leaves a revived character alive through an undo and a redo', () => {
    const scene = set(begin(fresh()), 'Ana', { hp: 0 })
    scene.do({ type: 'setState', units: [scene.id('Ana')], state: 'dead' })
    const dead = file(fresh(), scene)
    const revived = edited(dead, ({ party }) =>
      Object.assign(at(party, 0), withGauge(catalog, dead, at(dead.party, 0), 0, 30)),
    )
    const reopened = reopen(revived, scene)
    expect(nextAna(reopened).hp).toBe(60)
    expect(file(reopened, scene, 'one', 'redone')).toEqual(revived)
    expect(nextAna(file(reopened, set(scene, 'Ana', { fp: 1 }), 'one', 'c'))).toMatchObject({
      hp: 30,
      fp: 1,
    })
  })

  it('neither gives again what was dropped, nor takes back what a later fight found', () => {
    const one = give(begin(fresh()), VEST)
    const items = (campaign: Campaign) => begin(campaign).unit('Ana').items
    const dropped = edited(
      file(fresh(), one),
      ({ party }) => (at(party, 0).sheet = at(fresh().party, 0).sheet),
    )
    expect(items(file(reopen(dropped, one), set(one, 'Ana', { hp: 59 }), 'one', 'b'))).toEqual([])
    const later = file(dropped, give(begin(dropped), VEST), 'two')
    expect(items(reopen(later, one))).toEqual([VEST])
  })

  it('puts a find back where it was, as the GM has since changed it', () => {
    const scene = give(begin(fresh()), readWeapon('Heavy, Long 10/*/8, Ammo 4', 'Cannon'))
    const shopped = edited(file(fresh(), scene), ({ party }) => {
      const { weapons } = at(party, 0).sheet as Character
      at(weapons, 1).ammo = 12
      weapons.push(readWeapon('Handgun, Medium 4/*/6, Ammo 6', 'Pistol'))
    })
    expect(nextAna(reopen(shopped, scene)).ammo).toEqual([8, 6])
    expect(file(reopen(shopped, scene), scene, 'one', 'b')).toEqual(shopped)
  })

  it('leaves notes that the GM has rewritten in the campaign, and gives the recap its own back', () => {
    const scene = begin(fresh())
    const noted = edited(
      file(fresh(), scene),
      ({ recaps }) => (at(recaps, 0).notes = 'He got away'),
    )
    const rewritten = edited(reopen(noted, scene), (draft) => (draft.notes += ' by boat'))
    expect(file(rewritten, scene)).toMatchObject({
      notes: '## Ambush\n\nHe got away by boat',
      recaps: [{ notes: 'He got away' }],
    })
  })

  it('keeps the spare ammo that each of two fights found', () => {
    const [one, two] = [give(begin(fresh()), TIN), give(begin(fresh()), TIN)]
    expect(nextAna(file(file(fresh(), one), two, 'two')).ammo).toEqual([16])
  })

  it('keeps what was built while the fight was paused', () => {
    const scene = set(begin(fresh()), 'Ana', { hp: 50, ammo: ammo(2) })
    const rebuilt = edited(fresh(), ({ party }) => {
      const sheet = at(party, 0).sheet as Character
      sheet.listed.hp = 80
      sheet.weapons.unshift(readWeapon('Handgun, Medium 4/*/6, Ammo 6', 'Pistol'))
    })
    expect(nextAna(file(rebuilt, scene))).toMatchObject({ hp: 70, ammo: [6, 2] })
  })

  it('refreshes HP, BP and FP under the house rule, but not ammo or vehicles', () => {
    const campaign = { ...fresh(), rules: { refresh: 'fight' } }
    const scene = set(set(begin(campaign), 'Ana', { hp: 0, bp: 0, ammo: ammo(5) }), 'Tank', {
      hp: 100,
    })
    const after = file(campaign, scene)
    expect(nextAna(after)).toEqual({ hp: 60, bp: 2, fp: 3, ammo: [5] })
    expect(begin(after).hp('Tank')).toBe(100)
  })

  it('files the sample fight without touching the party', () => {
    const after = file(fresh(), { fight: sampleFight('test', 1), outset: undefined })
    expect(after.party).toEqual(fresh().party)
    expect(after.recaps).toMatchObject([{ members: [], encounter: '' }])
  })

  it('is caught up after a crash, and not after the GM undid or restored the campaign', () => {
    const campaign = file(fresh(), begin(fresh()), 'reopened')
    const fights = [
      { id: 'crashed', ended: 'party' as const, sequence: 30 },
      { id: 'reopened', ended: null, sequence: 20 },
      { id: 'paused', ended: null, sequence: 20 },
      { id: 'undone', ended: 'party' as const, sequence: 5 },
    ]
    expect(unsettled(campaign, 10, fights).map(({ id }) => id)).toEqual(['reopened', 'crashed'])
  })

  it('writes a recap in Markdown, in which names stay text', () => {
    const scene = give(set(begin(fresh()), 'Ana', { hp: 42 }), VEST)
    set(scene, 'Sniper', { name: '<b>|*X*', hp: 0 })
    Object.assign(scene.unit('Ana'), { dealt: 20, kills: 1 })
    const after = file(fresh(), { ...scene, fight: { ...scene.fight, round: 3 } })
    expect(recapMarkdown(catalog, after, at(after.recaps, 0)).split('\n')).toEqual(
      expect.arrayContaining([
        '# Ambush',
        'The party won after 3 rounds.',
        '| Ana | 20 | 1 | 42 of 60 HP |',
        '| \\<b\\>\\|\\*X\\* | 0 | 0 | Dead |',
        '- Vest, taken by Ana',
        '- Ana: HP 60 → 42',
      ]),
    )
  })
})

describe('between fights', () => {
  const wounded = () => file(fresh(), set(begin(fresh()), 'Ana', { hp: 10, fp: 0, ammo: ammo(5) }))
  const complete = (campaign: Campaign, points: number, raise = true) =>
    edited(campaign, (draft) => completeMission(catalog, draft, 'raid', { points, raise }))

  it('the GM can refresh the party, or set a figure by hand', () => {
    expect(nextAna(edited(wounded(), (draft) => refreshParty(catalog, draft)))).toEqual({
      hp: 60,
      bp: 2,
      fp: 3,
      ammo: [5],
    })
    const reloaded = edited(wounded(), ({ party }) =>
      Object.assign(at(party, 0), withGauge(catalog, wounded(), at(wounded().party, 0), 3, 7)),
    )
    expect(nextAna(reloaded)).toEqual({ hp: 10, bp: 2, fp: 0, ammo: [7] })
  })

  it('a driver’s talents count for their own vehicle, and not for one of the same name', () => {
    const campaign = fresh()
    campaign.party.push({ ...at(campaign.party, 2), id: 'spare' })
    const maxima = campaign.party
      .slice(2)
      .map((one) => standing(catalog, campaign, one).gauges[0].max)
    expect(maxima).toEqual([120, 80])
  })

  it('each of two rifles keeps its ammo when the first is renamed', () => {
    const scene = give(begin(fresh()), readWeapon('Long Arm, Close 10/*/8, Ammo 4', 'Rifle'))
    const after = file(fresh(), set(scene, 'Ana', { ammo: [...ammo(5), { slot: 1, ammo: 3 }] }))
    const sheet = structuredClone(at(after.party, 0).sheet) as Character
    at(sheet.weapons, 0).name = 'Old Faithful'
    const renamed = refitted(catalog, after, at(after.party, 0), sheet)
    expect(nextAna({ ...after, party: [renamed] }).ammo).toEqual([5, 3])
  })

  it('a boss of the party’s keeps the damage and the ammo of each section', () => {
    const gun = 'Gun: Heavy, Long 10/*/8, Ammo 4'
    const campaign = testCampaign(
      [`Keep\nFails with B\nSection A, HP 10, ${gun}\nSection B, HP 40, ${gun}`],
      ['Sniper, Rookie'],
    )
    const scene = set(set(begin(campaign), 'A', { hp: 0 }), 'B', { hp: 25, ammo: ammo(1) })
    expect(begin(file(campaign, scene)).fight.units.slice(0, 2)).toMatchObject([
      { state: 'dead', weapons: [{ ammo: 4 }] },
      { state: 'up', damage: 15, weapons: [{ ammo: 1 }] },
    ])
  })

  it('a mission awards points to characters once, and refreshes them', () => {
    const after = complete(wounded(), 3)
    expect(after.party.map(({ earned }) => earned)).toEqual([3, 3, 0])
    expect(nextAna(after)).toEqual({ hp: 60, bp: 2, fp: 3, ammo: [5] })
    expect(() => complete(after, 3)).toThrow(/already completed/)
  })

  it('30 points make a soldier, with 20 HP, a BP and an FP more than a rookie', () => {
    const after = complete(wounded(), 17)
    expect(at(after.party, 0)).toMatchObject({ sheet: { level: 'soldier' }, earned: 2 })
    expect(nextAna(after)).toMatchObject({ hp: 80, bp: 3, fp: 4 })
    expect(begin(after).unit('Dee').stats).toMatchObject({ hp: 40, bp: 2, fp: 2 })
  })

  it('a level can wait until its points are spent', () => {
    const dee = at(complete(fresh(), 17, false).party, 1)
    expect([derive(dee.sheet as Character).level, dee.earned]).toEqual(['rookie', 17])
  })
})
