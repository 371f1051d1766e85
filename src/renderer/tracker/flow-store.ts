import { boundsText, impossibleTotal, rollText } from '@core/dice/notation'
import { typedTotal } from '@core/fight/engine'
import type { Id } from '@core/fight/schema'
import type { Ask, Flow, MenuItem, Run } from '@core/fight/view/view'
import { Refusal } from '@core/refusal'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import { readNumberEntry } from '../ui/number-entry'
import { useFight } from './fight-store'
import { useView } from './view-store'

type Question = Exclude<Flow, Run>

const NO_NUMBER = 'No roll is asked for here.'

/** Walks a flow's questions, from a key or a click to the command at its end. */
export const useFlow = defineStore('fight-flow', () => {
  const store = useFight()
  const view = useView()
  const started = shallowRef<Question>()
  const text = ref('')
  const refusal = ref('')
  /** Counts the moments at which the keyboard should go back to the field. */
  const prompts = ref(0)
  /** Dice that were typed in a field. They go with the command, whose step then rolls them. */
  let rolled: string[] = []
  /** A late menu item reopens the attack only once its command is sure, so Escape costs nothing. */
  let reopenFirst = false

  function cancel() {
    started.value = undefined
    rolled = []
    reopenFirst = false
    text.value = ''
    refusal.value = ''
    prompts.value++
  }
  watch(() => store.fight, cancel, { flush: 'sync' })

  /** A sign at the start of the field makes it raw damage or healing for the selected row. */
  const question = computed<Question>(() => {
    const asked = started.value ?? view.card.ask
    const raw = /^\s*[-+−]/.test(text.value) && !(asked.kind === 'ask' && asked.signed)
    if (raw && asked.kind === 'ask' && asked.modifier) return asked.modifier
    return raw && view.selected !== undefined
      ? store.tracker.adjust(store.fight, view.selected)
      : asked
  })

  function finish({ command }: Run) {
    const given = { ...command, rolled }
    if (reopenFirst) store.reopen()
    store.run(given)
    cancel()
  }

  function proceed(next: () => Flow) {
    try {
      const flow = next()
      if (flow.kind === 'run') return finish(flow)
      started.value = flow
      text.value = ''
      refusal.value = ''
      prompts.value++
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      if (started.value?.kind !== 'form') cancel()
      refusal.value = error.message
    }
  }

  function start(flow: () => Flow, reopens = false) {
    if (store.fight.ended !== null) return
    cancel()
    reopenFirst = reopens
    proceed(flow)
  }

  /** Starts to overwrite something of `owner`'s, under a question that says whose it is. */
  function overwrite(owner: string, edit: () => Flow) {
    start(() => {
      const flow = edit()
      if (flow.kind === 'run' || flow.prompt.includes(owner)) return flow
      return { ...flow, prompt: `${owner} · ${flow.prompt}` }
    })
  }

  const take = (menuItem: MenuItem & { reopens?: boolean }) =>
    start(() => menuItem.flow(), menuItem.reopens)

  /** A badge or a click on a row: it answers a pick, or else selects the row and aims at it. */
  function pickRow(unit: Id, among: readonly Id[] = [unit]) {
    const asked = question.value
    if (asked.kind === 'pick') {
      const candidate = asked.candidates.includes(unit)
        ? unit
        : among.find((id) => asked.candidates.includes(id))
      if (candidate !== undefined || asked.anyone) proceed(() => asked.next(candidate ?? unit))
      return
    }
    cancel()
    const command = store.tracker.target(store.fight, unit)
    if (command !== undefined) start(() => ({ kind: 'run', command }))
    view.chosen = unit
  }

  const entry = computed(() =>
    readNumberEntry(text.value, question.value.kind === 'ask' ? question.value.faces : undefined),
  )

  /**
   * The index of the option whose number is in the field. It is not taken until the number is over,
   * or the 7 of a 17 would go to the next question.
   */
  const picked = computed(() => {
    const asked = question.value
    const index = /^\s*\d+\s*$/.test(text.value) ? Number(text.value) - 1 : -1
    return asked.kind === 'choose' && asked.options[index] ? index : undefined
  })

  /** What the field would come to, or why it cannot be used. */
  const preview = computed<{ text: string; tone: 'plain' | 'warning' | 'error' } | undefined>(
    () => {
      const asked = question.value
      const read = entry.value
      if (refusal.value) return { text: refusal.value, tone: 'error' }
      if (read.kind === 'empty' || /^\s*[-+−]\s*$/.test(text.value)) return undefined
      if (picked.value !== undefined) return undefined
      if (asked.kind !== 'ask') return { text: NO_NUMBER, tone: 'error' }
      if (read.kind === 'error') return { text: read.message, tone: 'error' }
      if (read.kind === 'faces')
        return { text: asked.faces?.preview(read.faces) ?? '', tone: 'plain' }
      if (read.kind === 'dice') {
        const ends = [read.min, read.max]
          .filter(Number.isFinite)
          .map((value) => asked.preview?.(value))
          .filter(Boolean)
        return {
          text: `Rolls ${boundsText(read)}${ends.length > 0 ? `: ${ends.join(' … ')}` : ''}`,
          tone: 'plain',
        }
      }
      const warning = asked.roll && impossibleTotal(asked.roll, read.value)
      return warning
        ? { text: warning, tone: 'warning' }
        : { text: asked.preview?.(read.value) ?? '', tone: 'plain' }
    },
  )

  function answer(asked: Ask) {
    const read = entry.value
    if (read.kind === 'error' || (read.kind === 'empty' && !asked.onEmpty)) return
    const { faces } = asked
    if (read.kind === 'faces' && faces) return proceed(() => faces.next(read.faces))
    if (read.kind !== 'dice')
      return proceed(() => asked.next(read.kind === 'number' ? read.value : undefined))
    rolled.push(rollText(read.roll))
    proceed(() => asked.next(typedTotal((reopenFirst && store.reopened) || store.fight, rolled)))
  }

  function chooseOption(index: number) {
    const option = question.value.kind === 'choose' ? question.value.options[index] : undefined
    if (option) proceed(() => option.next())
  }

  /** A number that answers nothing is dropped whole, so that it does not block the next key. */
  function dropNumber() {
    refusal.value = `${NO_NUMBER} ${text.value.trim()} was not used.`
    text.value = ''
  }

  /** Enter: the number in the field, or else the first of what is on offer. */
  function submit() {
    const asked = question.value
    if (asked.kind === 'ask') answer(asked)
    else if (picked.value !== undefined) chooseOption(picked.value)
    else if (entry.value.kind !== 'empty') dropNumber()
    else if (asked.kind === 'choose') chooseOption(0)
    else if (asked.kind === 'pick' && asked.candidates[0] !== undefined)
      pickRow(asked.candidates[0])
  }

  return {
    started,
    question,
    text,
    picked,
    preview,
    refusal,
    prompts,
    start,
    proceed,
    overwrite,
    take,
    pickRow,
    chooseOption,
    submit,
    cancel,
  }
})
