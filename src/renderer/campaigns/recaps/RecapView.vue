<script setup lang="ts">
import { playedEncounters } from '@core/campaign/prep'
import {
  allLoot,
  carriedBy,
  membersIn,
  outcomeText,
  recapMarkdown,
  SIDE_TITLES,
} from '@core/campaign/recap'
import type { Recap } from '@core/campaign/schema'
import { findEncounter } from '@core/campaign/uses'
import { fileName } from '@core/import/export'
import { quoted } from '@core/words'
import { ArrowRight, Download, Flag } from '@lucide/vue'
import { computed, ref } from 'vue'
import { download } from '../../ui/download'
import UiButton from '../../ui/UiButton.vue'
import UiPanel from '../../ui/UiPanel.vue'
import ScreenPage from '../layout/ScreenPage.vue'
import CompleteDialog from '../missions/CompleteDialog.vue'
import NotesPanel from '../notes/NotesPanel.vue'
import { useCampaign } from '../store'
import { when } from '../when'
import OwedPickUps from './OwedPickUps.vue'
import RecapTable from './RecapTable.vue'

const { recap } = defineProps<{ recap: Recap; hasFight: boolean }>()
const store = useCampaign()
const completing = ref(false)

const carried = computed(() => carriedBy(store.catalog, store.campaign, recap))
const loot = computed(() => allLoot(recap))
const mission = computed(() => findEncounter(store.campaign, recap.encounter)?.mission)

/** Where the GM goes from here. It is nowhere while the mission waits to be completed. */
const onward = computed((): { label: string; to: string; tip?: string } | undefined => {
  const home = `/campaign/${store.id}`
  if (mission.value && !mission.value.completed) {
    const played = playedEncounters(store.campaign)
    const next = mission.value.encounters.find(({ id }) => !played.has(id))
    return next && { label: 'Next encounter', to: `${home}/encounter/${next.id}`, tip: next.name }
  }
  if (mission.value?.award) return { label: 'Spend the award', to: `${home}/party` }
  return { label: 'On to the next fight', to: home }
})

const save = () =>
  download(
    fileName(recap.name, '.md'),
    recapMarkdown(store.catalog, store.campaign, recap),
    'text/markdown',
  )

function saveNotes(notes: string) {
  store.edit(`Edit the notes on ${quoted(recap.name)}`, ({ recaps }) =>
    Object.assign(recaps.find(({ id }) => id === recap.id) ?? {}, { notes }),
  )
}
</script>

<template>
  <ScreenPage :title="recap.name" :lead="`${outcomeText(recap)} · ${when(recap.endedAt)}`">
    <template #actions>
      <UiButton v-if="hasFight" variant="quiet" :to="`/fight/${recap.id}`">Open the fight</UiButton>
      <UiButton :icon="Download" @click="save">Export Markdown</UiButton>
      <UiButton
        v-if="onward"
        variant="primary"
        :icon="ArrowRight"
        :to="onward.to"
        :data-tip="onward.tip"
      >
        {{ onward.label }}
      </UiButton>
      <UiButton v-else variant="primary" :icon="Flag" @click="completing = true">
        Complete the mission…
      </UiButton>
    </template>
    <OwedPickUps :recap :has-fight />
    <div class="pairs tiles gap-3 break-anywhere">
      <UiPanel title="Carried over">
        <p v-for="{ member, name, text } in carried" :key="member">
          <b>{{ name }}:</b> {{ text }}
        </p>
        <p v-if="carried.length === 0" class="muted">
          {{
            membersIn(store.catalog, store.campaign, recap).length === 0
              ? 'No one from the campaign’s party was in this fight, so the party is as it was.'
              : 'The party came through as it went in.'
          }}
        </p>
      </UiPanel>
      <UiPanel title="Loot">
        <p v-for="(found, index) in loot" :key="index">{{ found }}</p>
        <p v-if="loot.length === 0" class="muted">Nothing was found.</p>
      </UiPanel>
    </div>
    <NotesPanel :text="recap.notes" @save="saveNotes" />
    <div class="pairs sides tiles gap-3 break-anywhere">
      <RecapTable v-for="(title, side) in SIDE_TITLES" :key="side" :title :recap :side />
    </div>
    <CompleteDialog v-if="completing && mission" :mission="mission" @close="completing = false" />
  </ScreenPage>
</template>

<style scoped>
.pairs {
  --tile: 24rem;
}

.sides {
  align-items: start;
}
</style>
