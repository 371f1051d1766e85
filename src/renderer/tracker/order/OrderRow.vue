<script setup lang="ts">
import { partsText } from '@core/fight/parts'
import type { ShownFigure, RowView } from '@core/fight/view/view'
import { useTemplateRef, watch } from 'vue'
import { flash } from '../../ui/flash'
import UiKey from '../../ui/UiKey.vue'
import UiPortrait from '../../ui/UiPortrait.vue'
import FigureButton from '../FigureButton.vue'
import BossDiagram from './BossDiagram.vue'
import RowHealth from './RowHealth.vue'
import RowName from './RowName.vue'

const { row } = defineProps<{
  row: RowView
  portrait: string | undefined
  nested: boolean
  /** Its place in a bracket of turns that happen at once. */
  tie: 'first' | 'middle' | 'last' | undefined
  badge: string | undefined
  /** Its badge answers what is being asked. */
  lit: boolean
  selected: boolean
  aimedAt: boolean
  /** The combatant that its badge stands for. */
  lead: number | undefined
}>()
const emit = defineEmits<{ pick: []; menu: [] }>()

const element = useTemplateRef('element')
const left = () =>
  row.health?.value ??
  row.pips?.filter(({ up }) => up).length ??
  row.diagram?.filter(({ value }) => value > 0).length ??
  0
watch(left, (now, before) => now < before && flash(element.value, row.out || !row.health))

const MARKS = { current: '▶', done: '✓', waiting: '', none: '' }
const TURN_WORDS = {
  current: 'Acts now',
  done: 'Has acted',
  waiting: 'Yet to act',
  none: 'No turn',
}
/** A line may break between two parts, but not between a part and its number. */
const figureTerms = ({ parts }: ShownFigure) =>
  partsText(parts.filter(({ value }) => value !== 0)).replace(/(?<!,) /g, '\u00a0')
const counterPips = ({ value, max }: { value: number; max: number }) =>
  max > 4 ? `${value}` : '●'.repeat(value) + '○'.repeat(max - value)
</script>

<template>
  <div
    ref="element"
    class="row"
    :class="[
      row.side,
      row.turn,
      tie && `tie tie-${tie}`,
      { out: row.out, nested, selected, 'aimed-at': aimedAt },
    ]"
    role="listitem"
    :aria-label="row.name"
    :aria-current="row.turn === 'current'"
    @click="emit('pick')"
    @contextmenu.prevent="emit('menu')"
  >
    <span class="mark" role="img" :aria-label="TURN_WORDS[row.turn]">{{ MARKS[row.turn] }}</span>
    <span class="who flex-row grow">
      <span class="badge flex-row no-shrink"><UiKey v-if="badge" :name="badge" :lit="lit" /></span>
      <UiPortrait :image="portrait" :icon="row.icon" :side="row.side" :out="row.out" />
      <span v-if="row.side === 'enemy'" class="visually-hidden">Enemy</span>
      <RowName :row="row" :lead="lead" />
    </span>
    <BossDiagram v-if="row.diagram" class="diagram" :parts="row.diagram" />
    <template v-else>
      <FigureButton
        v-if="row.figures[0]"
        class="lead flex-row grow"
        spelled
        :figure="row.figures[0]"
        :owner="row.name"
      >
        <b class="no-shrink">{{ row.figures[0].text }}</b>
        <span class="terms muted text-xs">{{ figureTerms(row.figures[0]) }}</span>
      </FigureButton>
      <FigureButton
        v-if="row.figures[1]"
        class="second"
        :figure="row.figures[1]"
        :owner="row.name"
      />
      <RowHealth :owner="row.name" :health="row.health" :pips="row.pips" />
      <span class="lines flex-column gap-0 grow">
        <template v-if="row.gear">
          <span class="gear flex-row gap-1 text-sm">
            <span class="truncate" :data-tip="row.gear.hint">{{ row.gear.name }}</span>
            <FigureButton
              v-if="row.gear.ammo"
              class="ammo"
              :figure="row.gear.ammo"
              :owner="row.name"
              >×{{ row.gear.ammo.text }}</FigureButton
            >
          </span>
          <span class="muted text-xs truncate" :data-tip="row.gear.hint">{{
            row.gear.summary
          }}</span>
        </template>
      </span>
      <span class="lines flex-column gap-0 grow">
        <FigureButton
          v-for="counter in row.counters"
          :key="counter.label"
          class="muted text-xs"
          :figure="counter"
          :owner="row.name"
        >
          {{ counter.label }} <span class="counter">{{ counterPips(counter) }}</span>
        </FigureButton>
      </span>
    </template>
    <button
      type="button"
      class="more"
      :aria-label="`More for ${row.name}`"
      @click.stop="emit('menu')"
    >
      ⋯
    </button>
  </div>
</template>

<style scoped>
.row {
  position: relative;
  display: grid;
  grid-template: 100% / var(--order-columns);
  align-items: center;
  gap: 0 var(--space-2);
  height: 100%;
  padding-left: var(--space-3);
  border-bottom: 1px solid var(--row-line, var(--bg));
  background: var(--surface);
  contain: strict;
  user-select: none;
}

.row:hover,
.selected {
  background: var(--surface-raised);
}

.selected {
  box-shadow: inset 3px 0 var(--line-strong);
}

.current,
.current:hover {
  background: linear-gradient(var(--accent-soft) 0 0), var(--surface);
  box-shadow: inset 3px 0 var(--accent);
}

.aimed-at {
  outline: 1px dashed var(--accent);
  outline-offset: -2px;
}

.tie::before {
  position: absolute;
  inset: 0 auto -1px var(--space-1);
  width: 5px;
  border: 0 solid var(--line-strong);
  border-left-width: 2px;
  content: '';
}

.row.tie-first::before {
  top: 35%;
  border-top-width: 2px;
}

.row.tie-last::before {
  bottom: 35%;
  border-bottom-width: 2px;
}

.mark {
  color: var(--good);
  font-size: var(--text-sm);
  text-align: center;
}

.current .mark {
  color: var(--accent);
}

.nested .who {
  padding-left: var(--space-4);
}

/* Room for a key with Shift, so that the names stay in line. */
.badge {
  justify-content: center;
  width: 1.625rem;
  margin-inline: calc(-0.5 * var(--space-1));
}

.badge > kbd {
  padding: 0 2px;
}

.lines {
  line-height: 1.1;
}

.out :is(b, .second, .gear) {
  color: var(--text-muted);
}

.nested {
  --portrait: 1.5rem;
}

.diagram {
  grid-column: 3 / -2;
}

.lead b {
  min-width: 1.625rem;
  font: 600 var(--text-xl) / 1 var(--font-display);
  text-align: right;
}

.terms {
  max-height: 2.2em;
  overflow: hidden;
  line-height: 1.1;
  white-space: normal;
}

@container order (width < 48rem) {
  .terms {
    display: none;
  }
}

.second {
  font: 600 var(--text-lg) var(--font-display);
  text-align: center;
}

.ammo {
  font-weight: 600;
}

.counter {
  color: var(--text);
}

.more {
  height: 100%;
  color: var(--text-muted);
  text-align: center;
}
</style>
