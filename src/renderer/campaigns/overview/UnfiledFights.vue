<script setup lang="ts">
import { moveToBin, type FightSummary } from '../../api/client'
import UiButton from '../../ui/UiButton.vue'
import UiPanel from '../../ui/UiPanel.vue'
import ListRow from '../parts/ListRow.vue'
import { settleFight } from '../results'
import { when } from '../when'

defineProps<{ fights: FightSummary[]; incomplete: boolean }>()
const emit = defineEmits<{ changed: [] }>()

async function bin(id: string) {
  await moveToBin('fights', id)
  emit('changed')
}
</script>

<template>
  <UiPanel v-if="incomplete" title="Results are waiting">
    <p class="muted">
      Some of this campaign’s recaps have not reached this folder yet. The results of ended fights
      wait for the missing recaps, so that none counts twice.
    </p>
  </UiPanel>
  <UiPanel v-else-if="fights.length > 0" title="Ended, but not carried over">
    <ul>
      <ListRow
        v-for="{ id, name, savedAt } in fights"
        :key="id"
        :title="name"
        :to="`/fight/${id}`"
        :detail="when(savedAt)"
      >
        <UiButton @click="settleFight(id)"
          >Carry over <span class="visually-hidden">{{ name }}</span></UiButton
        >
        <UiButton variant="quiet" @click="bin(id)"
          ><span
            >Move <span class="visually-hidden">{{ name }}</span> to the bin</span
          ></UiButton
        >
      </ListRow>
    </ul>
  </UiPanel>
</template>
