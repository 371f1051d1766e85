<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { steady } from '../../ui/steady'
import UiButton from '../../ui/UiButton.vue'
import { useFlow } from '../flow-store'
import { useView } from '../view-store'

const view = useView()
const flow = useFlow()

const COLUMNS = 7
const ROWS = 5

/** A grid too large for the panel is shown a page at a time, starting where the action is. */
const involved = computed(() =>
  [view.card.actor, view.selected].map((unit) => view.findRow(unit)?.group),
)
const turned = ref(0)
watch(
  () => involved.value.join(),
  () => (turned.value = 0),
)

function visiblePage(groups: number[], size: number, turns: number) {
  const pages = Math.max(1, Math.ceil(groups.length / size))
  const start = Math.floor(
    Math.max(
      0,
      groups.findIndex((group) => involved.value.includes(group)),
    ) / size,
  )
  const page = (((start + turns) % pages) + pages) % pages
  return { pages, groups: groups.slice(page * size, (page + 1) * size) }
}
const columns = computed(() => visiblePage(view.grid.columns, COLUMNS, turned.value))
const rows = computed(() =>
  visiblePage(view.grid.rows, ROWS, Math.floor(turned.value / columns.value.pages)),
)
const table = steady(() => {
  const { grid } = view
  const heads = columns.value.groups.map((id) => ({ id, name: grid.name(id) }))
  const body = rows.value.groups.map((id) => ({
    id,
    name: grid.name(id),
    cells: heads.map((head) => ({ head, ...grid.cell(id, head.id) })),
  }))
  return { heads, body, paged: columns.value.pages * rows.value.pages > 1 }
})
</script>

<template>
  <table>
    <thead>
      <tr>
        <td>
          <template v-if="table.paged"
            ><UiButton
              variant="quiet"
              size="small"
              :icon="ChevronLeft"
              label="Earlier groups"
              @click="turned--" /><UiButton
              variant="quiet"
              size="small"
              :icon="ChevronRight"
              label="More groups"
              @click="turned++"
          /></template>
        </td>
        <th
          v-for="{ id, name } in table.heads"
          :key="id"
          scope="col"
          class="truncate"
          :data-tip="name"
        >
          {{ name }}
        </th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="row in table.body" :key="row.id">
        <th scope="row" class="truncate" :data-tip="row.name">{{ row.name }}</th>
        <td v-for="cell in row.cells" :key="cell.head.id">
          <button
            type="button"
            :style="{ '--nearness': cell.nearness }"
            :aria-label="`${row.name} to ${cell.head.name}: ${cell.text}, ${cell.letter}`"
            :data-tip="`${cell.text}. Click to change`"
            @click="flow.start(view.grid.cell(row.id, cell.head.id).edit)"
          >
            {{ cell.letter }}
          </button>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  width: 100%;
  table-layout: fixed;
  font-size: var(--text-xs);
}

th {
  padding: 0 2px;
  color: var(--enemy);
  font-weight: 400;
}

th[scope='row'] {
  color: var(--party);
  text-align: left;
}

td {
  padding: 1px;
  white-space: nowrap;
}

tbody button {
  width: 100%;
  border-radius: var(--radius-sm);
  background: color-mix(
    in srgb,
    var(--accent) calc(var(--nearness) * var(--nearness) * 42%),
    var(--surface-raised)
  );
  font: 600 var(--text-md) / 1.5rem var(--font-display);
  text-align: center;
}

tbody button:hover {
  color: var(--accent);
}
</style>
