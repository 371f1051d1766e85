import type { Command } from '@core/definition/commands'
import { perform } from '@core/fight/engine'
import type { Fight } from '@core/fight/schema'
import type { Flow } from '@core/fight/view/view'
import type { Tracker } from '@core/definition/tracker'
import type { Change } from '@core/history/schema'
import type { RuleSystem } from '@core/definition/system'
import type { App } from '../../tests/e2e/support/server'

export async function put(app: App, path: string, method: string, body: unknown) {
  const response = await app.fetch(`/api/documents/${path}`, { method, body })
  if (!response.ok) throw new Error(await response.text())
}

/** Answers every question with its default, as Enter does. */
function byDefault(flow: Flow | undefined): Command {
  if (flow?.kind === 'choose') return byDefault(flow.options[0]?.next())
  if (flow?.kind === 'pick') return byDefault(flow.next(flow.candidates[0] ?? 0))
  if (flow?.kind === 'ask') return byDefault(flow.next(undefined))
  if (flow?.kind !== 'run') throw new Error('Enter alone gives no command here')
  return flow.command
}

/** Plays on by passing turns and scratching people, so that the fight never ends. */
export function idleCommand(tracker: Tracker, fight: Fight, count: number): Command {
  const skip = tracker.engine.isWaiting(fight)
    ? undefined
    : tracker.menu(fight).find(({ key }) => key === 'Space')
  if (!skip) return byDefault(tracker.card(fight).ask)
  return byDefault(
    count % 3 === 0
      ? skip.flow()
      : tracker.adjust(fight, fight.units.length - 1).next(count % 3 === 1 ? -1 : 1),
  )
}

/** A fight of this many in its first round, with no roll outstanding. */
export async function readyCrowd(system: RuleSystem, size: number): Promise<Fight> {
  const tracker = await system.tracker()
  const { crowd } = await import(`../crowds/${system.id}.ts`)
  let { fight } = perform<Fight, Command>(
    tracker.engine,
    crowd(size, 'campaign'),
    tracker.nextRound,
  )
  while (tracker.engine.isWaiting(fight))
    fight = perform(tracker.engine, fight, byDefault(tracker.card(fight).ask)).fight
  return fight
}

/** Stores a running fight of this many, which has had this many commands. */
export async function addFight(app: App, system: RuleSystem, size: number, commands: number) {
  const tracker = await system.tracker()
  let fight = await readyCrowd(system, size)
  await put(app, 'fights/fight', 'PUT', { state: fight })
  const changes: Change[] = []
  for (let count = 0; count < commands; count++) {
    const result = perform(tracker.engine, fight, idleCommand(tracker, fight, count))
    fight = result.fight
    changes.push({ id: `${count}`, edit: { kind: 'do', step: result.step } })
  }
  if (commands > 0) await put(app, 'fights/fight/changes', 'POST', { base: 0, changes })
}
