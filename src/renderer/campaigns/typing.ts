/** What is being typed reaches the campaign before anything can take its field away. */
import { nextTick, onScopeDispose, provide } from 'vue'
import { useRouter } from 'vue-router'
import { notify } from '../api/notices'
import { beforeLeaving, refusedFields, reportStatus } from '../api/save-status'
import { report } from '../app/report'
import { DRAFT_HOST } from '../ui/draft'
import { useCampaign } from './store'

/** The fields that hold unsaved text, each with the function that saves it. */
const waiting = new Map<object, () => void>()

export function finishTyping(): void {
  for (const save of [...waiting.values()]) {
    // A field that fails must not hold up the others, or the way to the next screen.
    try {
      save()
    } catch (error) {
      report(error)
    }
  }
}

/** Looks after every field inside the component that calls it. */
export function useTyping(): void {
  const store = useCampaign()
  function forget(field: object) {
    waiting.delete(field)
    refusedFields.delete(field)
  }
  let changedHere = false
  store.$onAction(({ name, after }) => {
    if (name === 'saved') return
    after(() => {
      changedHere = true
      void nextTick(() => (changedHere = false))
    })
  })
  provide(DRAFT_HOST, {
    waiting(field, save) {
      forget(field)
      waiting.set(field, save)
      reportStatus(field, 'saving')
    },
    refused(field) {
      forget(field)
      refusedFields.add(field)
    },
    settled(field) {
      forget(field)
      reportStatus(field, 'saved')
    },
    lost: (words) => notify(`What you typed could not be saved: “${words}”`, 'warning'),
    version: () => store.campaign,
    changedHere: () => changedHere,
    stored: () => store.saved(),
  })
  onScopeDispose(useRouter().beforeResolve(finishTyping))
  onScopeDispose(beforeLeaving(finishTyping))
}
