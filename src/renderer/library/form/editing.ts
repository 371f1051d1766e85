import type { Change } from '@core/library/form'
import { refusalOf } from '@core/refusal'
import { inject, provide, ref, type InjectionKey } from 'vue'

/** Records a change as one step. `what` names the edit for the undo button. */
export type Apply = (what: string, change: Change) => void

const APPLY: InjectionKey<Apply> = Symbol('apply')

export const provideApply = (apply: Apply) => provide(APPLY, apply)

export function useApply(): Apply {
  const apply = inject(APPLY)
  if (!apply) throw new Error('A form needs a screen that records its edits')
  return apply
}

/** Makes edits for one control, and keeps a refusal to show beside it. */
export function useEdit() {
  const apply = useApply()
  const error = ref<string>()
  function edit(what: string, change: () => Change): boolean {
    error.value = refusalOf(() => apply(what, change()))
    return error.value === undefined
  }
  return { edit, error }
}
