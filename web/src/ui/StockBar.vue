<script setup lang="ts">
import { ProgressIndicator, ProgressRoot } from 'reka-ui'
import { t } from '@/app/language'

defineProps<{ sold: number; stock: number }>()
</script>

<template>
  <ProgressRoot
    class="stock-bar"
    :model-value="Math.min(sold, stock)"
    :max="stock || 1"
    :aria-label="t('已售', 'Sold')"
  >
    <ProgressIndicator :style="{ width: `${stock && (100 * sold) / stock}%` }" />
  </ProgressRoot>
</template>

<style>
.stock-bar {
  height: 6px;
  overflow: hidden;
  border-radius: 3px;
  background: var(--line);
}
.stock-bar > * {
  height: 100%;
  background: var(--red);
  transition: width 0.6s;
}
</style>
