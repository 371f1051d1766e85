/** Each limit from both sides, in the built app, under a cap on its heap and its processor time. */
import { newLine } from '@core/campaign/create'
import type { Campaign } from '@core/campaign/schema'
import { encounterParcel, exportText } from '@core/import/export'
import { at } from '@core/lookup'
import { DEFAULT_SYSTEM, SYSTEMS } from '@core/systems/registry'
import { tempFolder } from '@main/testing/folders'
import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { describe, expect, it, onTestFinished } from 'vitest'
import { CLI, startServer, type Command } from '../e2e/support/server'
import { scriptedGm } from '../support/scripted-gm'
import { LONG } from './support/effort'
import { Ledger } from './support/ledger'

const MEGABYTE = 2 ** 20
const SLOW = { timeout: 3_600_000 }

interface Cap {
  megabytes: number
  /** Of processor time, so that a busy machine fails nothing. Windows has no such cap. */
  seconds: number
}

const QUICK: Cap = { megabytes: 96, seconds: 5 }

function capped({ megabytes, seconds }: Cap): Command {
  const node: Command = [process.execPath, `--max-old-space-size=${megabytes}`, CLI]
  if (process.platform === 'win32') return node
  return ['sh', '-c', `ulimit -t ${seconds} && exec "$@"`, 'sh', ...node]
}

function run(cap: Cap, args: string[]) {
  const [program, ...first] = capped(cap)
  return spawnSync(program, [...first, ...args, '--json'], { encoding: 'utf8', maxBuffer: 2 ** 29 })
}

function answer(cap: Cap, ...args: string[]) {
  const { status, signal, stdout, stderr } = run(cap, args)
  expect({ status, signal }, stderr.slice(0, 2000)).toEqual({ status: 0, signal: null })
  return JSON.parse(stdout)
}

function refusal(...args: string[]): string {
  const { status, signal, stderr } = run(QUICK, args)
  expect({ status, signal }, stderr.slice(0, 2000)).toEqual({ status: 2, signal: null })
  return stderr
}

const fileOf = (text: string) => join(tempFolder({ input: text }), 'input')

describe('10,000 dice in a roll', () => {
  it('are rolled', () => expect(answer(QUICK, 'roll', '6000d1+4000d1').total).toBe(10_000))
  it('and no more', () => expect(refusal('roll', '6000d1+4001d1')).toContain('10,000 dice'))
})

describe('tables 16 deep', () => {
  const table = (name: number, link?: number) =>
    `Table ${name} (d2)\n1. Nothing\n2. ${link ? `[[Table ${link}]]` : 'Gold'}\n`
  function problemsOf(depth: number, lastLink?: number) {
    const names = Array.from({ length: depth }, (_, index) => index + 1)
    const text = names.map((name) => table(name, name < depth ? name + 1 : lastLink)).join('\n')
    return answer(QUICK, 'import', fileOf(text)).problems.map(({ message }: Error) => message)
  }
  it('are read', () => expect(problemsOf(16)).toEqual([]))
  it('and no deeper', () => expect(problemsOf(17).join()).toContain('at most 16 deep'))
  it('and never in a circle', () => expect(problemsOf(3, 1).join()).toContain('circle'))
})

