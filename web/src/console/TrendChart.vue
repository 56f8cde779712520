<script setup lang="ts">
import {
  BarController,
  BarElement,
  CategoryScale,
  Chart,
  Filler,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
} from 'chart.js'
import { onMounted, onUnmounted, useTemplateRef, watch } from 'vue'

Chart.register(
  BarController,
  BarElement,
  CategoryScale,
  Filler,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
)

const { type, labels, series } = defineProps<{
  type: 'bar' | 'line'
  /** What a screen reader says in place of the picture. */
  summary: string
  labels: string[]
  /** `colour` is the name of a colour of the theme. */
  series: { label: string; colour: string; values: number[] }[]
}>()

const canvas = useTemplateRef('canvas')
const themed = (name: string) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`)
let chart: Chart | undefined

function draw() {
  if (!chart) return
  chart.data.labels = [...labels]
  chart.data.datasets = series.map(({ label, colour, values }, index) => ({
    label,
    data: [...values],
    borderColor: themed(colour),
    ...(type === 'bar'
      ? { backgroundColor: themed(colour), borderRadius: 4, maxBarThickness: 32 }
      : {
          backgroundColor: `${themed(colour)}14`,
          fill: index === 0,
          pointRadius: values.length > 1 ? 0 : 3,
          clip: false as const,
          borderWidth: 2.5,
        }),
  }))
  chart.update()
}

onMounted(() => {
  if (!canvas.value) return
  Chart.defaults.font.family = themed('sans')
  Chart.defaults.color = themed('muted')
  chart = new Chart(canvas.value, {
    type,
    data: { datasets: [] },
    options: {
      animation: false,
      maintainAspectRatio: false,
      interaction: { mode: 'index', intersect: false },
      scales: {
        x: { grid: { display: false }, ticks: { maxRotation: 0, maxTicksLimit: 7, autoSkipPadding: 16 } },
        y: {
          beginAtZero: true,
          border: { display: false },
          grid: { color: themed('line') },
          ticks: { precision: 0, maxTicksLimit: 6 },
        },
      },
    },
  })
  draw()
})
watch(() => [labels, series], draw)
onUnmounted(() => chart?.destroy())
</script>

<template>
  <div class="chart"><canvas ref="canvas" role="img" :aria-label="summary" /></div>
</template>

<style scoped>
.chart {
  position: relative;
  height: 300px;
}
</style>
