/** What the screens ask about odds. It runs in a worker, where no size of input costs a frame. */
import type { Catalog } from '@core/campaign/catalog'
import { fightFrom } from '@core/campaign/muster'
import type { Campaign, Encounter } from '@core/campaign/schema'
import type { Distribution } from '@core/dice/distribution'
import { rollText, type Roll } from '@core/dice/notation'
import { answerBars } from '@core/odds/bars'
import { findingsOf } from '@core/odds/findings'
import { matrixOf } from '@core/odds/matrix'
import type { Odds, Question } from '@core/odds/odds'
import { throwChart, totalsOf } from '@core/odds/throw'
import { reply } from '@core/refusal'

// A worker is one file, so the registry would bring every side of every system into it.
const SIDES = import.meta.glob<{ odds: Odds; catalog: Catalog }>(
  '../../core/systems/*/{odds,catalog,odds/odds,campaign/catalog}.ts',
  { eager: true },
)

function sideOf(system: string, file: 'odds' | 'catalog') {
  const found = Object.entries(SIDES).find(
    ([path]) => path.includes(`/systems/${system}/`) && path.endsWith(`/${file}.ts`),
  )
  if (!found) throw new Error(`The system ${system} has no ${file}`)
  return found[1]
}

const oddsOf = (system: string) => sideOf(system, 'odds').odds

/** The tray rolls the same dice again and again. */
let last: { notation: string; totals: Distribution | undefined } | undefined

export const questions = {
  throwChart: (roll: Roll, total: number | undefined, bars: number) =>
    reply(() => {
      const notation = rollText(roll)
      if (last?.notation !== notation) last = { notation, totals: totalsOf(roll) }
      return last.totals && throwChart(last.totals, bars, total)
    }),

  proving: (system: string) => reply(() => oddsOf(system).proving),

  attack: (system: string, question: Question, bars: number) =>
    reply(() => {
      const answer = oddsOf(system).ask(question)
      const { hitChance, meanDamage, dropChance } = answer
      return { hitChance, meanDamage, dropChance, bars: answerBars(answer, bars) }
    }),

  /** `source` is that of `subjectOfEncounter`. */
  threats: (source: string) =>
    reply(() => {
      const { campaign, encounter }: { campaign: Campaign; encounter: Encounter } =
        JSON.parse(source)
      const { catalog } = sideOf(campaign.system, 'catalog')
      // One seed, so that a count such as 1d4 does not change from edit to edit.
      const fight = fightFrom(catalog, campaign, encounter, { campaign: '', seed: 1 })
      const matrix = matrixOf(oddsOf(campaign.system).matchups(fight))
      return { matrix, findings: findingsOf(matrix) }
    }),
}

export type Questions = typeof questions
