import { describe, expect, it } from 'vitest'
import { settle } from '../../../campaign/carry'
import type { Found } from '../../../campaign/catalog'
import { newEntry } from '../../../campaign/create'
import { claimPickUp, unclaimed, withOwed } from '../../../campaign/pick-ups'
import { allLoot } from '../../../campaign/recap'
import { standing } from '../../../campaign/wear'
import type { Flow } from '../../../fight/view/view'
import { at } from '../../../lookup'
import type { Gear } from '../sheet/schema'
import { readWeapon } from '../sheet/weapon-line'
import { claim } from './pick-ups'
import type { Campaign } from './schema'
import { catalog, edited, testCampaign, testEncounter, testScene } from './testing'

const TIN: Gear = { kind: 'item', name: 'Tin', use: 'ammo', rounds: 4 }
const CANNON = readWeapon('Heavy, Long 10/*/8, Ammo 4', 'Cannon')
const table = (name: string, ...rows: string[]) => ({
  id: name,
  name,
  use: 'pick-up',
  dice: `d${rows.length}`,
  rows: rows.map((text, index) => ({ from: index + 1, to: index + 1, text })),
})

/** Ana has defeated a sniper, and not rolled for it. */
function won() {
  const fresh: Campaign = {
    ...testCampaign(
      ['Ana, Rookie, Gatherer, Rifle: Long Arm, Medium 8/*/6, Ammo 8', 'Bo, Rookie, Ammo fiend 2'],
      ['Sniper, Rookie'],
    ),
    armory: [newEntry('tin', TIN), newEntry('cannon', CANNON)],
    tables: [table('Crates', 'Cannon', 'Tin', 'Dust', '[[Safe]]'), table('Safe', 'Tin', 'Tin')],
  }
  const scene = testScene(fresh, testEncounter(fresh, 'sniper'))
  scene.do({ type: 'adjust', units: [scene.id('Sniper')], amount: -99 })
  const fight = (ended: 'party' | null) => ({ ...scene.fight, outset: scene.outset, ended })
  const file = (campaign: Campaign, ended: 'party' | null) =>
    edited(campaign, (draft) => settle(catalog, draft, fight(ended), { id: 'a', stamp: '', at: 0 }))
  return { fresh, scene, fight, file, ended: file(fresh, 'party') }
}

/** A number is a typed roll, undefined has the app roll, and a text is an option's label. */
function answered(campaign: Campaign, ...answers: (number | string | undefined)[]) {
  const owed = at(at(campaign.recaps, 0).owed ?? [], 0)
  const end = answers.reduce<Flow<Found>>(
    (flow, answer) => {
      if (flow.kind === 'ask' && typeof answer !== 'string') return flow.next(answer)
      const option = flow.kind === 'choose' && flow.options.find(({ label }) => label === answer)
      if (!option) throw new Error(`${answer} is no answer here`)
      return option.next()
    },
    claim(catalog, campaign, owed, 1),
  )
  if (end.kind !== 'run') throw new Error('There is more to answer')
  return edited(campaign, (draft) =>
    claimPickUp(catalog, draft, { recap: 'a', owed: owed.id, found: end.command }),
  )
}

const ammo = (campaign: Campaign) =>
  campaign.party.map((member) =>
    standing(catalog, campaign, member)
      .gauges.slice(3)
      .map(({ label, value }) => `${label} ${value}`),
  )

describe('a pick-up that is owed when the fight ends', () => {
  it('is claimed on the recap, once', () => {
    const { ended } = won()
    expect(unclaimed(at(ended.recaps, 0))).toMatchObject([
      { member: 'Ana', reason: 'For defeating Sniper' },
    ])
    const claimed = answered(ended, 1, 'Ana takes Cannon')
    expect(ammo(claimed)).toEqual([['Rifle ammo 8', 'Cannon ammo 4'], []])
    expect(allLoot(at(claimed.recaps, 0))).toEqual(['Cannon, taken by Ana'])
    expect(() => answered(claimed, 1, 'Ana takes Cannon')).toThrow('claimed already')
  })

  it('follows Gatherer, Ammo fiend and tables that roll on tables', () => {
    const { ended } = won()
    expect(ammo(answered(ended, 2, 'Shift −1', 'Bo'))).toEqual([
      ['Rifle ammo 8'],
      ['Cannon ammo 6'],
    ])
    expect(ammo(answered(ended, 4, 'Roll on Safe', 'Ana takes Tin'))).toEqual([
      ['Rifle ammo 12'],
      [],
    ])
    expect(allLoot(at(answered(ended, 3, 'Go on').recaps, 0))).toEqual(['Dust'])
  })

  it('is rolled by the app, on another table if its own has been deleted', () => {
    const campaign = edited(won().ended, ({ tables }) => tables.shift())
    expect(ammo(answered(campaign, undefined, 'Ana takes Tin'))).toEqual([['Rifle ammo 12'], []])
  })

  it('goes with the fight’s results when it is reopened, and comes back with them', () => {
    const { fresh, ended, file } = won()
    const claimed = answered(ended, 1, 'Ana takes Cannon')
    expect(file(claimed, 'party')).toBe(claimed)
    expect(file(claimed, null).party).toEqual(fresh.party)
    expect(file(file(claimed, null), 'party')).toEqual(claimed)
  })

  it.each([
    [1, ['Rifle ammo 8', 'Cannon ammo 4'], 'Cannon'],
    [2, ['Rifle ammo 12'], 'Tin'],
  ])('gives way to a roll of %i for it in the reopened fight', (total, expected, name) => {
    const { scene, ended, file } = won()
    const reopened = file(answered(ended, 1, 'Ana takes Cannon'), null)
    const unit = scene.id('Ana')
    scene
      .do({ type: 'rollTable', unit, cause: 'owed', total })
      .do({ type: 'keepResult', shift: 0, to: unit })
    const again = file(reopened, 'party')
    expect(ammo(again)).toEqual([expected, []])
    expect(allLoot(at(again.recaps, 0))).toEqual([`${name}, taken by Ana`])
    expect(unclaimed(at(again.recaps, 0))).toEqual([])
  })

  it('keeps its roll if the fight ended before the result was handed out', () => {
    const { fresh, scene, file } = won()
    scene.do({ type: 'rollTable', unit: scene.id('Ana'), cause: 'owed', total: 2 })
    expect(ammo(answered(file(fresh, 'party'), 'Ana takes Tin'))).toEqual([['Rifle ammo 12'], []])
  })

  it('is read from the fight for a recap of format version 1', () => {
    const { ended, fight } = won()
    const old = { ...at(ended.recaps, 0), owed: undefined, postings: undefined, members: undefined }
    expect(unclaimed(withOwed(catalog, ended, old, fight('party')))).toMatchObject([
      { member: 'Ana' },
    ])
  })
})
