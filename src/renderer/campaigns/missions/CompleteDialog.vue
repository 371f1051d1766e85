<script setup lang="ts">
import { awarded, completeMission } from '@core/campaign/carry'
import type { Mission } from '@core/campaign/schema'
import { quoted } from '@core/words'
import { computed, ref } from 'vue'
import { readNumberEntry } from '../../ui/number-entry'
import UiField from '../../ui/UiField.vue'
import UiNumber from '../../ui/UiNumber.vue'
import MarkdownText from '../notes/MarkdownText.vue'
import ConfirmDialog from '../parts/ConfirmDialog.vue'
import { useCampaign } from '../store'

const { mission } = defineProps<{ mission: Mission }>()
const emit = defineEmits<{ close: [] }>()
const store = useCampaign()

const points = ref<number | undefined>(
  store.campaign.missions.findLast(({ completed }) => completed)?.award ?? 0,
)
const raise = ref(true)
const award = computed(() => ({ points: points.value ?? 0, raise: raise.value }))

const gains = computed(() =>
  store.campaign.party.flatMap((member) => {
    const text = awarded(store.catalog, store.campaign, member, award.value)?.text
    return text ? [`${member.sheet.name} ${text}.`] : []
  }),
)

/** The preview follows each key. Dice wait until the field is left, and are rolled then. */
function preview({ target }: Event) {
  const read = readNumberEntry((target as HTMLInputElement).value)
  if (read.kind === 'number' && read.value >= 0) points.value = read.value
}

function complete({ target }: Event) {
  if ((target as HTMLElement).querySelector('[aria-invalid=true]')) return
  store.edit(`Complete ${quoted(mission.name)}`, (draft) =>
    completeMission(store.catalog, draft, mission.id, award.value),
  )
  emit('close')
}
</script>

<template>
  <ConfirmDialog
    :title="`Complete ${quoted(mission.name)}`"
    action="Complete the mission"
    @confirm="complete"
    @close="emit('close')"
  >
    <UiField :label="`${store.catalog.words.award} for each character`">
      <UiNumber v-model="points" @input="preview" />
    </UiField>
    <UiField
      label="Raise levels at once"
      hint="Otherwise a level rises when its points have been spent."
      inline
    >
      <input v-model="raise" type="checkbox" />
    </UiField>
    <ul class="bullets">
      <li v-for="(gain, index) in gains" :key="index">{{ gain }}</li>
      <li>The living get all their {{ store.catalog.words.refresh }} back.</li>
    </ul>
    <MarkdownText v-if="mission.notes" class="muted" :text="mission.notes" />
  </ConfirmDialog>
</template>
