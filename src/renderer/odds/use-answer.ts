import type { Reply } from '@core/refusal'
import { wrap, type Remote } from 'comlink'
import { computed, onScopeDispose, shallowRef, watch } from 'vue'
import { afterFrame } from '../ui/after-frame'
import type { Questions } from './questions'

const NO_WORKER = {
  refusal: 'The odds could not be loaded. They are tried again at the next change.',
}

let started: { remote: Remote<Questions>; failed: Promise<Reply<never>> } | undefined

/** A worker whose script did not load never answers, so it is given up and the next one is new. */
function oddsWorker() {
  if (started) return started
  const worker = new Worker(new URL('./worker.ts', import.meta.url))
  const failed = new Promise<Reply<never>>((resolve) =>
    worker.addEventListener('error', () => {
      started = undefined
      worker.terminate()
      resolve(NO_WORKER)
    }),
  )
  return (started = { remote: wrap(worker), failed })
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
        const { remote, failed } = oddsWorker()
        // The edit that asked is drawn in one frame and its answer in the next. Both would overrun one.
        const [answer] = await Promise.all([
          Promise.race([ask(remote, asked), failed]),
          afterFrame(),
        ])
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
