import { computed, onBeforeMount, onScopeDispose, shallowRef } from 'vue'
import { listCampaigns, listFights, type FightSummary } from '../api/client'
import { onDocumentsChanged } from '../api/events'
import { useCampaign } from './store'

/** The open campaign's fights, newest first. They follow what is saved in any tab. */
export function useFights() {
  const store = useCampaign()
  const fights = shallowRef<FightSummary[]>([])
  const incomplete = shallowRef(false)
  let requests = 0

  async function reload() {
    const request = ++requests
    const [campaigns, all] = await Promise.all([listCampaigns(), listFights()])
    // Answers can overtake each other.
    if (request !== requests) return
    fights.value = all.filter(({ campaign }) => campaign === store.id)
    incomplete.value = campaigns.some(({ id, incomplete }) => id === store.id && incomplete)
  }
  onBeforeMount(reload)
  // The GM did not ask for this, so a failure only leaves the list as it was.
  onScopeDispose(onDocumentsChanged(() => reload().catch(() => undefined)))

  return {
    fights,
    reload,
    /** Some recaps have not arrived from a sync service, so it is not known which fights count. */
    incomplete,
    paused: computed(() => fights.value.filter(({ ended }) => ended === null)),
    /** Ended, but with results that an undo or a restore has taken out of the campaign. */
    unfiled: computed(() => {
      if (incomplete.value) return []
      const filed = new Set(store.campaign.recaps.map(({ id }) => id))
      return fights.value.filter(({ id, ended }) => ended !== null && !filed.has(id))
    }),
  }
}
