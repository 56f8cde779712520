<script setup lang="ts">
import { type Status, statusName } from './statuses'

defineProps<{ status: Status }>()

const TONES: Partial<Record<Status, string>> = {
  PENDING: 'waiting',
  UNPAID: 'waiting',
  REFUNDING: 'waiting',
  PAID: 'good',
  FAILED: 'bad',
}
</script>

<template>
  <span class="badge" :class="TONES[status]">{{ statusName(status) }}</span>
</template>
