import { wrap, type Remote } from 'comlink'
import { computed, onScopeDispose, shallowRef, watch } from 'vue'
import type { Questions, Reply } from './questions'

let worker: Remote<Questions> | undefined

function oddsWorker(): Remote<Questions> {
  worker ??= wrap(new Worker(new URL('./odds.worker.ts', import.meta.url)))
  return worker
}

/**
 * Keeps the worker's answer to a question that changes. One question is out at a time, and only
 * the newest waits behind it, so fast typing builds no queue. The last answer stays until the next.
 */
export function useAnswer<Input, T>(
  input: () => Input | undefined,
  ask: (worker: Remote<Questions>, input: Input) => Promise<Reply<T>>,
) {
  const reply = shallowRef<Reply<T>>()
  const busy = shallowRef(false)
  let wanted: Input | undefined

  async function catchUp(newest: Input | undefined) {
    wanted = newest
    if (wanted === undefined) reply.value = undefined
    if (busy.value) return
    busy.value = true
    try {
      for (let asked: Input | undefined; wanted !== undefined && wanted !== asked;) {
        asked = wanted
        const answer = await ask(oddsWorker(), asked)
        if (wanted === asked) reply.value = answer
      }
    } finally {
      busy.value = false
    }
  }

  watch(input, catchUp, { immediate: true })
  onScopeDispose(() => (wanted = undefined))
  return {
    answer: computed(() => reply.value?.value),
    refusal: computed(() => reply.value?.refusal),
    busy,
  }
}
