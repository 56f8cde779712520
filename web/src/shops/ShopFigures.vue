<script setup lang="ts">
import { Star } from '@lucide/vue'
import type { Api } from '@/api/client'
import { t } from '@/app/language'

defineProps<{ shop: Api['Shop'] }>()
</script>

<template>
  <p class="row wrap muted">
    <span v-if="shop.score" class="score row">
      <Star :size="14" />
      <span class="unseen">{{ t('评分', 'Score') }}</span>
      {{ (shop.score / 10).toFixed(1) }}
    </span>
    <span v-if="shop.avgPrice">{{ t(`人均 ¥${shop.avgPrice}`, `¥${shop.avgPrice} a head`) }}</span>
    <span>{{ t(`已售 ${shop.sold}`, `${shop.sold.toLocaleString('en')} sold`) }}</span>
  </p>
</template>

<style scoped>
p {
  row-gap: 0;
}
.score {
  position: relative;
  gap: 3px;
  color: var(--amber);
  font-weight: 700;
}
svg {
  fill: var(--gold);
  stroke: var(--gold);
}
</style>
