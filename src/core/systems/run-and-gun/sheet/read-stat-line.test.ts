import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { readRoll } from '../../../dice/notation'
import { Refusal } from '../../../refusal'
import { problemText } from '../../../text/problems'
import { derive } from './derive'
import { readItem } from './item-line'
import { readProfile } from './read-stat-line'
import { readStatLine } from './testing'
import { profile, type Character } from './schema'
import { readWeapon } from './weapon-line'

const read = (line: string) => readStatLine(line, { name: 'X' })

describe('a stat line', () => {
  it.each([
    'Dodge 3+d6, Armor 5, HP 60',
    'hp: 60\r\nARMOUR=5; dodge: 1d6 + 3',
    'Hit Points 60 | Dodge 3 | Dodge die: d6 | Armor +5',
  ])('reads pairs in any order and case: %j', (line) => {
    expect(read(line)).toMatchObject({
      profile: { listed: { dodge: 3, dodgeDie: 6, armor: 5, hp: 60 } },
      unknown: [],
    })
  })

  it.each([
    ['Accurate strike 2', 'Accurate strike', 2, ''],
    ['hardy x3', 'Hardy', 3, ''],
    ['Fated (2)', 'Fated', 2, ''],
    ['Fated (rank 2)', 'Fated', 2, ''],
    ['Weapon Lover (Handguns)', 'Weapon Lover', 1, 'Handguns'],
    ['Maintainer', 'Vehicle Maintainer', 1, ''],
    ['Weapon Lover (Long Arm)', 'Weapon Lover', 1, 'Long Arm'],
    ['Weapon Lover: Handgun', 'Weapon Lover', 1, 'Handgun'],
    ['Weapon Lover Rank 2', 'Weapon Lover', 2, ''],
  ])('reads the talent “%s”', (line, name, rank, choice) => {
    expect(read(line).profile).toMatchObject({ talents: [{ name, rank, choice }] })
  })

  it('reads a sheet as players post it, and hands back what it does not know', () => {
    const { profile: sheet, unknown } = readStatLine(
      'Cpl. Vega\n • Gd: d10\n • HP: 60\n • BP: 2 (soldier)\n • Talents: More Hitpoints 1, Great Dodger 2, two still open.\n • Equipment: Old Revolver, Rope',
    )
    expect(sheet).toMatchObject({
      name: 'Cpl. Vega',
      level: 'soldier',
      items: [{ name: 'Old Revolver' }, { name: 'Rope' }],
    })
    expect(derive(sheet as Character).stats).toMatchObject({ gd: 10, hp: 60, dodgeDie: 6, fp: 2 })
    expect(unknown).toEqual(['two still open'])
  })

  it.each([
    ['Hardy, HP 5', 'Hardy'],
    ['Armor Trooper, HP 5', 'Armor Trooper'],
    ['Scout: HP 5', 'Scout'],
    ['HP 5, Name: Kim', 'Kim'],
    ['HP 5', 'Unnamed'],
  ])('finds the name in “%s”', (line, name) =>
    expect(readStatLine(line).profile).toMatchObject({ name, listed: { hp: 5 } }),
  )

  it('goes on with stats and talents after a list of gear', () => {
    expect(read('Gear: Rope, 2 flares, HP 40, Items: Knife, Hardy').profile).toMatchObject({
      items: [{ name: 'Rope' }, { name: '2 flares' }, { name: 'Knife' }],
      listed: { hp: 40 },
      talents: [{ name: 'Hardy' }],
    })
  })

  it('reads a remark after a number as words of their own', () => {
    expect(read('Dodge 3 (trained), Armor 5 (Hardy)')).toMatchObject({
      profile: { listed: { dodge: 3, armor: 5 }, talents: [{ name: 'Hardy' }] },
      unknown: ['trained'],
    })
  })

  it('takes no misspelt type for the name of a Crazy weapon', () => {
    expect(read('Weapon Lover (Handgn)').unknown).toEqual(['Handgn'])
  })

  it('reads a vehicle', () => {
    expect(
      read('Drive 5+d6, Mobility Super Mobile, Bulk Large, Armor 14, HP 120').profile,
    ).toMatchObject({
      kind: 'vehicle',
      chassis: { mobility: 'super-mobile', bulk: 'large', survivability: 'stable' },
    })
  })

  it('does not take a weapon’s range for a Bulk', () => {
    expect(read('Long Arm, Medium')).toMatchObject({
      profile: { kind: 'character' },
      unknown: ['Long Arm, Medium'],
    })
  })

  it('reads a flight', () => {
    expect(read('Deathtrap, Strike rounds 2/3').profile.flight).toEqual({
      pattern: 'strafe',
      length: 3,
      strikes: [2, 3],
    })
    expect(read('Hover Length 2, Strike round 1, Every Other').profile.flight?.pattern).toBe(
      'hover-every-other',
    )
  })

  it('gives a boss’s sections what stands before the first', () => {
    expect(
      read('Armor 4, Section Tail: HP 9, Gear: Bell, Section Core, Armor 8').profile,
    ).toMatchObject({
      fails: { when: 'core', section: 1 },
      sections: [
        { name: 'Tail', listed: { armor: 4, hp: 9 } },
        { name: 'Core', listed: { armor: 8 } },
      ],
    })
  })

  it.each([
    ['HP lots', '“HP lots”: it takes a whole number'],
    ['HP 0', 'at least 1'],
    ['Gd 2d6', '“Gd 2d6”: it takes one die'],
    ['Dodge 3+', 'a die must follow'],
    ['Bulk Huge', '“Huge” is not one of'],
    ['Level hero', 'the levels are'],
    ['Armor 99999999', 'goes up to'],
    ['Rifle, Medium 8/*/6', '“Rifle” is not a type'],
    ['Fails with Heart, Section Leg', 'no section “Heart”'],
  ])('refuses “%s”', (line, why) => expect(() => read(line)).toThrow(why))

  it.each([
    ['Dodeg 3', 'Dodge'],
    ['Acurate strike 2', 'Accurate strike'],
  ])('suggests for “%s” %s', (phrase, word) => {
    const [problem] = readProfile(phrase, { name: 'X' }).problems
    expect(problemText(problem)).toBe(`“${phrase}” is not known. Did you mean “${word}”?`)
  })
})

