/** What a GM does in an evening, for any rule system, as the steps that the page would save. */
import { settle } from '@core/campaign/carry'
import { recordEdit } from '@core/campaign/edit'
import { fightFrom } from '@core/campaign/muster'
import type { Campaign, PreparedFight } from '@core/campaign/schema'
import { perform } from '@core/fight/engine'
import type { Fight } from '@core/fight/schema'
import type { Doc, Edit, Step } from '@core/history/schema'
import { contextFor } from '@core/import/context'
import { planImport } from '@core/import/merge'
import { readImport } from '@core/import/read'
import { Refusal } from '@core/refusal'
import type { RuleSystem } from '@core/definition/system'
import { playAtRandom } from '@core/testing/play'
import { RandomPlayer } from '@core/testing/random-player'
import { randomUUID } from 'node:crypto'

export type ScriptedGm = Awaited<ReturnType<typeof scriptedGm>>

export const doing = (steps: Step[]) => steps.map((step): Edit => ({ kind: 'do', step }))

function woundStep(campaign: Campaign, label: string, recipe: (draft: Campaign) => void): Step[] {
  const edited = recordEdit(campaign, label, recipe)
  return edited ? [edited.step] : []
}

export async function scriptedGm(system: RuleSystem) {
  const [tracker, catalog, reader] = await Promise.all([
    system.tracker(),
    system.catalog(),
    system.reader(),
  ])
  const { engine } = tracker

  return {
    tracker,
    starter: (name: string) => reader.starter(name),

    /** The campaign's first prepared encounter, before its first round. */
    fightIn({ id, state }: Pick<Doc<Campaign>, 'id' | 'state'>, seed: number): Fight {
      const [encounter] = state.missions.flatMap(({ encounters }) => encounters)
      if (!encounter) throw new Error(`The starter campaign of ${system.name} has no encounter`)
      return fightFrom(catalog, state, encounter, { campaign: id, seed })
    },

    /** Plays on at random for as long as it is asked to, and never ends the fight. */
    *play(start: Fight, seed: number): Generator<{ step: Step; fight: Fight }, never> {
      const player = new RandomPlayer(tracker, seed, 10)
      for (let fight = start; ;) {
        for (const played of playAtRandom(tracker, fight, player, Infinity)) {
          if (played.fight.ended !== null) break
          fight = played.fight
          yield played
        }
      }
    },

    isMidAttack: (fight: Fight) => tracker.card(fight).targets.length > 0,

    /** Takes the menu item that ends the fight. There is no step if nothing offers it just now. */
    end(fight: Fight): Step[] {
      for (const menuItem of tracker.menu(fight)) {
        try {
          const first = menuItem.flow()
          const flow = first.kind === 'choose' ? first.options[0]?.next() : first
          const result = flow?.kind === 'run' && perform(engine, fight, flow.command)
          if (result && result.fight.ended !== null) return [result.step]
        } catch (error) {
          if (!(error instanceof Refusal)) throw error
        }
      }
      return []
    },

    /** Carries a fight's results over. There is no step if that has been done. */
    file(campaign: Campaign, { id, lastChange, state }: Doc<Fight>, at: number): Step[] {
      return woundStep(campaign, 'Carry over the results', (draft) =>
        settle(catalog, draft, state as PreparedFight, { id, stamp: lastChange, at }),
      )
    },

    async import(campaign: Campaign, text: string): Promise<Step[]> {
      const context = await contextFor(system, campaign)
      const choices = { onClash: 'update', each: new Map() } as const
      const { changes } = planImport(await readImport(text, context), context, choices, randomUUID)
      return woundStep(campaign, 'Import', (draft) => void Object.assign(draft, changes))
    },
  }
}
