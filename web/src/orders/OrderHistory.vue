<script setup lang="ts">
import { api, type Api, call } from '@/api/client'
import { useSource } from '@/api/sources'
import { secondOf } from '@/app/format'
import { t } from '@/app/language'
import SourceView from '@/ui/SourceView.vue'

const { order } = defineProps<{ order: Api['Order'] }>()

const history = useSource(
  () => ['history', order.id, order.status] as const,
  ([, id]) => call(api.GET('/voucher-order/{id}/history', { params: { path: { id } } })),
)

const stepName = ({ step }: Api['OrderStep']) =>
  ({
    CREATE: t('下单', 'Ordered'),
    PAY_BY_WALLET: t('余额付款', 'Paid from the wallet'),
    PAY_BY_ALIPAY: t('支付宝付款', 'Paid with Alipay'),
    PAY_BY_WECHAT: t('微信付款', 'Paid with WeChat'),
    PAY: t('付款', 'Paid'),
    CANCEL: t('取消', 'Cancelled'),
    CANCEL_CLOSED: t('店铺关闭，订单取消', 'Cancelled, because the shop closed'),
    CANCEL_WITHDRAWN: t('优惠券下架，订单取消', 'Cancelled, because the voucher was withdrawn'),
    CANCEL_SUSPENDED: t(
      '店铺暂停营业，订单取消，付款原路退回',
      'Cancelled, because the shop was suspended. The payment is sent back',
    ),
    EXPIRE: t('超时未付款', 'Not paid in time'),
    REDEEM: t('到店核销', 'Redeemed at the shop'),
    UNREDEEM: t('商家撤销核销', 'Redemption reversed'),
    BEGIN_REFUND: t('发起退款', 'Refund begun'),
    REFUND_CLOSED: t('店铺关闭，发起退款', 'Refund begun, because the shop closed'),
    FINISH_REFUND: t('退款到账', 'Money returned'),
  })[step]
</script>

<template>
  <SourceView v-slot="{ data }" :source="history">
    <ol class="card" :aria-label="t('订单记录', 'History')">
      <li v-for="(step, index) in data" :key="index" class="row">
        <span class="grow">{{ stepName(step) }}</span>
        <time class="muted">{{ secondOf(step.time) }}</time>
      </li>
    </ol>
  </SourceView>
</template>

<style scoped>
ol {
  padding-block: 12px;
}
li {
  min-height: 34px;
  font-size: 14px;
}
li::before {
  flex: none;
  content: '';
  width: 8px;
  height: 8px;
  border-radius: 50%;
  background: var(--edge);
}
li:last-child::before {
  background: var(--red);
}
</style>
