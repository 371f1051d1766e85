<script setup lang="ts">
/** Enemies are always the rows and the party the columns, whichever side attacks. */
import type { Side } from '@core/fight/schema'
import type { Facing } from '@core/odds/matrix'
import { computed } from 'vue'
import { usePages } from '../ui/pages'
import UiPager from '../ui/UiPager.vue'
import ThreatCell from './ThreatCell.vue'

const { facing, attacking } = defineProps<{ facing: Facing; attacking: Side }>()

const byEnemy = computed(() => attacking === 'enemy')
const numbered = (names: string[]) => names.map((name, index) => ({ name, index }))
const { pages: rowPages, shown: rows } = usePages(
  () => numbered(byEnemy.value ? facing.attackers : facing.targets),
  20,
)
const { pages: columnPages, shown: columns } = usePages(
  () => numbered(byEnemy.value ? facing.targets : facing.attackers),
  6,
)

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
  <p v-if="rows.length === 0 || columns.length === 0" class="muted">
    No one on that side can attack.
  </p>
  <div v-else class="stack">
    <table
      :aria-label="byEnemy ? 'Enemies’ attacks on the party' : 'The party’s attacks on enemies'"
    >
      <thead>
        <tr>
          <td />
          <th
            v-for="{ name, index } in columns"
            :key="index"
            scope="col"
            class="text-party truncate"
            :data-tip="name"
          >
            {{ name }}
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="row in rows" :key="row.index">
          <th scope="row" :data-tip="row.name">{{ row.name }}</th>
          <ThreatCell
            v-for="column in columns"
            :key="column.index"
            v-bind="pairAt(row.index, column.index)"
            :hostile="byEnemy"
          />
        </tr>
      </tbody>
    </table>
    <UiPager :pages="rowPages" of="enemies" />
    <UiPager :pages="columnPages" of="party members" />
    <p class="hint">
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

tbody th {
  overflow: hidden;
  text-overflow: ellipsis;
  color: var(--enemy);
  line-height: 1.15;
  text-align: left;
}
</style>
