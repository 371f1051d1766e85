<script setup lang="ts">
import type { Id } from '@core/fight/schema'
import type { Grid } from '@core/fight/view/view'
import { computed, ref } from 'vue'
import { useFight } from '../fight-store'
import { useFlow } from '../flow-store'
import { useView } from '../view-store'

const { grid } = defineProps<{ grid: Grid }>()
const store = useFight()
const view = useView()
const flow = useFlow()
const MOST_IN_A_LANE = 6

/** Range is between pairs, so the field is drawn as one group sees it: the selected one, or else the actor's. */
const viewpoint = computed(() => {
  const standing = [...grid.rows, ...grid.columns]
  return (
    [view.chosen, view.card.actor]
      .map((unit) => view.findRow(unit)?.group)
      .find((group) => group !== undefined && standing.includes(group)) ??
    standing[0] ??
    0
  )
})
const fromParty = computed(() => grid.rows.includes(viewpoint.value))
const gridCell = (other: Id) =>
  fromParty.value ? grid.cell(viewpoint.value, other) : grid.cell(other, viewpoint.value)

/** A group with what bears on the ground that it holds: cover, flight, a drop. */
function groupToken(group: Id) {
  const rows = view.rows
    .filter((row) => row.group === group)
    .slice(0, 6)
    .map((row) => store.tracker.row(store.fight, row))
  const marks = rows.flatMap(({ chips }) =>
    chips.filter(({ onField }) => onField).map(({ label }) => label),
  )
  return {
    group,
    name: grid.name(group),
    marks: [...new Set(marks)].join(', '),
    aloft: rows.some(({ chips }) => chips.some(({ onField }) => onField === 'air')),
  }
}

const own = computed(() => groupToken(viewpoint.value))
const lanes = computed(() => {
  const others = (fromParty.value ? grid.columns : grid.rows).map((group) => ({
    group,
    lane: gridCell(group).lane,
  }))
  return grid.lanes.map((name, lane) => {
    const groups = others.filter((other) => other.lane === lane)
    const tokens = groups.slice(0, MOST_IN_A_LANE).map(({ group }) => groupToken(group))
    return {
      name,
      tokens: tokens.sort((one, other) => Number(other.aloft) - Number(one.aloft)),
      more: groups.length - tokens.length,
    }
  })
})

const dragged = ref<Id>()
const over = ref<number>()
function drop(lane: number) {
  const cell = dragged.value === undefined ? undefined : gridCell(dragged.value)
  dragged.value = over.value = undefined
  if (cell && cell.lane !== lane) flow.start(() => ({ kind: 'run', command: cell.moveTo(lane) }))
}
</script>

<template>
  <div class="field even-columns gap-0" :class="fromParty ? 'from-party' : 'from-enemy'">
    <div class="lane flex-column">
      <span class="caption">From</span>
      <span
        class="token own flex-column gap-0"
        :class="{ aloft: own.aloft }"
        :data-tip="`${own.name}. Select a row to see the field from there.`"
      >
        <b class="truncate">{{ own.name }}</b>
        <small class="text-xs truncate">{{ own.marks }}</small>
      </span>
    </div>
    <div
      v-for="(lane, index) in lanes"
      :key="lane.name"
      class="lane flex-column"
      :class="{ over: over === index }"
      role="group"
      :aria-label="lane.name"
      @dragover.prevent="over = index"
      @drop.prevent.stop="drop(index)"
    >
      <span class="caption truncate">{{ lane.name }}</span>
      <button
        v-for="token in lane.tokens"
        :key="token.group"
        type="button"
        class="token flex-column gap-0"
        :class="{ aloft: token.aloft }"
        draggable="true"
        :data-tip="`${[token.name, token.marks].filter(Boolean).join(': ')}. Drag it to another lane, or click.`"
        @dragstart="dragged = token.group"
        @dragend="dragged = over = undefined"
        @click="flow.start(gridCell(token.group).edit)"
      >
        <b class="truncate">{{ token.name }}</b>
        <small class="text-xs truncate">{{ token.marks }}</small>
      </button>
      <small v-if="lane.more > 0" class="muted text-xs">and {{ lane.more }} more</small>
    </div>
  </div>
</template>

<style scoped>
.field {
  --own: var(--party);
  --other: var(--enemy);

  min-height: 5rem;
}

.from-enemy {
  --own: var(--enemy);
  --other: var(--party);
}

.lane {
  gap: 2px;
  padding: 0 var(--space-1) var(--space-1);
}

.lane + .lane {
  border-left: 1px dashed var(--line-strong);
  border-radius: 0.75rem 0 0 0.75rem / 50% 0 0 50%;
}

.over {
  background: var(--accent-soft);
}

.caption {
  font-size: var(--text-xs);
  text-align: center;
}

.token {
  justify-content: center;
  min-height: 1.5rem;
  padding: 0 var(--space-1);
  border: 1px solid var(--other);
  border-radius: var(--radius-sm);
  background: color-mix(in srgb, var(--other) 16%, var(--surface));
  font-size: var(--text-xs);
  line-height: 1.15;
  text-align: center;
  cursor: grab;
}

.token > * {
  max-width: 100%;
}

.own {
  --other: var(--own);

  margin-block: auto;
  cursor: default;
}

.aloft {
  border-style: dashed;
  border-radius: 1rem;
  background: none;
}
</style>
