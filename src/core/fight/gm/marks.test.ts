import { expect, it } from 'vitest'
import { runAndGun } from '../../systems/run-and-gun'
import { createFight } from '../../systems/run-and-gun/fight/create'
import { enemy, party } from '../../systems/run-and-gun/testing'
import { perform } from '../engine'
import { markForm } from './marks'

const tracker = await runAndGun.tracker()

const [NEVER, TURN_START, TURN_END, ROUND_END] = [0, 1, 2, 3]

/** Ana acts first, then Bo, then the mook. */
function table() {
  const forces = [party('Ana, Rank 3'), party('Bo, Rank 2'), enemy('Mook')]
  const it = {
    fight: createFight({ name: 'Test', campaign: 'test', seed: 1, forces }),
    lines: [],
    do(command) {
      const { fight, step } = perform(tracker.engine, it.fight, command)
      return Object.assign(it, { fight, lines: step.lines })
    },
    mark: (unit, values) =>
      it.do(
        markForm(it.fight, unit, unit).next({
          label: 'Dazed',
          kind: 'condition',
          value: 1,
          ...values,
        }).command,
      ),
    pass: () => it.do({ type: 'endTurn' }),
    next: () => it.do({ type: 'nextRound' }),
    chips: (unit) => tracker.row(it.fight, tracker.rows(it.fight)[unit]).chips,
  }
  return it.next()
}

it('ends a condition with its bearer’s turn', () => {
  const fight = table().mark(1, { ends: TURN_END })
  expect(fight.pass().chips(1)).toMatchObject([{ label: 'Dazed' }])
  expect(fight.pass().chips(1)).toEqual([])
})

it('takes a moment that has passed to mean the next round’s', () => {
  const fight = table().mark(0, { ends: TURN_START })
  expect(fight.pass().pass().pass().chips(0)).toHaveLength(1)
  expect(fight.next().chips(0)).toEqual([])
})

it('speaks up when a reminder is due, and not before', () => {
  const fight = table().mark(2, {
    kind: 'reminder',
    label: 'The bridge blows',
    ends: ROUND_END,
    round: 2,
  })
  expect(tracker.tray(fight.next().fight)).toMatchObject([
    { text: 'The bridge blows, at the end of round 2' },
  ])
  expect(fight.next().lines).toContainEqual({
    kind: 'warning',
    text: 'Reminder for Mook: The bridge blows',
  })
})

it('keeps a counter until the GM takes it off', () => {
  const fight = table()
    .mark(0, { kind: 'counter', label: 'Heat', value: 2, ends: NEVER })
    .next()
    .next()
  fight.do(fight.chips(0)[0].edit().options[0].next().command)
  expect(fight.chips(0)).toMatchObject([{ label: 'Heat 3' }])
})

it('refuses a moment that is over', () => {
  expect(() => table().next().mark(0, { ends: ROUND_END, round: 1 })).toThrow('has passed')
})
