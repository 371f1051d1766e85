import { computed } from 'vue'
import { listCampaigns, listFights } from '../api/client'
import { useCampaign } from './store'
import { useStored } from './use-stored'

/** The open campaign's fights, newest first. They follow what is saved in any tab. */
export function useFights() {
  const store = useCampaign()
  const { stored, reload } = useStored(async () => {
    const [campaigns, all] = await Promise.all([listCampaigns(), listFights()])
    return {
      fights: all.filter(({ campaign }) => campaign === store.id),
      incomplete: campaigns.some(({ id, incomplete }) => id === store.id && incomplete),
    }
  })
  const fights = computed(() => stored.value?.fights ?? [])
  const incomplete = computed(() => stored.value?.incomplete ?? false)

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
