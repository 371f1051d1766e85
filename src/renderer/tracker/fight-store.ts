import type { Command } from '@core/definition/commands'
import { perform } from '@core/fight/engine'
import type { Fight } from '@core/fight/schema'
import type { Tracker } from '@core/definition/tracker'
import { undone } from '@core/history/patches'
import type { Edit, LogLine } from '@core/history/schema'
import { actionLabel, stepsToReopen, stepsToUndo } from '@core/history/undo'
import { systemById } from '@core/systems/registry'
import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import { openDocument, type SavedDocument } from '../api/saved-document'

/** The fight on the screen. Every change to it is one saved step that can be undone. */
export const useFight = defineStore('fight', () => {
  const opened = shallowRef<{ saved: SavedDocument<Fight>; tracker: Tracker }>()

  async function open(id: string) {
    const saved = await openDocument<Fight>('fights', id)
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
  const toUndo = computed(() => stepsToUndo(doc.value.past))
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

  function takeBack(count: number) {
    if (count > 0) commit({ kind: 'undo', count })
  }

  return {
    open,
    tracker,
    doc,
    fight,
    endedOrReopened,
    run,
    /** A page that cannot be read says why in its place, and hides none of the others. */
    logPage: (page: number) =>
      current()
        .saved.logPage(page)
        .catch(({ message }: Error): LogLine[] => [{ kind: 'warning', text: message }]),
    undoLabel: computed(() => actionLabel(toUndo.value)),
    redoLabel: computed(() => actionLabel(doc.value.future.at(-1) ?? [])),
    /** What the rules held against the latest action. */
    warnings: computed(() =>
      toUndo.value.flatMap(({ lines }) =>
        lines.filter(({ kind }) => kind === 'warning').map(({ text }) => text),
      ),
    ),
    /** The fight as it would be with the last attack open again. */
    reopened: computed(() =>
      toReopen.value.length > 0 ? undone(fight.value, toReopen.value) : undefined,
    ),
    undo: () => takeBack(toUndo.value.length),
    reopen: () => takeBack(toReopen.value.length),
    redo() {
      if (doc.value.future.length > 0) commit({ kind: 'redo' })
    },
  }
})
