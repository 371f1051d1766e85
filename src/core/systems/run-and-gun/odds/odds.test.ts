import { describe, expect, it } from 'vitest'
import { highestValue } from '../../../dice/distribution'
import { at } from '../../../lookup'
import { listFindings } from '../../../odds/findings'
import { threatMatrix, type Facing } from '../../../odds/matrix'
import type { Question } from '../../../odds/odds'
import { CLOSE, LONG } from '../bands'
import type { Force } from '../fight/spawn'
import { enemy, party, Scene } from '../testing'
import { odds } from './odds'

/** The attack makes 2 every time, and each hit does 1. */
const SURE = {
  attacker: 'Gd d1, Bd d1',
  weapon: 'Handgun, Long 1/*/1',
  target: 'HP 5',
  range: 'medium',
}
const ask = (question: Partial<Question>) => odds.ask({ ...SURE, ...question })

describe('a typed question', () => {
  /** With d20 + d1 and d1 payload dice, 21 − defence is the most damage. */
  const most = (question: Partial<Question>) => {
    const { damage } = ask({ attacker: 'Gd d20', ...question })
    return damage && highestValue(damage)
  }

  it.each<[string, Partial<Question>, number]>([
    ['cover in full at Medium', { cover: 5 }, 16],
    ['half cover at Close', { cover: 5, range: 'CLOSE' }, 19],
    ['no cover at Intimate', { cover: 5, range: 'intimate' }, 21],
    ['closing in', { target: 'Dodge 5+d6', closing: true }, 18],
    ['a Fearless Charger', { target: 'Dodge 5+d6, Fearless Charger', closing: true }, 15],
    ['Surprise as a first use', { target: 'Dodge 5+d6', weapon: 'Handgun, Long 1!/*/1' }, 16],
    ['a large weapon that stands still', { weapon: 'Heavy, Long 1/*/1' }, 21],
    ['a large weapon that moves', { weapon: 'Heavy, Long 1/*/1', flags: { moving: true } }, 19],
    ['a vehicle', { target: 'drive: 5+d6\nmobility: super mobile\nbulk: large\narmor: 3' }, 13],
    ['a flyer at the range given', { target: 'Strafe Length 2', range: 'intimate', cover: 4 }, 21],
    [
      'a stationary target',
      { target: 'Mobility None, Massive', weapon: 'Handgun, Long 6/*/1' },
      26,
    ],
    ['the weapon given, not the one carried', { attacker: 'Gd d20, Heavy, Long 8/*/8' }, 21],
    ['a boss’s core', { target: 'Section Arm, Armor 1\nSection Core, Armor 9' }, 17],
    [
      'a boss’s section',
      { target: 'Section Arm, Armor 1\nSection Core, Armor 9', flags: { section: 'arm' } },
      25,
    ],
    ['a house rule', { target: 'Massive', flags: { 'house-rules': 'negative-defence=stops' } }, 21],
    ['a volley', { target: 'Armor 5', flags: { volley: '3' } }, 48],
    ['concentrated fire', { target: 'Armor 5', flags: { volley: '3', concentrate: true } }, 58],
  ])('counts %s', (_, question, damage) => {
    expect(most(question)).toBe(damage)
  })

  it('lets a used Surprise weapon meet the die, less 1', () => {
    const used = { weapon: 'Handgun, Long 1!/*/1', flags: { 'fired-before': true as const } }
    // 2 − (d4 − 1) is 2, 1, 0 or −1.
    expect(ask({ ...used, target: 'Dodge d4' }).meanDamage).toBeCloseTo(3 / 4, 12)
  })

  it('takes listed HP as final, and derives it otherwise', () => {
    expect(ask({ target: 'HP 60, More Hitpoints 2' }).dropsAt).toBe(60)
    expect(ask({ target: 'Rookie, More Hitpoints 2' }).dropsAt).toBe(60)
  })

  it.each<[Partial<Question>, string]>([
    [
      { attacker: 'Acurate strike 2, Gd d8' },
      '“Acurate strike 2” is not known. Did you mean “Accurate strike”?',
    ],
    [{ target: 'Hardi' }, 'In the target “Hardi”: “Hardi” is not known. Did you mean “Hardy”?'],
    [{ target: 'Dodge lots' }, 'In the target “Dodge lots”: Cannot read “Dodge lots”'],
    [{ target: ' ' }, 'The target is empty'],
    [{ weapon: 'Handgun, Long 8Z/*/6' }, '“Z” is not a quality'],
    [{ weapon: 'Handgun, Close 8/*/6' }, 'it is at Medium, and the weapon reaches Close'],
    [{ range: 'far' }, '“far” is not a range'],
    [{ flags: { volley: '0' } }, '1 to 4,999 shooters'],
    [{ flags: { section: 'Arm' } }, 'Only a boss has sections'],
    [{ flags: { 'house-rules': 'closing=never' } }, 'closing takes score or score-and-die'],
  ])('refuses %j', (question, message) => {
    expect(() => ask(question)).toThrow(message)
  })

  it('reads its own example and stand-ins', () => {
    const { attackers, targets } = odds.standIns
    for (const { text } of targets)
      expect(odds.ask({ ...odds.example, target: text }).hitChance).toBeGreaterThan(0)
    for (const { text } of attackers)
      expect(odds.ask({ ...odds.example, attacker: text }).hitChance).toBeGreaterThan(0)
  })
})