describe('any text', () => {
  function readsOrRefuses(text: string): void {
    const readers = [
      () => profile.parse(readStatLine(text).profile),
      () => readWeapon(text),
      () => readItem('X', text),
      () => readRoll(text),
    ]
    for (const reader of readers) {
      try {
        reader()
      } catch (error) {
        expect(error).toBeInstanceOf(Refusal)
        expect((error as Refusal).message.length).toBeLessThan(400)
      }
    }
  }

  it('gives a sound result or a short refusal', () => {
    const words =
      'HP|Gd|Dodge|die|Section|Fails with|any|Strike round|Every|Hardy|Weapon Lover|Gear:|Name:|Heavy|Long|Ammo|heals|armor|Tiny|constructor|0|8|d6|99999999999|/|*|R|+|-|(|)|:|,|, | | |\n'
    const soup = fc
      .array(fc.constantFrom(...words.split('|')), { size: 'medium' })
      .map((some) => some.join(''))
    fc.assert(fc.property(fc.oneof(soup, soup, fc.string({ unit: 'binary' })), readsOrRefuses), {
      seed: 1,
      numRuns: 1500,
    })
  })

  // Work that grew with the square of these would take hours.
  it.each(['(', '(never closed at all,', '1', '1/', ' ', 'я', 'a:', '1+', 'Hardy,Section a,'])(
    'does so for a megabyte of %j',
    (unit) => {
      const flood = unit.repeat(2 ** 20 / unit.length)
      for (const start of ['', 'Strike round ', 'Heavy, Long ', 'heals '])
        readsOrRefuses(`${start}${flood}x`)
    },
  )

  it('is refused where each of many sections would copy many talents', () => {
    expect(() => read('Hardy,'.repeat(2000) + 'Section a,'.repeat(2000))).toThrow(
      'too many sections',
    )
  })
})
