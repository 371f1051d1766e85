import { describe, expect, it } from 'vitest'
import { enemy, party, Scene } from '../testing'
import { runAndGun } from '..'

const tracker = await runAndGun.tracker()

describe('the card before a roll', () => {
  it('says how many of a squad are aimed at', () => {
    const scene = new Scene([
      party('Ana, Rank 20, HP 20, Spray Master, Long Arm, Medium 8R/*/6'),
      enemy('Mook', { count: 8 }),
    ]).round()
    // Rapid reaches two, and Spray Master one more.
    expect(tracker.card(scene.fight).lines.map(({ label }) => label)).toEqual(['Mook ×3'])
  })
})

describe('a section’s menu', () => {
  it('hides and reveals the whole boss', () => {
    const scene = new Scene([
      party('Ana, HP 20'),
      enemy('Walker, Fails with Core\nSection Arm, HP 10\nSection Core, HP 30'),
    ]).round()
    const hiddenAfter = (label: string) => {
      const menu = tracker.rowMenu(scene.fight, scene.id('Arm'))
      const flow = menu.find((menuItem) => menuItem.label === label)?.flow()
      if (flow?.kind === 'run') scene.do(flow.command)
      return scene.fight.units.filter(({ hidden }) => hidden).map(({ name }) => name)
    }
    expect(hiddenAfter('Hide all of Walker')).toEqual(['Arm', 'Core'])
    expect(hiddenAfter('Reveal all of Walker')).toEqual([])
  })
})

describe('a squad’s form', () => {
  it('gives HP to those who stand, and leaves the dead dead', () => {
    const scene = new Scene([party('Ana, HP 20'), enemy('Mook', { count: 3 })]).round()
    scene.wound('Mook 1', 1)
    const menu = tracker.rowMenu(scene.fight, scene.id('Mook 2'))
    const form = menu.find(({ key }) => key === '=')?.flow()
    if (form?.kind !== 'form') throw new Error('No form opened')
    const saved = form.next({ ...form.values, hp: 5 })
    if (saved.kind === 'run') scene.do(saved.command)
    expect(['Mook 1', 'Mook 2', 'Mook 3'].map((name) => scene.hp(name))).toEqual([0, 5, 5])
    expect(scene.unit('Mook 1').state).toBe('dead')
  })
})
