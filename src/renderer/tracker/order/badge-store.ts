import type { Id } from '@core/fight/schema'
import type { RowRef } from '@core/fight/view/view'
import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import { useFight } from '../fight-store'
import { useFlow } from '../flow-store'
import { useBindings } from '../keys/bindings'
import { useView } from '../view-store'
import { assignBadges, badgeKeys } from './badges'

/** Every row has a key while there are enough. In a larger fight, candidates and rows in view do. */
export const useBadges = defineStore('fight-badges', () => {
  const store = useFight()
  const view = useView()
  const flow = useFlow()
  const bindings = useBindings()
  const inView = shallowRef<readonly RowRef[]>([])
  const keys = computed(() => badgeKeys(Object.keys(bindings.commands).map(bindings.boundKey)))

  function wearers(): RowRef[] {
    const first = ({ units }: RowRef) => units[0] ?? 0
    const pickable = (rows: readonly RowRef[]) => rows.filter(({ units }) => units.length > 0)
    const all = pickable(view.rows)
    if (all.length <= keys.value.length) return all.sort((one, other) => first(one) - first(other))
    const candidates = flow.question.kind === 'pick' ? flow.question.candidates : view.card.targets
    const wanted = candidates
      .slice(0, keys.value.length / 2)
      .flatMap((unit) => view.findRow(unit) ?? [])
    return [...new Set([...wanted, ...pickable(inView.value)])].slice(0, keys.value.length)
  }

  const assigned = computed<{ fight: string; rows: RowRef[]; badges: Map<string, string> }>(
    (before) => {
      const rows = wearers()
      const named = rows.map(({ key, units }) => ({
        key,
        name: store.tracker.name(store.fight, units[0] ?? 0),
      }))
      const fight = store.doc.id
      return {
        fight,
        rows,
        badges: assignBadges(
          named,
          keys.value,
          before?.fight === fight ? before.badges : undefined,
        ),
      }
    },
  )

  const ofRow = (row: RowRef | undefined) => row && assigned.value.badges.get(row.key)
  return {
    inView,
    ofRow,
    ofUnit: (unit: Id) => ofRow(assigned.value.rows.find(({ units }) => units.includes(unit))),
    rowFor: (badge: string) => assigned.value.rows.find((row) => ofRow(row) === badge),
  }
})
