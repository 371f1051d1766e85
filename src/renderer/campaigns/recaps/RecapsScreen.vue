<script setup lang="ts">
import { unclaimed } from '@core/campaign/pick-ups'
import { outcomeText } from '@core/campaign/recap'
import { counted } from '@core/words'
import { computed, onMounted, useTemplateRef } from 'vue'
import { RouterLink, useRoute } from 'vue-router'
import UiButton from '../../ui/UiButton.vue'
import UiEmpty from '../../ui/UiEmpty.vue'
import UiVirtualList from '../../ui/UiVirtualList.vue'
import { useCampaign } from '../store'
import { useFights } from '../use-fights'
import RecapView from './RecapView.vue'

const store = useCampaign()
const route = useRoute()
const { fights } = useFights()
const recaps = computed(() => store.campaign.recaps.toReversed())
const shown = computed(
  () => recaps.value.find(({ id }) => id === route.params.recap) ?? recaps.value[0],
)

const list = useTemplateRef('list')
const follow = () => shown.value && list.value?.scrollTo(recaps.value.indexOf(shown.value))
// The list knows its height only once it has been laid out.
onMounted(() => requestAnimationFrame(follow))
</script>

<template>
  <h1 v-if="!shown" class="visually-hidden">Recaps</h1>
  <div v-if="shown" class="recaps filled">
    <nav class="filled" aria-label="Recaps">
      <UiVirtualList ref="list" v-slot="{ item }" :items="recaps" :row-height="52">
        <RouterLink
          class="list-item"
          :to="`/campaign/${store.id}/recaps/${item.id}`"
          :aria-current="item === shown ? 'page' : undefined"
        >
          <b class="truncate">{{ item.name }}</b>
          <small v-if="unclaimed(item).length > 0" class="text-accent truncate"
            >{{ counted(unclaimed(item).length, 'pick-up') }} owed</small
          >
          <small v-else class="muted truncate">{{ outcomeText(item) }}</small>
        </RouterLink>
      </UiVirtualList>
    </nav>
    <RecapView
      :key="shown.id"
      :recap="shown"
      :has-fight="fights.some(({ id }) => id === shown?.id)"
    />
  </div>
  <UiEmpty v-else title="No recaps yet">
    Each fight that you end leaves its rounds, damage, kills and loot here.
    <template #actions><UiButton :to="`/campaign/${store.id}`">Prepare a fight</UiButton></template>
  </UiEmpty>
</template>

<style scoped>
.recaps {
  grid-template-columns: 14rem minmax(0, 1fr);
}

nav {
  border-right: 1px solid var(--line);
}

nav a {
  display: grid;
  align-content: center;
  padding: 0 var(--space-3);
  outline-offset: -2px;
}

@container app (width < 42rem) {
  .recaps {
    grid-template: 10rem minmax(0, 1fr) / minmax(0, 1fr);
  }
}
</style>
