import { describe, expect, it } from 'vitest'
import { CLOSE, MEDIUM } from '../bands'
import { itemText, readItem } from './item-line'
import { readWeapon, weaponText } from './weapon-line'

describe('a weapon’s line', () => {
  it('has the range after the comma, and infinite ammo unless it says', () => {
    expect(readWeapon('Handgun, Medium 8R/*/6A')).toEqual({
      kind: 'weapon',
      name: 'Handgun',
      type: 'handgun',
      size: 'small',
      range: MEDIUM,
      attackDie: 8,
      payloadDie: 6,
      qualities: ['rapid', 'piercing'],
      ammo: 'infinite',
    })
  })

  it('takes a name, a size and ammo', () => {
    const weapon = readWeapon('Storm Jar: Medium Thrown, Close 4I!/*/12LF, Ammo 2')
    expect(weapon).toMatchObject({ name: 'Storm Jar', size: 'medium', range: CLOSE, ammo: 2 })
    expect(weaponText(weapon)).toBe('Medium Thrown, Close 4I!/*/12LF, Ammo 2')
  })

  it.each([
    'Long Arm, Medium d8 R / d6 A',
    'longarm; MEDIUM range: 1d8 (r) / * / 1d6 (a), ammo: ∞',
  ])('reads the same as “%s”', (line) => {
    expect(readWeapon(line)).toEqual(readWeapon('Long Arm, Medium 8R/*/6A'))
  })

  it.each([
    ['Rifle, Medium 8/*/6', '“Rifle” is not a type'],
    ['Handgun, Far 8/*/6', '“Far” is not a range'],
    ['Handgun, Close 8Q/*/6', '“Q” is not a quality'],
    ['Handgun, Close 2d8/*/6', '“2d8” is not a die size'],
    ['Handgun, Close 0/*/6', '“0” is not a die size'],
    ['Handgun, Close 8', 'an attack die and a payload die'],
    ['Handgun, Close 8/*/6, shiny', '“shiny” is not known'],
    ['Handgun, Close 8/*/6, Ammo 9999999', 'goes up to 1,000,000'],
    ['Handgun, Close 4/4/*/6', 'chains several dice'],
    ['Heavy, Long 8/*/6/6L', 'chains several dice'],
    ['Handgun', 'write it as'],
  ])('refuses “%s”', (line, why) => expect(() => readWeapon(line)).toThrow(why))
})

describe('an item’s line', () => {
  it.each([
    ['+2 Armour', '+2 armor'],
    ['Cover: +5', '+5 cover'],
    ['Heals 2D6 + 1 HP', 'heals 2d6+1'],
    ['+ 4 ammo', '+4 ammo'],
    ['Refill', 'refills ammo'],
  ])('reads “%s” as %s', (line, text) => {
    const item = readItem('Thing', line)
    expect(item && itemText(item)).toBe(text)
  })

  it.each(['a fine hat', 'heals quickly', 'armor 3'])('makes nothing of “%s”', (line) =>
    expect(readItem('Thing', line)).toBeUndefined(),
  )
})
