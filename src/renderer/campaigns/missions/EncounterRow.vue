<script setup lang="ts">
import { copyOfEncounter, lineupText, moveBy } from '@core/campaign/prep'
import type { Encounter, Mission } from '@core/campaign/schema'
import { findEncounter } from '@core/campaign/uses'
import { quoted } from '@core/words'
import { Check, Play } from '@lucide/vue'
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import UiButton from '../../ui/UiButton.vue'
import UiMenu from '../../ui/UiMenu.vue'
import { startEncounter } from '../manage'
import { useOnce } from '../once'
import ListRow from '../parts/ListRow.vue'
import { useCampaign } from '../store'

const { mission, encounter, index } = defineProps<{
  mission: Mission
  encounter: Encounter
  index: number
  played: boolean
}>()
const store = useCampaign()
const router = useRouter()
const { once } = useOnce()

const start = () => once(async () => router.push(await startEncounter(store.current, encounter)))

function item(label: string, step: string, change: (own: Encounter[], all: Mission[]) => void) {
  const run = () =>
    store.edit(`${step} ${quoted(encounter.name)}`, (draft) => {
      const own = findEncounter(draft, encounter.id)?.mission.encounters
      if (own) change(own, draft.missions)
    })
  return { label, run }
}

const copy = () => copyOfEncounter(encounter, () => crypto.randomUUID())

const items = computed(() => [
  ...(index > 0 ? [item('Move up', 'Move', (own) => moveBy(own, index, -1))] : []),
  ...(index < mission.encounters.length - 1
    ? [item('Move down', 'Move', (own) => moveBy(own, index, 1))]
    : []),
  item('Duplicate', 'Duplicate', (own) => own.splice(index + 1, 0, copy())),
  ...store.campaign.missions
    .filter(({ id, completed }) => id !== mission.id && !completed)
    .map(({ id, name }) =>
      item(`Move to ${quoted(name)}`, 'Move', (own, all) =>
        all.find((other) => other.id === id)?.encounters.push(...own.splice(index, 1)),
      ),
    ),
  { ...item('Delete', 'Delete', (own) => own.splice(index, 1)), danger: true },
])
</script>

<template>
  <ListRow
    :title="encounter.name"
    :to="`/campaign/${store.id}/encounter/${encounter.id}`"
    :detail="lineupText(store.campaign, encounter) || 'No one is in it yet'"
  >
    <template #lead>
      <Check
        v-if="played"
        class="mark no-shrink text-good"
        :size="16"
        role="img"
        aria-label="Played"
        aria-hidden="false"
      />
      <span v-else class="mark no-shrink muted">{{ index + 1 }}</span>
    </template>
    <UiButton size="small" :icon="Play" @click="start">
      {{ played ? 'Run again' : 'Start' }} <span class="visually-hidden">{{ encounter.name }}</span>
    </UiButton>
    <UiMenu :label="`More for ${encounter.name}`" :items="items" />
  </ListRow>
</template>

<style scoped>
.mark {
  min-width: 1.25rem;
  text-align: center;
}
</style>
