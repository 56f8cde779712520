<script setup lang="ts">
import { useSessionStorage } from '@vueuse/core'
import { computed, watch } from 'vue'
import { api, call } from '@/api/client'
import { useSource } from '@/api/sources'
import { now, wallTime } from '@/app/clock'
import { yuan } from '@/app/format'
import { t } from '@/app/language'
import PageTitle from '@/ui/PageTitle.vue'
import SourceView from '@/ui/SourceView.vue'
import TimeLeft from '@/ui/TimeLeft.vue'
import FigureTiles from '../FigureTiles.vue'
import TrendChart from '../TrendChart.vue'
import AuditCard from './AuditCard.vue'
import StateBadge from './StateBadge.vue'
import { stateOf, useVoucher } from './stockroom'
import VoucherActions from './VoucherActions.vue'
import WithdrawalNote from './WithdrawalNote.vue'

const EVERY_MS = 1000
const CHARTED_MS = 300_000

const { id } = defineProps<{ shopId: number; id: number }>()
const request = { params: { path: { voucherId: id } } }

const voucher = useVoucher(id, EVERY_MS)
const live = useSource(
  ['live-sale', id],
  async () => {
    const [audit, totals] = await Promise.all([
      call(api.GET('/voucher/{voucherId}/audit', request)),
      call(api.GET('/voucher-order/of/voucher/{voucherId}/totals', request)),
    ])
    const { liveOrders: sold, inFlight, waiting } = audit
    return {
      audit,
      sample: { at: now.value, sold, paid: (totals.PAID ?? 0) + (totals.REDEEMED ?? 0), inFlight, waiting },
    }
  },
  { every: EVERY_MS },
)

type Sample = NonNullable<typeof live.data>['sample']
const samples = useSessionStorage<Sample[]>(`linli.sale.${id}`, [], { shallow: true })
watch(
  () => live.data?.sample,
  (sample) => sample && (samples.value = [...samples.value.filter((it) => it.at > sample.at - CHARTED_MS), sample]),
)

const lines = computed(() =>
  [
    { figure: 'sold' as const, colour: 'red', label: t('已售', 'Sold') },
    { figure: 'paid' as const, colour: 'green', label: t('已付款', 'Paid') },
    { figure: 'inFlight' as const, colour: 'blue', label: t('处理中', 'In flight') },
    { figure: 'waiting' as const, colour: 'gold', label: t('候补', 'Waiting') },
  ].map((line) => ({
    ...line,
    value: live.data?.sample[line.figure] ?? 0,
    values: samples.value.map((it) => it[line.figure]),
  })),
)
const times = computed(() => samples.value.map((it) => wallTime(it.at).slice(11)))
</script>

<template>
  <PageTitle :title="voucher.data?.title ?? t('秒杀实况', 'Live sale')" :back="`/console/shops/${shopId}/vouchers`">
    <VoucherActions v-if="voucher.data" :voucher="voucher.data" look="button small" />
  </PageTitle>
  <SourceView v-slot="{ data }" :source="live">
    <div class="stack">
      <p v-if="voucher.data?.beginTime && voucher.data.endTime" class="row wrap muted">
        <StateBadge :voucher="voucher.data" />
        {{ t(`售价 ${yuan(voucher.data.payValue)}`, `${yuan(voucher.data.payValue)} each`) }}
        <span v-if="stateOf(voucher.data) === 'upcoming'">
          {{ t('距开抢', 'Starts in') }}
          <TimeLeft :until="voucher.data.beginTime" />
        </span>
        <span v-else-if="stateOf(voucher.data) !== 'ended'">
          {{ t('距结束', 'Ends in') }}
          <TimeLeft :until="voucher.data.endTime" />
        </span>
      </p>
      <WithdrawalNote v-if="voucher.data" :voucher="voucher.data" />
      <FigureTiles :tiles="lines" />
      <div class="columns">
        <section class="card stack">
          <div class="row wrap">
            <h2 class="grow">{{ t('秒杀实况', 'The sale, live') }}</h2>
            <p class="muted">
              {{ t('本页打开以来，最多五分钟', 'It shows up to five minutes, while this page is open.') }}
            </p>
          </div>
          <TrendChart
            type="line"
            :summary="lines.map((line) => `${line.label} ${line.value}`).join(', ')"
            :labels="times"
            :series="lines"
          />
        </section>
        <AuditCard :audit="data.audit">
          <RouterLink :to="`/console/shops/${shopId}/orders?voucher=${id}`" class="link">
            {{ t('查看订单 →', 'See the orders →') }}
          </RouterLink>
        </AuditCard>
      </div>
    </div>
  </SourceView>
</template>

<style scoped>
.columns {
  --columns: 1fr 300px;
  align-items: stretch;
  gap: 14px;
}
</style>
