<script setup lang="ts">
import { findPortrait } from '@core/campaign/portraits'
import { ImagePlus } from '@lucide/vue'
import { computed } from 'vue'
import { useCampaign } from '../campaigns/store'
import UiMenu from '../ui/UiMenu.vue'
import UiPortrait from '../ui/UiPortrait.vue'
import { portraitActions } from './actions'

const { name } = defineProps<{ name: string }>()
const store = useCampaign()
const shown = computed(() => findPortrait(store.campaign.portraits, name))
</script>

<template>
  <UiMenu label="Portrait" :items="portraitActions(store.id, name, shown)">
    <button
      type="button"
      class="choose centred muted no-shrink"
      aria-label="Portrait"
      data-tip="Portrait"
    >
      <UiPortrait v-if="shown" :image="shown.image" />
      <ImagePlus v-else aria-hidden="true" />
    </button>
  </UiMenu>
</template>

<style scoped>
.choose {
  --portrait: 2.5rem;

  width: var(--portrait);
  height: var(--portrait);
  margin-right: var(--space-2);
  border: 1px dashed var(--line-strong);
  border-radius: var(--radius);
}

.choose:hover {
  color: var(--accent);
}

svg {
  width: 1.125rem;
  height: 1.125rem;
}
</style>
