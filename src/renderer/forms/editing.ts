import { catchRefusal } from '@core/refusal'
import { inject, provide, ref, type InjectionKey } from 'vue'

/** The screen or dialog that shows a form, and takes its edits. */
export interface FormHost<Edit> {
  /** `what` names the edit for the undo button. */
  apply(what: string, edit: Edit): void
  /** Nothing is stored until the form is submitted. */
  local?: boolean
}

const HOST: InjectionKey<FormHost<unknown>> = Symbol('form host')

export const provideFormHost = <Edit>(host: FormHost<Edit>) => provide(HOST, host)

export function useFormHost(): FormHost<unknown> {
  const host = inject(HOST)
  if (!host) throw new Error('A form needs a screen that takes its edits')
  return host
}

/** Makes edits for one control, and keeps a refusal to show beside it. */
export function useEdit() {
  const { apply } = useFormHost()
  const error = ref<string>()
  function edit(what: string, make: () => unknown): boolean {
    error.value = catchRefusal(() => apply(what, make()))
    return error.value === undefined
  }
  return { edit, error }
}
