import { computed, onBeforeMount, shallowRef } from 'vue'
import { listFights, type FightSummary } from '../api/client'
import { useCampaign } from './store'

/** The open campaign's fights, newest first. */
export function useFights() {
  const store = useCampaign()
  const fights = shallowRef<FightSummary[]>([])
  const reload = async () => {
    fights.value = (await listFights()).filter(({ campaign }) => campaign === store.id)
  }
  onBeforeMount(reload)
  return {
    fights,
    reload,
    paused: computed(() => fights.value.filter(({ ended }) => ended === null)),
    /** Ended, but with results that an undo or a restore has taken out of the campaign. */
    unfiled: computed(() => {
      const filed = new Set(store.campaign.recaps.map(({ id }) => id))
      return fights.value.filter(({ id, ended }) => ended !== null && !filed.has(id))
    }),
  }
}
