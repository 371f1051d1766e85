import { onBeforeMount, onScopeDispose, shallowRef } from 'vue'
import { onDocumentsChanged } from '../api/events'

/** What `list` reads from storage. It is read again whenever anything is saved, in any tab. */
export function useStored<T>(list: () => Promise<T>) {
  const stored = shallowRef<T>()
  let requests = 0

  async function reload() {
    const request = ++requests
    const answer = await list()
    // Answers can overtake each other.
    if (request === requests) stored.value = answer
  }
  onBeforeMount(reload)
  // The GM did not ask for this, so a failure only leaves the list as it was.
  onScopeDispose(onDocumentsChanged(() => reload().catch(() => undefined)))

  return { stored, reload }
}
