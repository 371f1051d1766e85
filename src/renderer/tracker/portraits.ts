import { findPortrait } from '@core/campaign/portraits'
import type { Campaign } from '@core/campaign/schema'
import { computed, shallowRef } from 'vue'
import type { SavedDocument } from '../api/saved-document'

/** The campaign of the fight on the screen. The fight is drawn without waiting for it. */
export const fightCampaign = shallowRef<SavedDocument<Campaign>>()
export const portraits = computed(() => fightCampaign.value?.doc.value.state.portraits)
export const portraitFor = (name: string) => findPortrait(portraits.value, name)
