<script setup lang="ts">
import { encounterIn } from '@core/campaign/prep'
import type { Encounter, Line } from '@core/campaign/schema'
import { sheetOfLine } from '@core/campaign/muster'
import { encounterParcel } from '@core/import/export'
import { Refusal } from '@core/refusal'
import { counted, quoted } from '@core/words'
import { Play } from '@lucide/vue'
import { useEventListener } from '@vueuse/core'
import { toRef, useTemplateRef } from 'vue'
import { RouterLink, useRouter } from 'vue-router'
import { report } from '../app/report'
import { startEncounter } from '../campaigns/manage'
import NotesPanel from '../campaigns/notes/NotesPanel.vue'
import { useOnce } from '../campaigns/once'
import TextCell from '../campaigns/parts/TextCell.vue'
import { useCampaign } from '../campaigns/store'
import { finishTyping } from '../campaigns/typing'
import ExportAndPrint from '../exchange/ExportAndPrint.vue'
import { encounterJob } from '../exchange/print/jobs'
import { saveParcel } from '../exchange/transfer'
import { keyHint } from '../ui/key-hint'
import { runKey } from '../ui/keys'
import UiButton from '../ui/UiButton.vue'
import ConditionsPanel from './ConditionsPanel.vue'
import FieldPanel from './FieldPanel.vue'
import LinesPanel from './LinesPanel.vue'
import OutlookTabs from './OutlookTabs.vue'
import PartyPlacement from './PartyPlacement.vue'
import QuickAdd from './QuickAdd.vue'
import { providePrep } from './use-prep'

const { encounter } = defineProps<{ encounter: Encounter; mission: string }>()
const store = useCampaign()
const router = useRouter()
const { once } = useOnce()
const { change, problem } = providePrep(toRef(() => encounter))
const box = useTemplateRef('box')

function rename(name: string) {
  if (name === '') throw new Refusal('An encounter needs a name.')
  change('Rename the encounter', (draft) => (draft.name = name))
}

function add(lines: Line[]) {
  const only = lines.length === 1 && lines[0] && sheetOfLine(store.campaign, lines[0])
  change(`Add ${only ? quoted(only.name) : counted(lines.length, 'line')}`, (draft) =>
    draft.lines.push(...lines),
  )
}

const saveNotes = (notes: string) =>
  change('Edit the encounter’s notes', (draft) => (draft.notes = notes))

/** Whatever is still being typed belongs in the fight. */
const start = () =>
  once(async () => {
    if (!box.value?.add()) throw new Refusal('Mend or clear what is in the box before you start.')
    finishTyping()
    await router.push(
      await startEncounter(store.current, encounterIn(store.campaign, encounter.id)),
    )
  })

/** Notes that set the scene are read first. They do not move while they are being written. */
const briefed = encounter.notes !== ''

useEventListener('keydown', (event) => {
  if (!document.querySelector('[role=dialog]'))
    runKey(event, { 'Ctrl+Enter': () => start().catch(report) })
})
</script>

<template>
  <div class="prep filled">
    <div class="flex-column gap-0">
      <header class="flex-row">
        <h1 class="visually-hidden">{{ encounter.name }}</h1>
        <div class="title stack gap-0 grow">
          <RouterLink class="caption truncate" :to="`/campaign/${store.id}/missions`">{{
            mission
          }}</RouterLink>
          <TextCell :value="encounter.name" aria-label="Name of the encounter" :save="rename" />
        </div>
        <ExportAndPrint
          export-label="Export the encounter"
          print-label="Print the encounter"
          :save="() => saveParcel(encounter.name, encounterParcel(store.campaign, encounter.id))"
          :job="() => encounterJob(store.current, encounter)"
        />
        <UiButton variant="primary" :icon="Play" :data-tip="keyHint('Ctrl+Enter')" @click="start"
          >Start the fight</UiButton
        >
      </header>
      <div class="panels stack gap-3 scroll">
        <QuickAdd ref="box" :place="encounter.id" :encounter action="Add" @add="add" />
        <p v-if="problem" class="callout text-danger" role="alert">{{ problem }}</p>
        <NotesPanel v-if="briefed" :text="encounter.notes" @save="saveNotes" />
        <LinesPanel />
        <PartyPlacement />
        <FieldPanel />
        <ConditionsPanel />
        <NotesPanel v-if="!briefed" :text="encounter.notes" @save="saveNotes" />
      </div>
    </div>
    <OutlookTabs />
  </div>
</template>

<style scoped>
.prep {
  grid-template-columns: minmax(0, 1fr) clamp(20rem, 38%, 32rem);
}

header {
  padding: var(--space-2) var(--space-4) var(--space-1);
}

.title a {
  justify-self: start;
  max-width: 100%;
  min-height: 1.5rem;
  padding: var(--space-1) 0;
  text-decoration: none;
}

.title input {
  margin-left: calc(-1 * var(--space-1));
  padding: 0 var(--space-1);
  background: none;
  font: 600 var(--text-xl) var(--font-display);
  text-overflow: ellipsis;
}

.title input:not(:hover, :focus) {
  border-color: transparent;
}

.panels {
  grid-auto-rows: max-content;
  padding: var(--space-1) var(--space-4) var(--space-4);
}

@container app (width < 70rem) {
  .prep {
    grid-template-columns: minmax(0, 1fr) 21rem;
  }
}

@container app (width < 58rem) {
  .prep {
    grid-template: max-content max-content / minmax(0, 1fr);
    overflow: auto;
  }
}
</style>
