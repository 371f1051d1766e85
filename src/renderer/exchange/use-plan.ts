import type { Campaign } from '@core/campaign/schema'
import { planning } from '@core/import/merge'
import { USUAL_CHOICES, type Choice, type Plan } from '@core/import/plan'
import { computed, shallowReactive, shallowRef, watch, type Ref } from 'vue'
import { beginWait } from '../api/busy'
import { inSlices } from '../ui/in-slices'
import { latestRun } from '../ui/latest-run'
import type { Source } from './source'

/** What importing would do, by the GM's choices. A large import's plan follows a moment behind. */
export function usePlan(read: Ref<Source | undefined>, into?: () => Campaign) {
  const choices = shallowReactive({ ...USUAL_CHOICES })
  watch(read, () => Object.assign(choices, USUAL_CHOICES), { flush: 'sync' })

  const wanted = computed(() => {
    if (!read.value) return undefined
    const { reading, destination } = read.value
    const campaign = into?.() ?? destination.campaign
    return { reading, destination: { ...destination, campaign }, choices: { ...choices } }
  })
  const planned = shallowRef<{ source: Source; plan: Plan }>()

  watch(wanted, async (source) => {
    if (!source) return (planned.value = undefined)
    const isLatest = latestRun()
    const end = beginWait()
    // 100,000 random ids would take as long as the rest of the plan.
    const prefix = crypto.randomUUID()
    let ids = 0
    const steps = planning(
      source.reading,
      source.destination,
      source.choices,
      () => `${prefix}-${++ids}`,
    )
    const plan = await inSlices(steps, isLatest).finally(end)
    if (plan && isLatest()) planned.value = { source, plan }
  })

  return {
    choices,
    planned,
    /** The plan on show is of other text or choices, and must not be imported. */
    behind: computed(() => planned.value?.source !== wanted.value),
    choose(id: string, choice: Choice) {
      choices.each = new Map(choices.each).set(id, { ...choices.each.get(id), ...choice })
    },
  }
}
