<script setup lang="ts">
import { outcomeOf } from '@core/campaign/recap'
import { computed } from 'vue'
import { useRoute } from 'vue-router'
import UiButton from '../ui/UiButton.vue'
import UiEmpty from '../ui/UiEmpty.vue'
import ListRow from './ListRow.vue'
import RecapView from './RecapView.vue'
import RowList from './RowList.vue'
import { useCampaign } from './store'
import { useFights } from './use-fights'

const store = useCampaign()
const route = useRoute()
const { fights } = useFights()
const recaps = computed(() => store.campaign.recaps.toReversed())
const shown = computed(
  () => recaps.value.find(({ id }) => id === route.params.recap) ?? recaps.value[0],
)
</script>

<template>
  <h1 v-if="!shown" class="visually-hidden">Recaps</h1>
  <div v-if="shown" class="recaps">
    <nav aria-label="Recaps">
      <RowList>
        <ListRow
          v-for="recap in recaps"
          :key="recap.id"
          :title="recap.name"
          :to="`/campaign/${store.id}/recaps/${recap.id}`"
          :detail="outcomeOf(recap)"
        />
      </RowList>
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
  display: grid;
  grid-template: minmax(0, 1fr) / 14rem minmax(0, 1fr);
}

nav {
  padding: var(--space-3);
  overflow: hidden auto;
  border-right: 1px solid var(--line);
}

@container app (width < 42rem) {
  .recaps {
    grid-template: fit-content(30%) minmax(0, 1fr) / minmax(0, 1fr);
  }
}
</style>
