import type { Command } from '@core/definition/commands'
import { perform } from '@core/fight/engine'
import type { Fight } from '@core/fight/schema'
import type { Tracker } from '@core/definition/tracker'
import { undone } from '@core/history/patches'
import type { Edit, LogLine, Step } from '@core/history/schema'
import { actionLabel, stepsToReopen, stepsToUndo } from '@core/history/undo'
import { systemById } from '@core/systems/registry'
import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import type { SavedDocument } from '../api/saved-document'

const changesRules = ({ patches }: Step) => patches.some(({ path }) => path[0] === 'rules')

/** The fight on the screen. Every change to it is one saved step that can be undone. */
export const useFight = defineStore('fight', () => {
  const opened = shallowRef<{ saved: SavedDocument<Fight>; tracker: Tracker }>()

  async function show(saved: SavedDocument<Fight>) {
    opened.value = {
      saved,
      tracker: await systemById(saved.doc.value.state.system).tracker(),
    }
  }

  function current() {
    if (!opened.value) throw new Error('No fight is open')
    return opened.value
  }

  const tracker = computed(() => current().tracker)
  const doc = computed(() => current().saved.doc.value)
  const fight = computed(() => doc.value.state)
  /** The latest action. The house rules are the campaign's to change, so they do not count as one. */
  const lastAction = computed(() => {
    const { past } = doc.value
    const end = past.findLastIndex((step) => !changesRules(step)) + 1
    const steps = stepsToUndo(past.slice(0, end))
    return { steps, toUndo: steps.length > 0 ? steps.length + past.length - end : 0 }
  })
  const toReopen = computed(() => stepsToReopen(doc.value.past))

  /** Set anew when this page ends or reopens a fight, and never when it only follows another. */
  const endedOrReopened = shallowRef<{ id: string }>()

  function commit(edit: Edit, result?: Fight) {
    const { ended } = fight.value
    current().saved.commit(edit, result)
    if (fight.value.ended !== ended) endedOrReopened.value = { id: doc.value.id }
  }

  function run(command: Command) {
    const { fight: result, step, next } = perform(tracker.value.engine, fight.value, command)
    if (step.patches.length + step.lines.length > 0) commit({ kind: 'do', step }, result)
    if (next) run(next)
  }

  let campaignRules: { fight: string; rules: Fight['rules'] } | undefined

  /** Brings the fight in line with its campaign. The step is minor, so that redo outlives it. */
  function adoptRules() {
    if (campaignRules?.fight !== doc.value.id || fight.value.ended !== null) return
    const { engine } = tracker.value
    const command = engine.adoptRules(fight.value, campaignRules.rules)
    if (!command) return
    const { fight: result, step } = perform(engine, fight.value, command)
    commit({ kind: 'do', step: { ...step, minor: true } }, result)
  }

  function takeBack(count: number) {
    if (count === 0) return
    commit({ kind: 'undo', count })
    adoptRules()
  }

  return {
    show,
    tracker,
    doc,
    fight,
    endedOrReopened,
    run,
    /** From now on the fight is played by these house rules, wherever undo and redo take it. */
    playBy(rules: Fight['rules']) {
      campaignRules = { fight: doc.value.id, rules }
      adoptRules()
    },
    /** A page that cannot be read says why in its place, and hides none of the others. */
    logPage: (page: number) =>
      current()
        .saved.logPage(page)
        .catch(({ message }: Error): LogLine[] => [{ kind: 'warning', text: message }]),
    undoLabel: computed(() => actionLabel(lastAction.value.steps)),
    redoLabel: computed(() => actionLabel(doc.value.future.at(-1) ?? [])),
    /** The fight as it would be with the last attack open again. */
    reopened: computed(() =>
      toReopen.value.length > 0 ? undone(fight.value, toReopen.value) : undefined,
    ),
    undo: () => takeBack(lastAction.value.toUndo),
    reopen: () => takeBack(toReopen.value.length),
    redo() {
      if (doc.value.future.length === 0) return
      commit({ kind: 'redo' })
      adoptRules()
    },
  }
})
