import { unsettled } from '@core/campaign/carry'
import type { Campaign } from '@core/campaign/schema'
import type { Dice } from '@core/dice/dice'
import type { Fight } from '@core/fight/schema'
import { stepsToUndo } from '@core/history/undo'
import { at } from '@core/lookup'
import type { CampaignSummary, FightSummary } from '@main/api/contract'
import type { Ref } from '@main/storage/layout'
import { renames, UNTIL_FIRST_PAGE } from '@main/testing/edits'
import { expect } from 'vitest'
import { doing, type ScriptedGm } from '../../support/scripted-gm'
import type { Ledger } from './ledger'

export const CAMPAIGN: Ref = { kind: 'campaigns', id: 'campaign' }

export const ACTIVITIES = ['saving', 'ending', 'importing', 'backing up', 'restoring'] as const
export type Activity = (typeof ACTIVITIES)[number]

/** One campaign, played through the API as the page plays it. Any call may be cut short. */
export class Evening {
  private fights = 1
  /** Restoring to before the last fight was filed would take back its results, on purpose. */
  private filedAt = 0
  private lastBackup?: { ref: Ref; id: string }

  constructor(
    private readonly gm: ScriptedGm,
    private readonly ledger: Ledger,
    private readonly dice: Dice,
  ) {}

  get fight(): Ref {
    return { kind: 'fights', id: `fight-${this.fights}` }
  }

  async begin() {
    await this.ledger.create(CAMPAIGN, await this.gm.starter('Torture'))
    await this.nextFight()
  }

  do(activity: Activity): Promise<void> {
    switch (activity) {
      case 'saving':
        return this.save()
      case 'ending':
        return this.end()
      case 'importing':
        return this.import()
      case 'backing up':
        return this.backUp()
      case 'restoring':
        return this.restore()
    }
  }

  /** Does what opening the campaign does after a crash, and checks that nothing is amiss. */
  async resume() {
    const { ledger } = this
    const [summary] = await ledger.ask<CampaignSummary[]>('/api/campaigns')
    const fights = await ledger.ask<FightSummary[]>('/api/fights')
    for (const { id } of unsettled(this.campaign().state, summary?.sequence ?? 0, fights)) {
      await this.file({ kind: 'fights', id })
    }
    await this.nextFight()
    await ledger.check(CAMPAIGN)
    await ledger.check(this.fight)

    const ended = ledger.refs.filter((ref) => ledger.doc<Partial<Fight>>(ref).state.ended)
    const recaps = this.campaign().state.recaps.map(({ id }) => id)
    expect(recaps, 'each ended fight counts once').toEqual(ended.map(({ id }) => id))
    if (this.lastBackup) {
      const backups = await ledger.backups(this.lastBackup.ref)
      expect(backups.map(({ id }) => id)).toContain(this.lastBackup.id)
    }
    expect(await ledger.ask('/api/notices'), 'nothing had to be mended').toEqual([])
  }

  private campaign() {
    return this.ledger.doc<Campaign>(CAMPAIGN)
  }

  private upTo(most: number) {
    return this.dice.roll(1, most)
  }

  private async nextFight() {
    const { ledger } = this
    if (ledger.has(this.fight) && ledger.doc<Fight>(this.fight).state.ended) this.fights++
    if (ledger.has(this.fight)) return
    await ledger.create(this.fight, this.gm.fightIn(this.campaign(), this.upTo(1e6)))
  }

  play(count: number) {
    const moves = this.gm.play(this.ledger.doc<Fight>(this.fight).state, this.upTo(1e6))
    const steps = Array.from({ length: count }, () => moves.next().value.step)
    return this.ledger.change(this.fight, doing(steps))
  }

  private save() {
    const { past, future } = this.ledger.doc(this.fight)
    const kind = this.upTo(10)
    // A long outbox, which takes a page of log with it.
    if (kind === 1)
      return this.ledger.change(this.fight, renames('Ambush', UNTIL_FIRST_PAGE - past.length))
    if (kind <= 3 && past.length > 0) {
      return this.ledger.change(this.fight, [{ kind: 'undo', count: stepsToUndo(past).length }])
    }
    if (kind <= 6 && future.length > 0) return this.ledger.change(this.fight, [{ kind: 'redo' }])
    return this.play(this.upTo(3))
  }

  private async end() {
    for (let tries = 0; tries < 500; tries++) {
      const steps = this.gm.end(this.ledger.doc<Fight>(this.fight).state)
      if (steps.length === 0) {
        await this.play(1)
        continue
      }
      await this.ledger.change(this.fight, doing(steps))
      await this.file(this.fight)
      return this.nextFight()
    }
    throw new Error('Nothing offers to end the fight')
  }

  private async file(fight: Ref) {
    const { state, revision } = this.campaign()
    const steps = this.gm.file(state, this.ledger.doc(fight), Date.now())
    if (steps.length > 0) this.filedAt = revision + 1
    await this.ledger.change(CAMPAIGN, doing(steps))
  }

  private async import() {
    const rows = Array.from({ length: 100 }, (_, row) => `${row + 1}. Crate ${this.upTo(1e6)}`)
    const text = ['Salvage', ...rows].join('\n')
    await this.ledger.change(CAMPAIGN, doing(await this.gm.import(this.campaign().state, text)))
  }

  private async backUp(ref = this.upTo(2) === 1 ? CAMPAIGN : this.fight) {
    this.lastBackup = undefined
    this.lastBackup = { ref, id: (await this.ledger.backUp(ref)).id }
  }

  private async restore() {
    const ref = this.upTo(2) === 1 ? CAMPAIGN : this.fight
    const oldest = ref === CAMPAIGN ? this.filedAt : 0
    const all = await this.ledger.backups(ref)
    // The older ones may be rotated out at any moment.
    const backups = all.slice(0, 5).filter(({ revision }) => revision >= oldest)
    if (backups.length === 0) return this.backUp(ref)
    await this.ledger.restore(ref, at(backups, this.upTo(backups.length) - 1))
  }
}
