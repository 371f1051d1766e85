import type { Campaign } from '@core/campaign/schema'
import { onMounted, watch } from 'vue'
import { useRouter } from 'vue-router'
import { openDocument } from '../api/saved-document'
import { afterFrame } from '../ui/after-frame'
import { useFight } from './fight-store'
import { fightCampaign } from './portraits'

/** Keeps a fight and its campaign in step: house rules and portraits come in, and results go out. */
export function useCampaignLink() {
  const store = useFight()
  const router = useRouter()

  async function adoptHouseRules() {
    const { id, state } = store.doc
    const campaign = await openDocument<Campaign>('campaigns', state.campaign)
    if (store.doc.id !== id) return
    fightCampaign.value = campaign
    store.playBy(campaign.doc.value.state.rules)
  }

  /** Files the results of a fight that has ended, or withdraws them if the ending was undone. */
  async function settle(id: string) {
    const recap = await (await import('../campaigns/from-fight')).settleFight(id)
    if (store.doc.id === id && store.fight.ended !== null) await router.push(recap)
  }

  watch(
    () => store.doc.id,
    () => (fightCampaign.value = undefined),
    { immediate: true },
  )
  onMounted(() => afterFrame().then(adoptHouseRules))
  watch(() => store.doc.id, adoptHouseRules)
  watch(
    () => store.endedOrReopened,
    (fight) => fight && settle(fight.id),
  )
  return { carryOver: () => settle(store.doc.id) }
}
