import { at } from '@core/lookup'
import { SYSTEMS } from '@core/systems/registry'
import { statSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, expect, it } from 'vitest'
import { filesUnder, isHalfWritten, openSavedFile } from '../support/saved-files'
import { LONG, SEED } from './support/effort'
import { ACTIVITIES, type Activity } from './support/evening'
import { Unanswered } from './support/ledger'
import { running } from './support/running'

const FOLDERS = LONG ? 40 : 1
const KILLS_PER_FOLDER = LONG ? 25 : 10

const figures: Record<string, number> = {}
const count = (what: string, more = 1) => (figures[what] = (figures[what] ?? 0) + more)
afterAll(() => void (LONG && console.table(figures)))

/** Opens each file that is new or has changed since it was last called. */
function inspector(folder: string) {
  const seen = new Set<string>()
  return async () => {
    for (const name of filesUnder(folder)) {
      const { ino, size, mtimeMs } = statSync(join(folder, name))
      const version = [name, ino, size, mtimeMs].join()
      if (seen.has(version)) continue
      seen.add(version)
      if (!isHalfWritten(name)) await openSavedFile(folder, name)
      count(isHalfWritten(name) ? 'temporary files left by a kill' : 'files opened after a kill')
    }
  }
}

const folders = Array.from({ length: FOLDERS }, (_, index) => ({
  seed: SEED * 1000 + index,
  system: at(SYSTEMS, index % SYSTEMS.length),
}))

// The seed fixes the choices. Where in a write a kill lands is up to the machine.
it.each(folders)(
  `loses nothing to ${KILLS_PER_FOLDER} kills ($system.id, seed $seed)`,
  { timeout: 900_000 },
  async ({ seed, system }) => {
    const { app, dice, ledger, evening } = await running({ system, seed })
    const inspect = inspector(app.dataDir)

    /** Times the activity once, and then repeats it until a kill that falls within that time. */
    async function killDuring(activity: Activity) {
      let began: number | undefined
      ledger.onWrite = () => (began ??= performance.now())
      await evening.do(activity)
      const delay = ((performance.now() - (began ?? 0)) * dice.roll(1, 1000)) / 1000
      let timer: NodeJS.Timeout | undefined
      let killed = false
      ledger.onWrite = () => (timer ??= setTimeout(() => (killed = Boolean(app.kill())), delay))
      try {
        for (;;) await evening.do(activity)
      } catch (error) {
        if (!(killed && error instanceof Unanswered)) throw error
      } finally {
        clearTimeout(timer)
        ledger.onWrite = () => {}
      }
      await app.kill()
    }

    for (let kill = 0; kill < KILLS_PER_FOLDER; kill++) {
      const activity = at(ACTIVITIES, kill % ACTIVITIES.length)
      await evening.do('saving')
      await killDuring(activity)
      count(`kills while ${activity}`)
      await inspect()
      await app.restart()
      await ledger.recover(dice.roll(1, 2) === 1)
      await evening.resume()
    }

    for (const ref of ledger.refs) await ledger.check(ref)
    expect(ledger.counts.commands).toBeGreaterThan(KILLS_PER_FOLDER)
    count('commands acknowledged', ledger.counts.commands)
    count('pages of log acknowledged', ledger.counts.pages)
    count('writes left unanswered', ledger.counts.cutShort)
    count('of those, on disk all the same', ledger.counts.landedAnyway)
  },
)
