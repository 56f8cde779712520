<script setup lang="ts">
import { ShieldAlert, ShieldCheck } from '@lucide/vue'
import type { Api } from '@/api/client'
import { t } from '@/app/language'
import StockBar from '@/ui/StockBar.vue'

defineProps<{ audit: Api['SaleAudit'] }>()
</script>

<template>
  <section class="card stack">
    <h2>{{ t('库存对账', 'Audit') }}</h2>
    <p class="notice row" :class="audit.consistent ? 'good' : 'bad'" role="status">
      <component :is="audit.consistent ? ShieldCheck : ShieldAlert" :size="22" />
      <b>{{ audit.consistent ? t('账目一致，没有超卖', 'The books agree') : t('账目不一致', 'The books disagree') }}</b>
    </p>
    <p v-for="breach in audit.breaches" :key="breach" class="notice bad" lang="en">{{ breach }}</p>
    <StockBar :sold="audit.stock - audit.remaining" :stock="audit.stock" />
    <dl class="facts">
      <dt>{{ t('总库存', 'Stock') }}</dt>
      <dd>{{ audit.stock.toLocaleString('en') }}</dd>
      <dt>{{ t('有效订单', 'Live orders') }}</dt>
      <dd>{{ audit.liveOrders.toLocaleString('en') }}</dd>
      <dt>{{ t('处理中', 'In flight') }}</dt>
      <dd>{{ audit.inFlight.toLocaleString('en') }}</dd>
      <dt>{{ t('剩余', 'Remaining') }}</dt>
      <dd>{{ audit.remaining.toLocaleString('en') }}</dd>
    </dl>
    <p class="grow muted">
      {{
        t(
          '没有处理中的订单时，有效订单加剩余等于总库存。',
          'When nothing is in flight, live orders and the remainder add up to the stock.',
        )
      }}
    </p>
    <slot />
  </section>
</template>

<style scoped>
dd {
  font-weight: 700;
  font-variant-numeric: tabular-nums;
}
</style>
