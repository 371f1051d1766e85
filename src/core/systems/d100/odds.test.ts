import { describe, expect, it } from 'vitest'
import { odds } from './odds'
import { STOCK, weapon } from './weapons'

const ask = (more) =>
  odds.ask({
    attacker: 'Firearms 45',
    weapon: 'Light Rifle',
    target: 'Strength 60, Armor Light',
    range: '100',
    ...more,
  })

describe('exact odds', () => {
  it.each([
    // 4 criticals kill, and 41 other hits kill on a 6.
    [{}, 0.45, 0.04 + 0.41 / 6],
    [{ cover: 1 }, 0.22, 0.02 + 0.2 / 6],
    [{ weapon: 'Pistol', range: '30' }, 0.45, 0.04],
    [{ weapon: 'Rifle', target: 'Strength 30, Armor Heavy' }, 0.45, 0.45 * (5 / 6)],
    // Of one or two bullets. Two dice leave Strength 60 standing on 10 of 36.
    [
      { weapon: 'Light Rifle, Full-auto 1d2', flags: { 'full-auto': true } },
      0.45,
      0.04 + (0.41 * (1 / 6 + 26 / 36)) / 2,
    ],
    [{ weapon: 'Grenade', target: 'Strength 10' }, 0.3, 0.3 + 0.7 / 3],
    // Throwing it back is no escape at 30 feet, which is inside its far area. Any wound drops them.
    [
      {
        weapon: 'Grenade',
        target: 'Strength 10, Explosives 50',
        range: '30',
        flags: { reaction: 'return' },
      },
      0.3,
      0.3 + 0.7 / 3,
    ],
    [{ weapon: 'Stun Gun', target: 'Strength 60', range: '5' }, 0.45, 0],
  ])('of %j', (question, hitChance, dropChance) => {
    const answer = ask(question)
    expect(answer.hitChance).toBeCloseTo(hitChance, 12)
    expect(answer.dropChance).toBeCloseTo(dropChance, 12)
    expect(answer.outcomes.reduce((total, { chance }) => total + chance, 0)).toBeCloseTo(1, 12)
  })

  it.each([
    [{ range: '301' }, 'reaches 300 feet'],
    [{ cover: 2 }, 'full cover'],
    [{ flags: { 'full-auto': true } }, 'no full-auto'],
    [{ weapon: 'Grenade', flags: { reaction: 'duck' } }, 'kick, return, jump or cover'],
    [{ attacker: 'Firarms 45' }, 'Did you mean “Firearms”'],
  ])('refuse %j', (question, why) => expect(() => ask(question)).toThrow(why))
})

it('has the figures of every weapon in the game’s tables', () => {
  expect(STOCK.map((one) => `${one.name} ×${one.ammo ?? '–'}: ${weapon.summary(one, {})}`)).toEqual(
    [
      'Pistol ×20: 30/100 ft, pen. none',
      'Heavy Pistol ×10: 40/120 ft, pen. light',
      'Stun Gun ×1: 5/20 ft, pen. none, stuns',
      'PCC ×20: 50/150 ft, pen. none',
      'SMG ×30: 50/150 ft, pen. none, auto 1d6',
      'PDW ×30: 40/120 ft, pen. light, auto 1d6',
      'Light Rifle ×10: 100/300 ft, pen. medium',
      'Assault Rifle ×30: 100/300 ft, pen. medium, auto 1d4',
      'LMG ×100: 100/300 ft, pen. medium, auto 1d4, heavy',
      'Rifle ×5: 150/450 ft, pen. heavy, wound +1',
      'Battle Rifle ×20: 150/450 ft, pen. heavy, wound +1, auto 1d3',
      'Sniper Rifle ×5: 200/600 ft, pen. vehicle, wound +1, heavy',
      'Shotgun ×8: 30/100 ft, pen. none, 1d4 wounds up close',
      'Combat Shotgun ×10: 25/75 ft, pen. none, auto 1d2, 1d4 wounds up close',
      'Stun Grenade ×–: Thrown, area 20 ft, stuns',
      'Improvised Explosive ×–: Thrown, area 5/10 ft, 10% dud',
      'Grenade ×–: Thrown, area 20/40 ft',
      'Grenade Launcher ×6: Launched, area 10/20 ft',
      'Grenade Launcher Attachment ×1: Launched, area 10/20 ft',
      'RPG ×–: Launched, area 30/20 ft, inaccurate, penetrating cone',
      'Taser ×–: Melee, pen. none, stuns',
      'Unarmed ×–: Melee, pen. none, wound −2',
      'Rifle Butt/Pistol Pommel ×–: Melee, pen. none, wound −1',
      'Brass Knuckles ×–: Melee, pen. none, wound −1',
      'Club ×–: Melee, pen. light, wound −1',
      'Knife ×–: Melee, pen. light',
      'Hatchet ×–: Melee, pen. medium',
      'Sword ×–: Melee, pen. medium, wound +1',
      'Battleaxe ×–: Melee, pen. heavy, wound +1, heavy',
    ],
  )
})
