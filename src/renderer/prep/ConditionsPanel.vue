<script setup lang="ts">
import type { FieldCondition } from '@core/definition/battlefield'
import { conditionIn, setCondition } from '@core/campaign/conditions'
import { quoted } from '@core/words'
import { computed } from 'vue'
import { useCampaign } from '../campaigns/store'
import UiField from '../ui/UiField.vue'
import UiNumber from '../ui/UiNumber.vue'
import UiPanel from '../ui/UiPanel.vue'
import { usePrep } from './use-prep'

const store = useCampaign()
const { encounter, change } = usePrep()
const conditions = computed(() => store.catalog.conditions?.(store.campaign.rules) ?? [])

const set = (condition: FieldCondition, value = 0) =>
  change(`Change ${quoted(condition.label)}`, (draft) => setCondition(draft, condition, value))
</script>

<template>
  <UiPanel v-if="conditions.length > 0" title="Conditions">
    <div class="tiles gap-3">
      <UiField
        v-for="condition in conditions"
        :key="condition.id"
        :label="condition.label"
        :hint="condition.hint"
      >
        <UiNumber
          saves
          optional
          :model-value="conditionIn(encounter, condition) || undefined"
          :min="-condition.max"
          :max="condition.max"
          placeholder="None"
          @update:model-value="set(condition, $event)"
        />
      </UiField>
    </div>
  </UiPanel>
</template>