describe('the threat matrix', () => {
  const matrix = (...forces: Force[]) => threatMatrix(odds.matchups(new Scene(forces).fight))
  const findings = (...forces: Force[]) => listFindings(matrix(...forces)).map(({ text }) => text)
  const firstCell = ({ cells }: Facing) => at(at(cells, 0), 0)
  const ana = party('Ana, Gd d4, Dodge 8, HP 20, Pistol: Handgun, Medium 4/*/4')
  const mooks = enemy('Mook, Carbine: Long Arm, Medium 4/*/4', { count: 8 })

  it('points out an enemy who cannot hurt anyone', () => {
    expect(findings(ana, mooks)).toEqual(['Mook ×8 cannot hurt anyone.'])
  })

  it('points out who can drop someone, and who cannot be hurt', () => {
    // d1 + d20 − 8 one-point hits drop 9 HP on a 16 or more.
    const sniper = enemy('Sniper, Gd d1, Armor 32, HP 9, Rifle: Long Arm, Long 20/*/1')
    expect(findings(party('Bo, Dodge 8, HP 9, Handgun, Medium 4/*/4'), sniper)).toEqual([
      'Sniper can drop Bo in one attack: 25% (Rifle at Medium).',
      'No one in the party can hurt Sniper.',
      'Bo cannot hurt any enemy.',
    ])
  })

  it('does not call harmless a squad that gets through by concentrating', () => {
    const squad = enemy('Mook, Gd d1, Handgun, Medium 1/*/1', { count: 4 })
    const forces = [party('Cy, Armor 5, HP 9'), squad]
    const { best, threats } = firstCell(matrix(...forces).enemy)
    expect([best?.meanDamage, threats?.[1]?.meanDamage]).toEqual([0, 4 * 2 - 5])
    expect(findings(...forces)).toEqual([])
  })

  it('brings each weapon within its range, and leaves the fight as it was', () => {
    const brute = 'Brute, HP 9, Club: Melee, Intimate 4/*/4, Gun: Heavy, Long 4/*/4'
    const { fight } = new Scene([ana, enemy(brute, { range: LONG })])
    const before = JSON.stringify(fight)
    const { threats } = firstCell(threatMatrix(odds.matchups(fight)).enemy)
    expect(threats?.map(({ label }) => label)).toEqual(['Club at Intimate', 'Gun at Long'])
    expect(JSON.stringify(fight)).toBe(before)
  })

  it('counts reinforcements, with no penalty for a move not made', () => {
    const late = enemy('Gunner, Rookie, Gd d1, HP 9, Heavy, Long 1/*/1', {
      arrives: 3,
      range: CLOSE,
      count: 2,
    })
    const { attackers, cells } = matrix(party('Di, HP 9'), late).enemy
    expect([attackers, cells[0]?.[0]?.best?.meanDamage]).toEqual([['Gunner (each of 2)'], 2])
  })

  it('lets a driver attack, and the vehicle be attacked', () => {
    const crew = [{ sheet: ana.sheet, seat: 'driver' as const }]
    const both = matrix(party('Tank, Large, HP 80, Cannon: Heavy, Long 8/*/8', { crew }), mooks)
    expect([both.party.attackers, both.enemy.targets]).toEqual([['Ana'], ['Tank']])
    expect(firstCell(both.party).best?.label).toBe('Cannon at Medium')
  })

  it('says what an empty side needs', () => {
    expect(() => matrix(ana)).toThrow('Add an enemy')
    expect(() => matrix(mooks)).toThrow('No one in the party')
  })
})
