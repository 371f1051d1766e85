import type { Campaign } from '@core/campaign/schema'
import type { Fight } from '@core/fight/schema'
import { UNDO_DEPTH } from '@core/history/doc'
import type { Doc, Edit, Step } from '@core/history/schema'
import type { RuleSystem } from '@core/definition/system'
import type { Ref } from '@main/storage/layout'
import { Storage } from '@main/storage/storage'
import { asChanges, rename, UNTIL_FIRST_PAGE } from '@main/testing/edits'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { doing, scriptedGm, type ScriptedGm } from '../support/scripted-gm'

export const CAMPAIGN: Ref = { kind: 'campaigns', id: 'starter' }
export const FINISHED: Ref = { kind: 'fights', id: 'finished' }
export const RUNNING: Ref = { kind: 'fights', id: 'running' }
export const BINNED: Ref = { kind: 'fights', id: 'binned' }

/** How many commands a search may add. It keeps the files small. */
const REACH = 40

/** The steps, from the first seed that has any, that lead to a fight as it is wanted. */
function playUntil(gm: ScriptedGm, start: Fight, least: number, wanted: (fight: Fight) => boolean) {
  for (let seed = 1; seed <= 200; seed++) {
    const steps: Step[] = []
    for (const { step, fight } of gm.play(start, seed)) {
      if (steps.push(step) >= least && wanted(fight)) return { steps, fight }
      if (steps.length > least + REACH) break
    }
  }
  throw new Error(`Random play of ${start.system} never comes to what the folder needs`)
}

/** Fills an empty data folder with a little of everything that a GM's would hold. */
export async function makeFolder(folder: string, system: RuleSystem) {
  const gm = await scriptedGm(system)
  const storage = await Storage.open(folder)
  const read = async <State>(ref: Ref) => (await storage.read(ref)).doc as Doc<State>
  const change = async (ref: Ref, edits: Edit[]) =>
    storage.change(ref, { base: (await read(ref)).revision, changes: asChanges(...edits) })
  const prepare = async (ref: Ref) => {
    const fight = gm.fightIn(await read<Campaign>(CAMPAIGN), 1)
    await storage.create(ref, fight)
    return fight
  }

  try {
    await storage.create(CAMPAIGN, await gm.starter(`${system.name} starter`))
    const running = await prepare(RUNNING)
    await prepare(BINNED)
    await storage.moveToBin(BINNED)

    const over = playUntil(gm, await prepare(FINISHED), 25, (fight) => gm.end(fight).length > 0)
    await change(FINISHED, doing([...over.steps, ...gm.end(over.fight)]))
    const { state } = await read<Campaign>(CAMPAIGN)
    await change(CAMPAIGN, doing(gm.file(state, await read<Fight>(FINISHED), Date.now())))

    // Idle commands push the opening out to a page of log. Undoing the rest keeps the file small.
    const opening = playUntil(gm, running, 10, () => true)
    const padding = Array.from({ length: UNTIL_FIRST_PAGE - opening.steps.length }, () =>
      rename(running.name, running.name),
    )
    await change(RUNNING, [
      ...doing(opening.steps),
      ...padding,
      { kind: 'undo', count: UNDO_DEPTH },
    ])
    // Some systems roll an attack in one command, and there it goes no further than its target.
    const { isWaiting } = gm.tracker.engine
    const trial = gm.play(running, 1)
    const waits = Array.from({ length: 200 }, () => trial.next().value.fight).some(
      (fight) => isWaiting(fight) && gm.isMidAttack(fight),
    )
    const attack = playUntil(
      gm,
      opening.fight,
      8,
      (fight) => gm.isMidAttack(fight) && (!waits || isWaiting(fight)),
    )
    await change(RUNNING, doing(attack.steps))
    const { step } = gm.play((await read<Fight>(RUNNING)).state, 1).next().value
    await change(RUNNING, [...doing([step]), { kind: 'undo', count: 1 }])
  } finally {
    await storage.close()
  }
  rmSync(join(folder, 'lock'))
}
