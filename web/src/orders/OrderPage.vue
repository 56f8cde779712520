<script setup lang="ts">
import { computed } from 'vue'
import { useRoute } from 'vue-router'
import { api, type Api, call } from '@/api/client'
import { LIVE_MS, useSource } from '@/api/sources'
import { minuteOf, yuan } from '@/app/format'
import { t } from '@/app/language'
import ShopLink from '@/shops/ShopLink.vue'
import { useShopName } from '@/shops/shops'
import ActionDialog from '@/ui/ActionDialog.vue'
import PageTitle from '@/ui/PageTitle.vue'
import SourceView from '@/ui/SourceView.vue'
import BranchList from './BranchList.vue'
import OrderHistory from './OrderHistory.vue'
import OrderTerms from './OrderTerms.vue'
import PaymentForm from './PaymentForm.vue'
import QrCode from './QrCode.vue'
import { isReversible, payTypeName, type Status, statusName, statusOf } from './statuses'
import { branchesOf } from './vouchers'

/** How often an order is looked at, while something other than this page may move it on. */
const EVERY_MS: Partial<Record<Status, number>> = { PENDING: 700, UNPAID: 2000, PAID: 2000, REFUNDING: 2000 }

const { id } = defineProps<{ id: string }>()
const request = { params: { path: { id } } }
const voucherId = Number(useRoute().query.voucher) || undefined

const order = useSource(
  ['order', id],
  () => call(api.GET('/voucher-order/{id}', { params: { path: { id }, query: { voucherId } } })),
  { every: (known) => (known ? (EVERY_MS[known.status] ?? (isReversible(known) && LIVE_MS)) : false) },
)
const branches = computed(() => order.data && branchesOf(order.data))
const redeemedAt = useShopName(() => branches.value && order.data?.redeemedShopId)

const explanation = (shown: Api['Order']) =>
  ({
    PENDING: t(
      '已抢到！订单正在生成，稍等片刻即可付款。',
      'You got one. The order is being written, and you can pay in a moment.',
    ),
    FAILED: t('这笔订单没能生成，没有扣款。', 'This order could not be written. Nothing was charged.'),
    UNPAID: '',
    PAID: t('到店出示此码', 'Show this at the counter'),
    OVERDUE:
      shown.status === 'UNPAID'
        ? t('付款时间已过，不能再付款。', 'The time to pay has run out.')
        : t('已过有效期，款项将原路退回。', 'The time to use it has run out, and it will be refunded.'),
    REDEEMED: t('感谢光临。', 'Thank you for coming.'),
    CANCELLED: t('订单已取消，没有扣款。', 'The order was cancelled. Nothing was charged.'),
    REFUNDING: t('款项正在原路退回。', 'The money is on its way back.'),
    REFUNDED: t('款项已原路退回。', 'The money has gone back the way it came.'),
  })[statusOf(shown)]

const lastChance = () =>
  t(
    '这是你在本场秒杀的最后一次机会：取消或超时未付款后，可能无法再次抢购。',
    'This is your last chance in this sale. If you cancel or do not pay in time, you may not be able to claim again.',
  )
</script>

