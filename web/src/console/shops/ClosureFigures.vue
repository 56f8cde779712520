<script setup lang="ts">
import { yuan } from '@/app/format'
import { t } from '@/app/language'

defineProps<{ figures: { unpaid: number; unredeemed: number; amount: number } }>()
</script>

<template>
  <dl class="facts">
    <dt>{{ t('将取消的未付款订单', 'Unpaid orders to cancel') }}</dt>
    <dd>{{ figures.unpaid.toLocaleString('en') }}</dd>
    <dt>{{ t('将退款的券', 'Vouchers to refund') }}</dt>
    <dd>{{ figures.unredeemed.toLocaleString('en') }}</dd>
    <dt>{{ t('将退回的金额', 'Amount to refund') }}</dt>
    <dd>{{ yuan(figures.amount) }}</dd>
  </dl>
</template>

<style scoped>
dd {
  font-weight: 700;
  font-variant-numeric: tabular-nums;
}
</style>
