import type { Id } from '@core/fight/schema'
import type { MenuItem, RowRef } from '@core/fight/view/view'
import { undone } from '@core/history/patches'
import { stepsToUndo } from '@core/history/undo'
import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { useFight } from './fight-store'
import { fightCampaign } from './portraits'

/** What the rule system shows of the fight, and which row the GM has selected. */
export const useView = defineStore('fight-view', () => {
  const store = useFight()
  const rows = computed(() => store.tracker.rows(store.fight))
  const grid = computed(() => store.tracker.grid(store.fight))
  const armory = computed(() => fightCampaign.value?.doc.value.state.armory)
  const card = computed(() => store.tracker.card(store.fight, armory.value))

  const findRow = (unit: Id | undefined): RowRef | undefined =>
    unit === undefined ? undefined : rows.value.find(({ units }) => units.includes(unit))

  const chosen = shallowRef<Id>()
  watch([() => card.value.actor, () => store.doc.id], () => (chosen.value = undefined), {
    flush: 'sync',
  })
  const selected = computed(() =>
    [chosen.value, card.value.targets[0], card.value.actor].find((unit) => findRow(unit)),
  )

  /** Menu items for the fight as it is, and then those that reopen the last attack first. */
  const menu = computed<(MenuItem & { reopens?: boolean })[]>(() => {
    if (store.fight.ended !== null) return []
    const now = store.tracker.menu(store.fight, armory.value)
    const late =
      store.reopened && !store.tracker.engine.isWaiting(store.fight)
        ? store.tracker.menu(store.reopened).filter((menuItem) => menuItem.late)
        : []
    return [...now, ...late.map((menuItem) => ({ ...menuItem, reopens: true }))]
  })

  /** Someone is choosing what to do, and no roll is open. */
  const onTurn = computed(
    () => card.value.actor !== undefined && !store.tracker.engine.isWaiting(store.fight),
  )

  const rowMenu = computed(() =>
    selected.value === undefined || store.fight.ended !== null
      ? []
      : store.tracker.rowMenu(store.fight, selected.value, armory.value),
  )

  /** The card's own warnings, and those that the latest action drew while its actor has the card. */
  const warnings = computed(() => {
    const steps = stepsToUndo(store.doc.past)
    const drawn = steps.flatMap(({ lines }, index) => {
      const texts = lines.filter(({ kind }) => kind === 'warning').map(({ text }) => text)
      if (texts.length === 0) return []
      const before = undone(store.fight, steps.slice(index))
      return store.tracker.card(before).actor === card.value.actor ? texts : []
    })
    return [...new Set([...card.value.warnings, ...drawn])]
  })

  return { rows, findRow, grid, card, warnings, chosen, selected, menu, onTurn, rowMenu }
})
