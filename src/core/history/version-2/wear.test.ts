import { expect, it } from 'vitest'
import { oneCondition } from './wear'

const FRESH = { damage: 0, bpSpent: 0, fpSpent: 0, ammoSpent: [], sections: [], dead: false }
const rifle = (ammo: number | 'infinite') => ({ name: 'Rifle', ammo })
const fired = (...rounds: number[]) => rounds.map((one) => ({ weapon: 'Rifle', rounds: one }))

function migrated(sheet: object, condition: object) {
  const state = { party: [{ sheet, condition }] }
  oneCondition(state)
  return state.party[0].condition
}

it('keeps damage, points, spare ammo and death, and tells weapons of one name apart', () => {
  const sheet = { weapons: [rifle('infinite'), rifle(8), rifle(4)] }
  const old = { ...FRESH, damage: 18, fpSpent: 2, ammoSpent: fired(0, 3, -4), dead: true }
  expect(migrated(sheet, old)).toEqual({
    spent: [
      { gauge: 'HP', amount: 18 },
      { gauge: 'FP', amount: 2 },
      { gauge: 'Rifle ammo', amount: 3 },
      { gauge: 'Rifle ammo (2)', amount: -4 },
    ],
    dead: true,
  })
})

it('keeps the damage and the ammo of each section of a boss', () => {
  const sheet = { sections: [{ weapons: [rifle(8)] }, { weapons: [rifle(8)] }] }
  expect(migrated(sheet, { ...FRESH, sections: [0, 30], ammoSpent: fired(0, 5) })).toEqual({
    spent: [
      { gauge: 'Section 2', amount: 30 },
      { gauge: 'Rifle ammo (2)', amount: 5 },
    ],
  })
})

it('leaves another system’s condition as it is, and a damaged one for the schema to name', () => {
  for (const old of [{ spent: [{ gauge: 'Health', amount: 2 }] }, { ...FRESH, damage: 'lots' }])
    expect(migrated({ weapons: [] }, old)).toBe(old)
})

it('reaches the members in a recap and in a fight’s outset', () => {
  const old = () => ({ sheet: { weapons: [] }, condition: { ...FRESH, damage: 7 } })
  const now = { sheet: { weapons: [] }, condition: { spent: [{ gauge: 'HP', amount: 7 }] } }
  const campaign = { recaps: [{ carried: [{ before: old(), after: old() }] }] }
  const fight = { outset: { party: [{ member: 'ana', kit: old() }] } }
  oneCondition(campaign)
  oneCondition(fight)
  expect(campaign.recaps).toEqual([{ carried: [{ before: now, after: now }] }])
  expect(fight.outset.party).toEqual([{ member: 'ana', ...now }])
})
