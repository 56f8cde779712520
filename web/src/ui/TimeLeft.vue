<script setup lang="ts">
import { now } from '@/app/clock'
import { timeLeft } from '@/app/format'

defineProps<{ until: string }>()
</script>

<template>
  <b role="timer">{{ timeLeft(Date.parse(until) - now) }}</b>
</template>

<style scoped>
b {
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
}
</style>
