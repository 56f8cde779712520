<script setup lang="ts">
import { Download } from '@lucide/vue'
import { computed, ref } from 'vue'
import { api, type Api, call } from '@/api/client'
import { LIVE_MS, useCursorList, useSource } from '@/api/sources'
import { useAction } from '@/app/action'
import { useQueryParam } from '@/app/drafts'
import { t } from '@/app/language'
import { type Status, statusOptions } from '@/orders/statuses'
import SearchBox from '@/shops/SearchBox.vue'
import ChoiceTabs from '@/ui/ChoiceTabs.vue'
import PageTitle from '@/ui/PageTitle.vue'
import SourceView from '@/ui/SourceView.vue'
import DateRange from '../DateRange.vue'
import { useRange } from '../range'
import OrderTable from './OrderTable.vue'
import { workbookOf } from './workbook'

const SHOWN = 30
const EXPORTED_A_CALL = 1000
const MOST_EXPORTED = 100_000

const { shopId } = defineProps<{ shopId: number }>()
const path = { shopId }

const { from, to } = useRange(30)
const status = useQueryParam<Status | 'ALL'>('status', () => 'ALL')
const voucher = useQueryParam('voucher', () => '')
const filter = computed(() => ({
  from: from.value,
  to: to.value,
  status: status.value === 'ALL' ? undefined : status.value,
  voucherId: Number(voucher.value) || undefined,
}))

async function page(query: typeof filter.value, size: number, before?: string) {
  const items = await call(
    api.GET('/voucher-order/of/shop/{shopId}', { params: { path, query: { ...query, size, before } } }),
  )
  return { items, next: items[size - 1]?.id }
}

const orders = useCursorList(
  () => ['shop-orders', shopId, filter.value] as const,
  ([, , query], before?: string) => page(query, SHOWN, before),
  { every: LIVE_MS },
)

// A code can be spent by whoever reads it, so it stays out of the address and the browser's history.
const wanted = ref('')
const found = useSource(
  () => ['found-order', shopId, wanted.value] as const,
  ([, , q]) => call(api.GET('/voucher-order/lookup', { params: { query: { shopId, q } } })),
  { when: () => wanted.value !== '' },
)

const vouchers = useSource(['voucher-choices', shopId], () =>
  call(api.GET('/voucher/of/shop/{shopId}', { params: { path, query: { size: 100 } } })),
)

const download = useAction(async () => {
  const query = filter.value
  const all: Api['Order'][] = []
  let before: string | undefined
  do {
    const { items, next } = await page(query, EXPORTED_A_CALL, before)
    if (all.push(...items) > MOST_EXPORTED) {
      throw new Error(
        t('一次最多导出 100,000 单，请缩小范围', 'An export holds at most 100,000 orders. Narrow the filter.'),
      )
    }
    before = next
  } while (before)
  const href = URL.createObjectURL(await workbookOf(all))
  Object.assign(document.createElement('a'), { href, download: `orders-${query.from}-${query.to}.xlsx` }).click()
  URL.revokeObjectURL(href)
})
</script>

<template>
  <PageTitle :title="t('订单', 'Orders')">
    <select v-model="voucher" :aria-label="t('优惠券', 'Voucher')">
      <option value="">{{ t('全部优惠券', 'All vouchers') }}</option>
      <option v-for="choice in vouchers.data" :key="choice.id" :value="String(choice.id)">{{ choice.title }}</option>
    </select>
    <DateRange v-model:from="from" v-model:to="to" />
    <button type="button" class="button small" :aria-busy="download.busy" @click="download.run()">
      <Download :size="16" />
      {{ t('导出 Excel', 'Export to Excel') }}
    </button>
  </PageTitle>
  <div class="stack">
    <p v-if="download.error" class="notice bad" role="alert">{{ download.error.message }}</p>
    <SearchBox v-model="wanted" :label="t('订单号或核销码', 'Order number or code')" />
    <template v-if="wanted">
      <SourceView v-slot="{ data }" :source="found"><OrderTable :orders="[data]" /></SourceView>
      <button type="button" class="button" @click="wanted = ''">{{ t('显示全部订单', 'Show all orders') }}</button>
    </template>
    <ChoiceTabs
      v-if="!wanted"
      v-model="status"
      :label="t('状态', 'Status')"
      :options="statusOptions('UNPAID', 'PAID', 'REDEEMED', 'CANCELLED', 'REFUNDING', 'REFUNDED')"
    />
    <SourceView
      v-if="!wanted"
      v-slot="{ data }"
      :source="orders"
      :empty="t('这些天没有这样的订单', 'There are no such orders on these days.')"
    >
      <OrderTable :orders="data" />
    </SourceView>
  </div>
</template>

<style scoped>
select {
  width: 170px;
  padding-block: 0;
  font-size: 14px;
}
</style>
