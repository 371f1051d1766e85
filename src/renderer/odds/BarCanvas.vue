<script setup lang="ts">
/** The drawing of `BarChart`. It is a file of its own so that the chart library loads on demand. */
import type { Bar } from '@core/odds/bars'
import {
  BarController,
  BarElement,
  CategoryScale,
  Chart,
  LinearScale,
  Tooltip,
  type ChartOptions,
} from 'chart.js'
import { computed } from 'vue'
import { Bar as Bars } from 'vue-chartjs'
import { rem, theme } from '../ui/display'

const props = defineProps<{
  bars: readonly Bar[]
  format: (value: number) => string
  tone: string
  markTone: string
}>()

Chart.register(BarController, BarElement, CategoryScale, LinearScale, Tooltip)

// A canvas cannot read CSS variables for itself, so they are read again for each theme.
const look = computed(() => ({ theme: theme.value, style: getComputedStyle(document.body) }))
const token = (name: string) => look.value.style.getPropertyValue(`--${name}`).trim()

const data = computed(() => {
  const plain = token(props.tone)
  const marked = token(props.markTone)
  return {
    labels: props.bars.map(({ label }) => label),
    datasets: [
      {
        data: props.bars.map(({ value }) => value),
        backgroundColor: props.bars.map((bar) => (bar.marked ? marked : plain)),
        borderRadius: 2,
        categoryPercentage: 0.95,
        maxBarThickness: 48,
      },
    ],
  }
})

const options = computed((): ChartOptions<'bar'> => {
  const { format } = props
  const font = { family: token('font'), size: 0.75 * rem.value }
  const color = token('text-muted')
  const labels = {
    grid: { display: false },
    border: { color: token('line-strong') },
    ticks: { color, font, maxRotation: 0, autoSkipPadding: 10 },
  }
  const values = {
    beginAtZero: true,
    grid: { color: token('line'), drawTicks: false },
    border: { display: false },
    ticks: {
      color,
      font,
      padding: 6,
      maxTicksLimit: 5,
      callback: (at: unknown) => format(+`${at}`),
    },
  }
  return {
    animation: false,
    maintainAspectRatio: false,
    interaction: { mode: 'index', intersect: false, axis: 'x' },
    scales: { x: labels, y: values },
    plugins: {
      tooltip: {
        displayColors: false,
        backgroundColor: token('surface-raised'),
        borderColor: token('line-strong'),
        borderWidth: 1,
        titleColor: token('text'),
        bodyColor: token('text'),
        titleFont: font,
        bodyFont: font,
        callbacks: { label: ({ raw }) => format(Number(raw)) },
      },
    },
  }
})
</script>

<template>
  <Bars :data="data" :options="options" aria-hidden="true" />
</template>
