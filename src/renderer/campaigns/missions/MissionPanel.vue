<script setup lang="ts">
import { newEncounter } from '@core/campaign/create'
import { moveBy, nextEncounterName, playedEncounters } from '@core/campaign/prep'
import type { Mission } from '@core/campaign/schema'
import { quoted } from '@core/words'
import { Flag, Plus } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useRouter } from 'vue-router'
import { usePages } from '../../ui/pages'
import UiButton from '../../ui/UiButton.vue'
import UiDialog from '../../ui/UiDialog.vue'
import UiMenu from '../../ui/UiMenu.vue'
import UiPager from '../../ui/UiPager.vue'
import UiPanel from '../../ui/UiPanel.vue'
import MarkdownText from '../notes/MarkdownText.vue'
import NotesInput from '../notes/NotesInput.vue'
import NameDialog from '../parts/NameDialog.vue'
import { useCampaign } from '../store'
import CompleteDialog from './CompleteDialog.vue'
import EncounterRow from './EncounterRow.vue'

const { mission } = defineProps<{ mission: Mission }>()
const store = useCampaign()
const router = useRouter()
const dialog = ref<'rename' | 'notes' | 'complete'>()
const index = computed(() => store.campaign.missions.findIndex(({ id }) => id === mission.id))
const played = computed(() => playedEncounters(store.campaign))

// A long mission opens at its next fight.
const next = mission.encounters.findIndex(({ id }) => !played.value.has(id))
const { pages, shown } = usePages(
  () => mission.encounters,
  10,
  next < 0 ? mission.encounters.length : next,
)

function change(step: string, recipe: (missions: Mission[]) => void) {
  store.edit(`${step} ${quoted(mission.name)}`, ({ missions }) => recipe(missions))
}

const set = (step: string, fields: Partial<Mission>) =>
  change(step, (missions) => Object.assign(missions[index.value] ?? {}, fields))

function rename(name: string) {
  set('Rename', { name })
  dialog.value = undefined
}

async function addEncounter() {
  const encounter = newEncounter(crypto.randomUUID(), nextEncounterName(store.campaign))
  change('Add an encounter to', (missions) => missions[index.value]?.encounters.push(encounter))
  await router.push(`/campaign/${store.id}/encounter/${encounter.id}`)
}

const mover = (label: string, by: number) =>
  store.campaign.missions[index.value + by]
    ? [{ label, run: () => change('Move', (missions) => moveBy(missions, index.value, by)) }]
    : []

const items = computed(() => [
  { label: 'Rename', run: () => (dialog.value = 'rename') },
  { label: 'Edit notes', run: () => (dialog.value = 'notes') },
  ...mover('Move up', -1),
  ...mover('Move down', 1),
  ...(mission.completed
    ? [{ label: 'Reopen, keeping its awards', run: () => set('Reopen', { completed: false }) }]
    : []),
  {
    label: 'Delete, with its encounters',
    danger: true,
    run: () => change('Delete', (missions) => missions.splice(index.value, 1)),
  },
])
</script>

<template>
  <UiPanel :title="mission.name">
    <template #actions>
      <UiButton size="small" :icon="Plus" @click="addEncounter">New encounter</UiButton>
      <small v-if="mission.completed" class="text-good">
        Completed · {{ store.catalog.words.award }}: {{ mission.award }}
      </small>
      <UiButton v-else size="small" :icon="Flag" @click="dialog = 'complete'">Complete…</UiButton>
      <UiMenu :label="`More for ${mission.name}`" :items="items" />
    </template>
    <MarkdownText v-if="mission.notes" class="muted" :text="mission.notes" />
    <p v-if="mission.encounters.length === 0" class="muted">
      Add an encounter to prepare this mission’s first fight.
    </p>
    <ul v-else>
      <EncounterRow
        v-for="(encounter, position) in shown"
        :key="encounter.id"
        :mission="mission"
        :encounter="encounter"
        :index="pages.start + position"
        :played="played.has(encounter.id)"
      />
    </ul>
    <UiPager class="pager" :pages of="encounters" />
    <NameDialog
      v-if="dialog === 'rename'"
      title="Rename the mission"
      action="Rename"
      :name="mission.name"
      @named="rename"
      @close="dialog = undefined"
    />
    <CompleteDialog v-if="dialog === 'complete'" :mission="mission" @close="dialog = undefined" />
    <UiDialog
      v-if="dialog === 'notes'"
      :title="`Notes on ${quoted(mission.name)}`"
      @close="dialog = undefined"
    >
      <NotesInput
        :text="mission.notes"
        rows="12"
        aria-label="Notes, in Markdown"
        @save="set('Edit the notes on', { notes: $event })"
      />
      <template #actions
        ><UiButton variant="primary" @click="dialog = undefined">Done</UiButton></template
      >
    </UiDialog>
  </UiPanel>
</template>

<style scoped>
.pager {
  margin-top: var(--space-2);
}

textarea {
  width: 100%;
}
</style>
