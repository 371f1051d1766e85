<script setup lang="ts">
import { standing, withGauge } from '@core/campaign/wear'
import { quoted } from '@core/words'
import { computed } from 'vue'
import UiButton from '../../ui/UiButton.vue'
import UiDialog from '../../ui/UiDialog.vue'
import UiField from '../../ui/UiField.vue'
import UiNumber from '../../ui/UiNumber.vue'
import { useCampaign } from '../store'

/** Sets by hand what a party member has left. */
const { id } = defineProps<{ id: string }>()
const emit = defineEmits<{ close: [] }>()
const store = useCampaign()

const member = computed(() => store.campaign.party.find((candidate) => candidate.id === id))
const name = computed(() => member.value?.sheet.name ?? '')
const gauges = computed(() =>
  member.value ? standing(store.catalog, store.campaign, member.value).gauges : [],
)

function change(label: string, fields: object) {
  store.edit(label, ({ party }) => Object.assign(party.find((one) => one.id === id) ?? {}, fields))
}

function set(gauge: number, label: string, value: number | undefined) {
  if (!member.value || value === undefined) return
  change(
    `Set ${label} of ${quoted(name.value)}`,
    withGauge(store.catalog, store.campaign, member.value, gauge, value),
  )
}
</script>

<template>
  <UiDialog :title="name" width="30rem" @close="emit('close')">
    <div class="gauges tiles gap-3">
      <UiField
        v-for="({ label, value, max }, index) in gauges"
        :key="index"
        :label="label"
        :hint="`of ${max}`"
      >
        <UiNumber saves :model-value="value" @update:model-value="set(index, label, $event)" />
      </UiField>
    </div>
    <template #actions>
      <UiButton
        :disabled="!member?.condition"
        @click="change(`Restore ${quoted(name)}`, { condition: null })"
      >
        Restore everything
      </UiButton>
      <UiButton variant="primary" @click="emit('close')">Done</UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
.gauges {
  --tile: 8rem;

  align-items: end;
}
</style>
