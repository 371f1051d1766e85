/** What the screens ask about odds. It runs in a worker, where no size of input costs a frame. */
import { fightFrom } from '@core/campaign/muster'
import type { Campaign, Encounter } from '@core/campaign/schema'
import type { Distribution } from '@core/dice/distribution'
import { rollText, type Roll } from '@core/dice/notation'
import { answerBars } from '@core/odds/bars'
import { listFindings } from '@core/odds/findings'
import { threatMatrix } from '@core/odds/matrix'
import { noOddsText, type Odds, type Question } from '@core/odds/odds'
import { throwChart, chartTotals } from '@core/odds/throw'
import { reply, type Reply } from '@core/refusal'
import { systemById } from '@core/systems/registry'

async function withOdds<T>(id: string, work: (odds: Odds) => T): Promise<Reply<T>> {
  const system = systemById(id)
  const odds = await system.odds?.()
  return odds ? reply(() => work(odds)) : { refusal: noOddsText(system) }
}

/** The tray rolls the same dice again and again. */
let last: { notation: string; totals: Distribution | undefined } | undefined

export const questions = {
  throwChart: (roll: Roll, total: number | undefined, bars: number) =>
    reply(() => {
      const notation = rollText(roll)
      if (last?.notation !== notation) last = { notation, totals: chartTotals(roll) }
      return last.totals && throwChart(last.totals, bars, total)
    }),

  standIns: (system: string) => withOdds(system, (odds) => odds.standIns),

  attack: (system: string, question: Question, bars: number) =>
    withOdds(system, (odds) => {
      const answer = odds.ask(question)
      const { hitChance, meanDamage, dropChance } = answer
      return { hitChance, meanDamage, dropChance, bars: answerBars(answer, bars) }
    }),

  /** `source` is that of `encounterSubject`. */
  async threats(source: string) {
    const { campaign, encounter }: { campaign: Campaign; encounter: Encounter } = JSON.parse(source)
    const catalog = await systemById(campaign.system).catalog()
    return withOdds(campaign.system, (odds) => {
      // One seed, so that a count such as 1d4 does not change from edit to edit.
      const fight = fightFrom(catalog, campaign, encounter, { campaign: '', seed: 1 })
      const matrix = threatMatrix(odds.matchups(fight))
      return { matrix, findings: listFindings(matrix) }
    })
  },
}

export type Questions = typeof questions
