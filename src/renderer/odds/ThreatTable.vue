<script setup lang="ts">
/** Enemies are always the rows and the party the columns, whichever side attacks. */
import type { Side } from '@core/encounter/schema'
import type { Facing } from '@core/odds/matrix'
import { computed, ref } from 'vue'
import UiButton from '../ui/UiButton.vue'
import ThreatCell from './ThreatCell.vue'

const { facing, attacking } = defineProps<{ facing: Facing; attacking: Side }>()

/** A page of a matrix of any size draws in one frame. */
function usePages(names: () => string[], size: number) {
  const turns = ref(0)
  return computed(() => {
    const all = names()
    const from = (turns.value % (Math.ceil(all.length / size) || 1)) * size
    const shown = all.slice(from, from + size).map((name, place) => ({ name, index: from + place }))
    const text = all.length > size && `${from + 1}–${from + shown.length} of ${all.length}`
    return { shown, text, turn: () => turns.value++ }
  })
}

const byEnemy = computed(() => attacking === 'enemy')
const rows = usePages(() => (byEnemy.value ? facing.attackers : facing.targets), 20)
const columns = usePages(() => (byEnemy.value ? facing.targets : facing.attackers), 6)

function pairAt(row: number, column: number) {
  const [from, to] = byEnemy.value ? [row, column] : [column, row]
  return {
    attacker: facing.attackers[from] ?? '',
    target: facing.targets[to] ?? '',
    cell: facing.cells[from]?.[to],
  }
}
</script>

<template>
  <p v-if="rows.shown.length === 0 || columns.shown.length === 0" class="muted">
    No one on that side can attack.
  </p>
  <div v-else>
    <table
      :aria-label="byEnemy ? 'Enemies’ attacks on the party' : 'The party’s attacks on enemies'"
    >
      <thead>
        <tr>
          <td />
          <th v-for="{ name, index } in columns.shown" :key="index" scope="col" :data-tip="name">
            {{ name }}
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="row in rows.shown" :key="row.index">
          <th scope="row" :data-tip="row.name">{{ row.name }}</th>
          <ThreatCell
            v-for="column in columns.shown"
            :key="column.index"
            v-bind="pairAt(row.index, column.index)"
            :hostile="byEnemy"
          />
        </tr>
      </tbody>
    </table>
    <div v-if="rows.text || columns.text" class="pages">
      <UiButton v-if="rows.text" size="small" @click="rows.turn">
        Enemies {{ rows.text }}: next
      </UiButton>
      <UiButton v-if="columns.text" size="small" @click="columns.turn">
        Party {{ columns.text }}: next
      </UiButton>
    </div>
    <p class="key muted">
      One attack with the best weapon. Point at a cell, or tab to it, for every weapon.
    </p>
  </div>
</template>

<style scoped>
table {
  width: 100%;
  border-collapse: separate;
  border-spacing: 2px;
  table-layout: fixed;
  font-size: var(--text-sm);
}

thead td {
  width: 6.5rem;
}

th {
  overflow: hidden;
  text-overflow: ellipsis;
}

thead th {
  color: var(--party);
  white-space: nowrap;
}

tbody th {
  color: var(--enemy);
  line-height: 1.15;
  text-align: left;
}

.pages {
  display: flex;
  gap: var(--space-2);
}

.pages,
.key {
  margin-top: var(--space-2);
  font-size: var(--text-sm);
}
</style>
