import { systemById } from '@core/systems/registry'
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest'
import { run } from '../program'

async function rangefinder(...args: string[]) {
  const printed = { out: '', err: '' }
  const into = (stream: 'out' | 'err') => (text: unknown) => Boolean((printed[stream] += text))
  vi.spyOn(console, 'log').mockImplementation(into('out'))
  vi.spyOn(console, 'error').mockImplementation(into('err'))
  vi.spyOn(process.stdout, 'write').mockImplementation(into('out'))
  vi.spyOn(process.stderr, 'write').mockImplementation(into('err'))
  const status = await run(args, () => Promise.reject(new Error('The app was launched')))
  vi.restoreAllMocks()
  return { status, ...printed }
}

afterEach(() => vi.restoreAllMocks())

async function expectRefusal(args: string[], words: string) {
  const { status, out, err } = await rangefinder(...args)
  expect([status, out]).toEqual([2, ''])
  expect(err).toContain(words)
}

describe('odds', () => {
  const odds = (...more: string[]) => [
    ...['odds', '--attacker', 'Gd d2', '--weapon', 'Handgun, Medium 1/*/2'],
    ...['--target', 'Dodge 2, HP 2', '--range', 'medium', ...more],
  ]

  it('says so of a system that has no odds', async () => {
    const system = systemById('western')
    const own = system.odds
    onTestFinished(() => void (system.odds = own))
    delete system.odds
    await expectRefusal(odds('--system', 'western'), 'd10 Western has no exact odds.')
  })

  it('prints four fields as JSON', async () => {
    // Half the rolls make one hit, for 1 or 2.
    const { status, out } = await rangefinder(...odds('--json', '--system', 'run-and-gun'))
    expect([status, out]).toEqual([
      0,
      '{"hitChance":0.5,"meanDamage":0.75,"dropChance":0.25,"damage":[0.5,0.25,0.25]}',
    ])
  })

  it('counts damage from 0 when every attack does some', async () => {
    const { out } = await rangefinder(...odds('--json', '--closing'))
    expect(JSON.parse(out).damage).toEqual([0, 0.25, 0.375, 0.25, 0.125])
  })

  it('prints a table and a histogram, with a system’s own flags', async () => {
    const { out } = await rangefinder(...odds('--volley', '2'))
    expect(out).toMatch(/^Chance to hit +75\.0%$/m)
    expect(out).toMatch(/^ +2 +31\.3% +█{40} drops$/m)
  })

  it('has help', async () => {
    const { status, out } = await rangefinder('odds', '--help')
    expect([status, out.includes('--attacker'), out.includes('--volley')]).toEqual([0, true, true])
  })

  it.each([
    [['odds'], '--attacker'],
    [odds('--system', 'chess'), '“chess”'],
    [odds('--cover', '-1'), 'Cover is a whole number'],
    [odds('--aimed'), '--aimed'],
    [odds('stray'), 'too many arguments'],
    [odds('--range', 'long', '--json'), 'out of range'],
  ])('refuses %j', expectRefusal)
})

describe('roll', () => {
  const roll = async (...args: string[]) =>
    JSON.parse((await rangefinder('roll', ...args, '--json')).out)

  it('adds up the faces that it shows', async () => {
    const { total, dice, ...rest } = await roll('-d4', '+', '3d6+2', '--seed', '7')
    const [[taken], [a, b, c]] = dice.map(({ faces }: { faces: number[] }) => faces)
    expect(total).toBe(a + b + c - taken + 2)
    expect(rest).toEqual({ notation: '-d4+3d6+2', bonus: 2, min: 1, max: 19, mean: 10, seed: 7 })
  })

  it('repeats a roll from the seed that it printed', async () => {
    const first = await roll('20d20')
    expect(await roll('20d20', '--seed', `${first.seed}`)).toEqual(first)
  })

  it('rolls dice that are too many to chart', async () => {
    const { status, out } = await rangefinder('roll', '10000d1000000')
    expect([status, out.endsWith('too many possible totals to chart.')]).toEqual([0, true])
  })

  it.each([
    [['roll', '2d'], 'the die needs a size'],
    [['roll', '10001d6'], '10,000 dice'],
    [['roll', 'd6', '--seed', '1.5'], 'A seed is a whole number'],
    [['roll', 'd6', '--sed', '1'], '“--sed”'],
  ])('refuses %j', expectRefusal)
})