describe('an import of 64 MB', SLOW, () => {
  const LIMIT = 64 * MEGABYTE
  const TABLE = 'Salvage (d2)\n1. Nothing\n2. Gold\n'

  it('is read', () => {
    const file = fileOf(TABLE.padEnd(LIMIT, `${' '.repeat(99)}\n`))
    expect(answer({ megabytes: 512, seconds: 30 }, 'import', file).records).toHaveLength(1)
  })

  it('and not a byte more', () => {
    expect(refusal('import', fileOf(TABLE.padEnd(LIMIT + 1)))).toContain('limit of 64 MB')
  })

  it.runIf(LONG)('is read when it is all line breaks', () => {
    const file = fileOf(TABLE.padEnd(LIMIT, '\n'))
    expect(answer({ megabytes: 2048, seconds: 90 }, 'import', file).records).toHaveLength(1)
  })

  it.runIf(LONG)('is read with 100,000 entries, and refused with more', () => {
    const blocks = (count: number) => fileOf('Mook\nGd d6, HP 5\n\n'.repeat(count))
    const room = { megabytes: 2048, seconds: 120 }
    expect(answer(room, 'import', blocks(100_000)).records).toHaveLength(100_000)
    for (const count of [100_001, 3_000_000]) {
      const { status, stderr } = run(room, ['import', blocks(count)])
      expect([status, stderr]).toEqual([2, expect.stringContaining('more than 100,000 entries')])
    }
  })

  it.runIf(LONG).each([
    ['a list', 'Loot:\n', 'a\n'],
    ['a spreadsheet', 'Roll,Result\n', '1,a\n'],
  ])('is refused as %s of more than 2,000,000 lines', (_, head, row) => {
    const file = fileOf(head.padEnd(LIMIT, row))
    const { status, stderr } = run({ megabytes: 1024, seconds: 120 }, ['import', file])
    expect([status, stderr]).toEqual([2, expect.stringContaining('more than 2,000,000 lines')])
  })

  it.runIf(LONG)('is read with 2,000,000 lines', () => {
    const file = fileOf(`Loot (d2)\n1. Gold\n${'and\n'.repeat(1_999_997)}2. Nothing\n`)
    expect(answer({ megabytes: 2048, seconds: 120 }, 'import', file).records).toHaveLength(1)
  })
})

/** The starter's first encounter, with one of the party against this many of its first enemy. */
function oneAgainst(starter: Campaign, enemies: number) {
  const mission = at(starter.missions, 0)
  const first = at(mission.encounters, 0)
  const { entry, sheet } = at(first.lines, 0)
  const lines = [newLine('horde', { entry, sheet, count: String(enemies) })]
  const encounter = { ...first, lines, placements: [] }
  const campaign = {
    ...starter,
    party: [{ ...at(starter.party, 0), ride: null }],
    missions: [{ ...mission, encounters: [encounter] }],
  }
  return { campaign, file: fileOf(exportText(encounterParcel(campaign, encounter.id))) }
}

describe.each(SYSTEMS)('5,000 combatants in $name', SLOW, async (system) => {
  const gm = await scriptedGm(system)
  const starter = await gm.starter('Horde')
  const cap = { megabytes: 256, seconds: 60 }

  it('are saved, played and opened again', async () => {
    const fight = gm.fightIn({ id: 'horde', state: oneAgainst(starter, 4999).campaign }, 1)
    expect(fight.units).toHaveLength(5000)
    const app = await startServer({ command: capped(cap) })
    onTestFinished(app.stop)
    const ledger = new Ledger(app)
    const ref = { kind: 'fights', id: 'horde' } as const
    await ledger.create(ref, fight)
    await ledger.change(ref, [{ kind: 'do', step: gm.play(fight, 1).next().value.step }])
    await app.restart()
    await ledger.check(ref)
  })

  it.runIf(LONG)('are forecast', () => {
    const { file } = oneAgainst(starter, 4999)
    expect(answer(cap, 'simulate', file, '--trials', '2', '--seed', '1').trials).toBe(2)
  })

  it('and not one more', () => {
    const { campaign, file } = oneAgainst(starter, 5000)
    expect(() => gm.fightIn({ id: 'horde', state: campaign }, 1)).toThrow('at most 5,000')
    if (LONG) expect(refusal('simulate', file, '--trials', '1')).toContain('at most 5,000')
  })
})

describe('10,000,000 trials', SLOW, () => {
  it('may be asked for', () => {
    const last = ['--trials', '10000000', '--show', '10000000']
    expect(answer(QUICK, 'simulate', '--sample', ...last).trial).toBe(10_000_000)
  })

  it.runIf(LONG)('are played in a small heap', async () => {
    const { file } = oneAgainst(await (await DEFAULT_SYSTEM.reader()).starter('Duel'), 1)
    const cap = { megabytes: 96, seconds: 1200 }
    expect(answer(cap, 'simulate', file, '--trials', '10000000').trials).toBe(10_000_000)
  })

  it('and not one more', () => {
    expect(refusal('simulate', '--sample', '--trials', '10000001')).toContain('10,000,000')
  })
})
