import { describe, expect, it } from 'vitest'
import { Refusal } from '../refusal'
import { Gm } from '../testing/gm'
import { playAtRandom } from '../testing/play'
import { RandomPlayer } from '../testing/random-player'
import { TESTED_SYSTEMS } from '../testing/systems'
import { perform, typedTotal } from './engine'
import { mayGive, readCommand } from './read-command'

const sent = (value) => JSON.parse(JSON.stringify(value))

describe.each(TESTED_SYSTEMS)('a command in $name', async (system) => {
  const tracker = await system.tracker()
  const { engine } = tracker
  const { commands } = await system.schemas()
  const start = perform(engine, tracker.sample('campaign', 1, {}), tracker.nextRound).fight
  const everyone = start.units.map(({ id }) => id)
  const read = (input, fight = start) => readCommand(commands, fight, input)

  function* randomPlay(seeds) {
    for (let seed = 1; seed <= seeds; seed++)
      yield* playAtRandom(tracker, start, new RandomPlayer(tracker, seed, 50), 100)
  }

  it('passes its schema if the screen gave it, and not once it is spoilt', () => {
    const types = new Set()
    for (const { command, before } of randomPlay(Number(process.env.SEEDS ?? 6))) {
      const input = sent(command)
      expect(read(input, before)).toEqual(input)
      expect(['gm', ...before.units.keys()]).toContain(engine.giver(before, command))
      if (types.has(command.type)) continue
      types.add(command.type)
      for (const field of [...Object.keys(input), 'stray'])
        expect(() => read({ ...input, [field]: [[]] }, before), field).toThrow(Refusal)
    }
    expect(types.size).toBeGreaterThan(Object.keys(commands).length / 2)
  }, 120_000)

  it.each([
    [null, 'no such command'],
    [{ type: 'constructor' }, 'no such command'],
    [{ type: 'remove' }, 'units'],
    [{ type: 'remove', units: [] }, 'units'],
    [{ type: 'remove', units: [999] }, 'a combatant that is not in the fight'],
    [{ type: 'bringIn', group: 999 }, 'a group that is not in the fight'],
    [{ type: 'adjust', units: [0], amount: 0.5 }, 'amount'],
    [{ type: 'end', winner: null }, 'winner'],
    [{ type: 'add', forces: [{ side: 'enemy' }] }, 'forces'],
  ])('is refused as %j, with the cause', (input, cause) => {
    expect(() => read(input)).toThrow(cause)
  })

  it('is the GM’s alone if it changes someone by hand or starts a round', () => {
    const own = [tracker.nextRound, { type: 'adjust', units: [0], amount: 5 }]
    for (const command of own) expect(mayGive(engine, start, command, everyone)).toBe(false)
  })

  it('is for the player whose card it answers, and for no other', () => {
    const gm = new Gm(tracker)
    let answered = 0
    for (let presses = 0; presses < 12; presses++) {
      const { ask, actor, targets } = tracker.card(gm.fight)
      const flow = ask.kind === 'ask' ? ask.next(undefined) : undefined
      if (flow?.kind === 'run' && actor !== undefined) {
        const involved = [actor, ...targets].flatMap((id) => [id, ...gm.fight.units[id].crew])
        const squad = tracker.rows(gm.fight).find(({ units }) => units.includes(actor)).units
        const others = everyone.filter((id) => !involved.includes(id) && !squad.includes(id))
        expect(mayGive(engine, gm.fight, flow.command, everyone)).toBe(true)
        expect(mayGive(engine, gm.fight, flow.command, others)).toBe(false)
        answered++
      }
      gm.walk(ask)
    }
    expect(answered).toBeGreaterThan(0)
  })

  it('rolls its typed dice in its own step, to the total that was shown', () => {
    const rolled = ['d4+1', '2d6']
    const total = typedTotal(start, rolled)
    const command = { type: 'setTerrain', group: 0, name: '', cover: total, rolled }
    const { fight, step } = perform(engine, start, read(command))
    expect(step.lines[1].text).toBe(`2d6 rolls ${total}`)
    expect(fight.generator).not.toEqual(start.generator)
  })
})
