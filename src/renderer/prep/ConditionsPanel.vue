<script setup lang="ts">
import type { FieldCondition } from '@core/definition/battlefield'
import { conditionIn, setCondition } from '@core/campaign/conditions'
import { quoted } from '@core/words'
import { computed } from 'vue'
import TextCell from '../campaigns/parts/TextCell.vue'
import { useCampaign } from '../campaigns/store'
import { vLatinKeys } from '../ui/latin-keys'
import UiField from '../ui/UiField.vue'
import UiPanel from '../ui/UiPanel.vue'
import { usePrep } from './use-prep'

const store = useCampaign()
const { encounter, change } = usePrep()
const conditions = computed(() => store.catalog.conditions?.(store.campaign.rules) ?? [])

const set = (condition: FieldCondition, typed: string) =>
  change(`Change ${quoted(condition.label)}`, (draft) => setCondition(draft, condition, typed))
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
        <TextCell
          v-latin-keys
          :value="String(conditionIn(encounter, condition) || '')"
          placeholder="None"
          inputmode="numeric"
          :save="(typed) => set(condition, typed)"
        />
      </UiField>
    </div>
  </UiPanel>
</template>