<template>
  <PageTitle :title="t('订单详情', 'Order')" back="/orders" />
  <SourceView v-slot="{ data }" :source="order">
    <div class="columns">
      <section class="pass">
        <header :class="statusOf(data)">
          <h2 class="grow">{{ data.title }}</h2>
          <span class="figure">{{ yuan(data.payValue) }}</span>
        </header>
        <div v-if="statusOf(data) === 'UNPAID'" class="part stack">
          <p v-if="data.lastChance" class="notice bad" role="alert">{{ lastChance() }}</p>
          <PaymentForm :order="data" />
          <ActionDialog
            class="quiet"
            :label="t('取消订单', 'Cancel the order')"
            :question="t('取消后，这张券会让给别人。', 'The voucher goes back on sale for others.')"
            :confirm="t('确认取消', 'Cancel it')"
            :submit="() => call(api.POST('/voucher-order/{id}/cancel', request))"
          >
            <p v-if="data.lastChance" class="notice bad" role="alert">{{ lastChance() }}</p>
          </ActionDialog>
        </div>
        <div v-else class="part centred stack" aria-live="polite">
          <template v-if="statusOf(data) === 'PAID' && data.redeemCode">
            <QrCode :text="data.redeemCode" :label="t('核销二维码', 'QR code to redeem')" />
            <code>{{ data.redeemCode }}</code>
          </template>
          <p v-else class="seal" :class="statusOf(data)">{{ statusName(statusOf(data)) }}</p>
          <p class="muted">{{ explanation(data) }}</p>
          <ActionDialog
            v-if="data.status === 'PAID'"
            class="quiet"
            :label="t('申请退款', 'Ask for a refund')"
            :question="
              t(
                `${yuan(data.payValue)} 将原路退回，这张券随即失效。`,
                `${yuan(data.payValue)} goes back the way it came, and the code stops working.`,
              )
            "
            :confirm="t('确认退款', 'Refund it')"
            :submit="() => call(api.POST('/voucher-order/{id}/refund', request))"
          />
          <RouterLink
            v-if="data.status === 'REDEEMED'"
            :to="`/posts/new?shop=${data.redeemedShopId ?? data.shopId}`"
            class="button"
          >
            {{ t('写篇笔记', 'Write about it') }}
          </RouterLink>
        </div>
      </section>

      <div class="stack">
        <OrderTerms v-if="data.actualValue !== undefined" :order="data" class="card" />
        <section v-if="branches" class="card">
          <h3>{{ t(`${branches.length} 家门店通用`, `Good at ${branches.length} shops`) }}</h3>
          <BranchList :ids="branches" />
        </section>
        <ShopLink v-else :id="data.shopId" />
        <dl class="card facts">
          <dt>{{ t('订单号', 'Order number') }}</dt>
          <dd>{{ data.id }}</dd>
          <template v-if="data.payType">
            <dt>{{ t('支付方式', 'Paid by') }}</dt>
            <dd>{{ payTypeName(data.payType) }}</dd>
          </template>
          <template v-if="redeemedAt">
            <dt>{{ t('核销门店', 'Used at') }}</dt>
            <dd>{{ redeemedAt }}</dd>
          </template>
          <template v-if="data.useBy">
            <dt>{{ t('有效期至', 'Use by') }}</dt>
            <dd>{{ minuteOf(data.useBy) }}</dd>
          </template>
        </dl>
        <OrderHistory v-if="data.status !== 'PENDING'" :order="data" />
      </div>
    </div>
  </SourceView>
</template>

<style scoped>
.pass {
  overflow: hidden;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--card);
}
header {
  display: flex;
  align-items: center;
  gap: 16px;
  padding: 18px;
  border-bottom: 2px dashed var(--card);
  background: var(--sand);
}
header.UNPAID,
header.PENDING {
  background: var(--red-fill);
  color: #fff;
}
header.PAID {
  background: var(--pine);
  color: #fff;
}
.figure {
  font-size: 24px;
}
.part {
  padding: 20px 18px 14px;
}
.part :deep(.quiet) {
  align-self: center;
  text-decoration: underline;
  text-underline-offset: 4px;
}
.centred {
  align-items: center;
  gap: 8px;
  text-align: center;
}
code {
  font-size: 22px;
  font-weight: 700;
  letter-spacing: 1px;
  user-select: all;
}
.seal {
  margin: 20px 0;
  padding: 8px 20px;
  border: 5px double;
  border-radius: 10px;
  color: var(--muted);
  font: 700 26px var(--serif);
  letter-spacing: 2px;
  rotate: -7deg;
}
.seal.REDEEMED,
.seal.PENDING {
  color: var(--red);
}
</style>
