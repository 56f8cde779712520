<script setup lang="ts">
import { computed } from 'vue'
import { api, call } from '@/api/client'
import { LIVE_MS, useSource } from '@/api/sources'
import { t } from '@/app/language'
import { me } from '@/app/session'
import EmptyState from '@/ui/EmptyState.vue'
import SourceView from '@/ui/SourceView.vue'
import { isLive } from './statuses'
import { isFlashSale, phaseOf } from './vouchers'
import VoucherTicket from './VoucherTicket.vue'

const EVERY_MS = 3000

const { shopId } = defineProps<{ shopId: number }>()

const vouchers = useSource(
  ['vouchers', shopId],
  () => call(api.GET('/voucher/list/{shopId}', { params: { path: { shopId } } })),
  { every: EVERY_MS },
)
const offered = computed(() =>
  (vouchers.data ?? []).filter((voucher) => phaseOf(voucher) !== 'ended').sort((a, b) => b.type - a.type),
)

const orders = useSource(
  ['recent-orders'],
  () => call(api.GET('/voucher-order/of/me', { params: { query: { size: 50 } } })),
  {
    when: () => me.value !== undefined && offered.value.some(isFlashSale),
    // An order may expire or be refunded, which lets its buyer claim again.
    every: (known) =>
      known?.some(
        (order) =>
          offered.value.some(({ id }) => id === order.voucherId) && isLive(order) && order.status !== 'REDEEMED',
      )
        ? LIVE_MS
        : false,
  },
)
const orderOf = (voucherId: number) => orders.data?.find((order) => order.voucherId === voucherId && isLive(order))
</script>

<template>
  <SourceView :source="vouchers">
    <ul v-if="offered.length" class="columns">
      <li v-for="voucher in offered" :key="voucher.id">
        <VoucherTicket :voucher :order="isFlashSale(voucher) ? orderOf(voucher.id) : undefined" />
      </li>
    </ul>
    <EmptyState v-else :text="t('这家店现在没有优惠券', 'This shop has no vouchers at the moment.')" />
  </SourceView>
</template>

<style scoped>
ul {
  align-items: stretch;
  gap: 12px;
}
</style>
