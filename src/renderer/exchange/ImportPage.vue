<script setup lang="ts">
import type { Campaign } from '@core/campaign/schema'
import { isStored } from '@core/import/plan'
import { DEFAULT_SYSTEM } from '@core/systems/registry'
import { counted, quoted } from '@core/words'
import { computedAsync } from '@vueuse/core'
import { computed, shallowRef, useTemplateRef } from 'vue'
import { useRouter } from 'vue-router'
import { listCampaigns } from '../api/client'
import { useOnce } from '../campaigns/once'
import { useCampaign } from '../campaigns/store'
import { keyHint } from '../ui/key-hint'
import { runKey } from '../ui/keys'
import UiButton from '../ui/UiButton.vue'
import UiEmpty from '../ui/UiEmpty.vue'
import UiMenu from '../ui/UiMenu.vue'
import { arriving } from './host'
import ImportPreview from './ImportPreview.vue'
import ImportSource from './ImportSource.vue'
import { useSource } from './source'
import { importCampaign } from './transfer'
import UnsavedPreview from './UnsavedPreview.vue'
import { usePlan } from './use-plan'

/** `alone` is for when no campaign is open. */
const { alone } = defineProps<{ alone?: boolean }>()

const store = useCampaign()
const router = useRouter()
const box = useTemplateRef('box')
const { busy, once } = useOnce()
/** The campaign as it was, from an import until the next screen shows, so that nothing is planned anew. */
const before = shallowRef<Campaign>()
const into = alone ? undefined : () => before.value ?? store.campaign
const { text, file, asList, read, unsaved, refusal, stale: unread, open, clear } = useSource(into)
const { choices, planned, behind, choose } = usePlan(read, into)
const stale = computed(() => unread.value || behind.value)
const example = computedAsync(
  async () => (await (alone ? DEFAULT_SYSTEM : store.system).reader()).example,
  '',
)
const campaigns = computedAsync(async () => (alone ? listCampaigns() : []), [])

const plan = computed(() => planned.value?.plan)
const parcel = computed(() => planned.value?.source.reading.parcel)
const stored = computed(() => plan.value?.entries.filter(isStored) ?? [])
const missions = computed(() => plan.value?.missions.filter(isStored).length ?? 0)
const amount = computed(() => {
  const parts = [
    stored.value.length > 0 && counted(stored.value.length, 'entry', 'entries'),
    missions.value > 0 && counted(missions.value, 'mission'),
  ]
  return parts.filter(Boolean).join(' and ')
})

async function importHere() {
  if (!plan.value || stale.value || !amount.value) return
  const shelf = missions.value > 0 ? 'missions' : stored.value[0]?.found.shelf
  before.value = store.campaign
  store.replace(`Import ${amount.value}`, plan.value.changes)
  await router.push(`/campaign/${store.id}/${shelf}`).finally(() => (before.value = undefined))
}

async function importAsNew() {
  if (!read.value || stale.value) return
  const name = file.value?.name.replace(/\.\w+$/, '') || 'Imported campaign'
  const made = { ...read.value.destination.campaign, ...plan.value?.changes, name }
  const { campaign = made, fights = [] } = parcel.value ?? {}
  const id = await importCampaign(campaign, fights)
  await router.push(`/campaign/${id}`)
}

const targets = computed(() =>
  campaigns.value
    .filter(({ archived }) => !archived)
    .map(({ id, name }) => ({
      label: name,
      async run() {
        const moved = new File([text.value], file.value?.name ?? 'Pasted text')
        await router.push(`/campaign/${id}/import`)
        arriving.value = moved
      },
    })),
)
</script>

<template>
  <div
    class="import filled gap-4"
    @keydown="runKey($event, { 'Ctrl+Enter': !alone && (() => once(importHere)) })"
  >
    <ImportSource
      ref="box"
      v-model="text"
      v-model:as-list="asList"
      :file="file?.name"
      :example="example"
      @open="open"
      @clear="clear"
      @input="refusal = ''"
    />
    <section class="flex-column" aria-label="Preview" :aria-busy="stale">
      <div v-if="refusal" class="refusal stack break-anywhere" role="alert">
        <h2 class="text-danger">This cannot be imported</h2>
        <p>{{ refusal }}</p>
      </div>
      <UnsavedPreview v-else-if="unsaved" v-bind="unsaved" />
      <template v-else-if="planned">
        <p v-if="parcel && parcel.holds !== 'entries'">
          {{ parcel.holds === 'campaign' ? 'The campaign' : 'An encounter from' }}
          <b>{{ quoted(parcel.campaign.name) }}</b>
          {{ parcel.fights.length > 0 ? `with ${counted(parcel.fights.length, 'fight')}` : '' }}
        </p>
        <ImportPreview
          v-model:on-clash="choices.onClash"
          v-model:to-party="choices.toParty"
          :plan="planned.plan"
          :into="planned.source.destination"
          :fixed="alone && parcel !== undefined"
          @choose="choose"
          @show-line="box?.showLine($event)"
        />
        <footer class="flex-row wrap no-shrink">
          <span class="hint">Nothing is stored until you import it.</span>
          <UiMenu v-if="targets.length > 0" label="Import into a campaign" :items="targets">
            <UiButton>Import into a campaign…</UiButton>
          </UiMenu>
          <UiButton
            v-if="alone || (parcel && parcel.holds !== 'entries')"
            :variant="alone ? 'primary' : undefined"
            :disabled="stale || busy || !(amount || parcel)"
            @click="once(importAsNew)"
          >
            Import as a new campaign
          </UiButton>
          <UiButton
            v-if="!alone"
            variant="primary"
            :data-tip="keyHint('Ctrl+Enter')"
            :disabled="stale || busy || !amount"
            @click="once(importHere)"
          >
            {{ amount ? `Import ${amount}` : 'Nothing to import' }}
          </UiButton>
        </footer>
      </template>
      <p v-else-if="stale && text" class="muted" role="status">Reading…</p>
      <UiEmpty v-else title="Paste, choose a file, or drop one here">
        Stat blocks, weapons, CSV rosters, roll tables from a book, Foundry VTT or COMP/CON, and
        Rangefinder’s own exports. You see what was read before anything is stored.
      </UiEmpty>
    </section>
  </div>
</template>

<style scoped>
.import {
  grid-template-columns: minmax(16rem, 2fr) minmax(0, 3fr);
  padding: var(--space-4);
}

.refusal {
  padding: var(--space-4);
  border-radius: var(--radius);
  background: var(--danger-soft);
}

footer {
  justify-content: flex-end;
}

footer > span {
  flex: 1;
}

@container app (width < 44rem) {
  .import {
    grid-template: 20rem 28rem / minmax(0, 1fr);
    overflow: auto;
  }
}
</style>
