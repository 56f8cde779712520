<script setup lang="ts">
import type { Api } from '@/api/client'
import { t } from '@/app/language'

/** Stands above each page of a shop that is not open. */
defineProps<{ shopId: number; status: Api['Shop']['status'] }>()
</script>

<template>
  <p class="notice waiting row" role="status">
    <span class="grow">
      {{
        status === 'CLOSED'
          ? t('这家店已关店。', 'This shop is closed.')
          : t('这家店已暂停营业，不能售卖和核销。', 'This shop is suspended, and can neither sell nor redeem.')
      }}
    </span>
    <RouterLink :to="`/console/shops/${shopId}/status`" class="button small">{{ t('查看原因', 'See why') }}</RouterLink>
  </p>
</template>

<style scoped>
.notice {
  margin-bottom: 12px;
}
.button {
  color: var(--ink);
}
</style>
