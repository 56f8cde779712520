<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { api, call } from '@/api/client'
import { LIVE_MS, useListById } from '@/api/sources'
import { minuteOf, yuan } from '@/app/format'
import { t } from '@/app/language'
import { validTimesText } from '@/orders/validTimes'
import { isFlashSale } from '@/orders/vouchers'
import PageTitle from '@/ui/PageTitle.vue'
import SourceView from '@/ui/SourceView.vue'
import StockBar from '@/ui/StockBar.vue'
import DataTable from '../DataTable.vue'
import StateBadge from './StateBadge.vue'
import { pageOf, type Stocked } from './stockroom'
import VoucherActions from './VoucherActions.vue'
import WithdrawalNote from './WithdrawalNote.vue'

const { shopId } = defineProps<{ shopId: number }>()

const vouchers = useListById(
  ['stockroom', shopId],
  ({ last, size }) =>
    call(api.GET('/voucher/of/shop/{shopId}', { params: { path: { shopId }, query: { before: last, size } } })),
  { every: LIVE_MS },
)

/** What sets it apart from a voucher that anybody can use at this shop at any time. */
const conditionsOf = (voucher: Stocked) =>
  [
    voucher.shopIds && t(`${voucher.shopIds.length} 家门店通用`, `Good at ${voucher.shopIds.length} shops`),
    validTimesText(voucher),
    voucher.perBuyerLimit && t(`每人限购 ${voucher.perBuyerLimit} 张`, `${voucher.perBuyerLimit} per buyer`),
  ]
    .filter(Boolean)
    .join(' · ')
</script>

<template>
  <PageTitle :title="t('优惠券', 'Vouchers')">
    <RouterLink :to="`/console/shops/${shopId}/vouchers/new`" class="button primary small">
      <Plus :size="16" />
      {{ t('新建优惠券', 'New voucher') }}
    </RouterLink>
  </PageTitle>
  <SourceView v-slot="{ data }" :source="vouchers" :empty="t('这家店还没有优惠券', 'This shop has no vouchers yet.')">
    <DataTable :label="t('优惠券列表', 'List of vouchers')">
      <thead>
        <tr>
          <th>{{ t('名称', 'Title') }}</th>
          <th>{{ t('状态', 'State') }}</th>
          <th class="number">{{ t('售价', 'Price') }}</th>
          <th>{{ t('剩余库存', 'Stock left') }}</th>
          <th>{{ t('售卖时间', 'On sale') }}</th>
          <th class="number">{{ t('操作', 'Actions') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="voucher in data" :key="voucher.id">
          <td class="prose">
            <b>{{ voucher.title }}</b>
            <p class="muted">
              <RouterLink v-if="isFlashSale(voucher)" :to="pageOf(voucher)" class="link">
                {{ t('秒杀实况 →', 'Watch the sale →') }}
              </RouterLink>
              <template v-else>{{ t('普通券', 'Ordinary voucher') }}</template>
            </p>
            <p class="muted">{{ conditionsOf(voucher) }}</p>
            <WithdrawalNote :voucher />
          </td>
          <td><StateBadge :voucher /></td>
          <td class="number">
            {{ yuan(voucher.payValue) }}
            <p class="muted">{{ t('价值', 'worth') }} {{ yuan(voucher.actualValue) }}</p>
          </td>
          <td v-if="voucher.stock !== undefined && voucher.totalStock !== undefined">
            {{ voucher.stock }} / {{ voucher.totalStock }}
            <StockBar :sold="voucher.totalStock - voucher.stock" :stock="voucher.totalStock" />
          </td>
          <td v-else class="muted">{{ t('不限量', 'Unlimited') }}</td>
          <td class="muted">
            <template v-if="voucher.beginTime && voucher.endTime">
              {{ minuteOf(voucher.beginTime) }}
              <br />
              {{ minuteOf(voucher.endTime) }}
            </template>
            <template v-else>
              {{
                voucher.useBy
                  ? t(`至 ${minuteOf(voucher.useBy)}`, `Until ${minuteOf(voucher.useBy)}`)
                  : t('长期', 'Always')
              }}
            </template>
          </td>
          <td class="number"><VoucherActions :voucher look="quiet" /></td>
        </tr>
      </tbody>
    </DataTable>
  </SourceView>
</template>

<style scoped>
.notice {
  margin-block: 6px;
}
</style>
