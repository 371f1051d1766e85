<script setup lang="ts">
import type { Bar } from '@core/odds/bars'
import { percent } from '@core/odds/format'
import { defineAsyncComponent } from 'vue'

/** The name of a colour token. */
type Tone = 'accent' | 'party' | 'enemy' | 'good' | 'danger' | 'line-strong'

const { markTone = 'danger' } = defineProps<{
  /** What the chart shows. It is the caption of the table that a screen reader gets instead. */
  label: string
  /** Their values are chances. */
  bars: readonly Bar[]
  tone: Tone
  markTone?: Tone
  /** What it means that a bar is marked. */
  mark: string
  /** In pixels. */
  height: number
}>()

const format = (chance: number) => percent(chance, 1).replace('.0%', '%')
const BarCanvas = defineAsyncComponent(() => import('./BarCanvas.vue'))
</script>

<template>
  <div class="bar-chart" :style="{ height: `${height}px` }">
    <BarCanvas :bars :format :tone :mark-tone />
    <div class="visually-hidden">
      <table>
        <caption>
          {{
            label
          }}
        </caption>
        <tbody>
          <tr v-for="(bar, index) in bars" :key="index">
            <th scope="row">{{ bar.label }}</th>
            <td>{{ format(bar.value) }}{{ bar.marked ? `, ${mark}` : '' }}</td>
          </tr>
        </tbody>
      </table>
    </div>
  </div>
</template>

<style scoped>
.bar-chart {
  position: relative;
  min-width: 0;
  overflow: hidden;
}
</style>
