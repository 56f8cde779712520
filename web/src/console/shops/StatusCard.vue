<script setup lang="ts">
import { computed } from 'vue'
import type { Api } from '@/api/client'
import { minuteOf } from '@/app/format'
import { t } from '@/app/language'
import { isAdmin } from '@/app/session'
import ShopStatusBadge from '@/shops/ShopStatusBadge.vue'
import ReasonDialog from '../ReasonDialog.vue'
import { putStatus } from './status'

const { shop, details } = defineProps<{ shop: Api['Shop']; details: Api['ShopStatusDetails'] }>()

const meaning = computed(
  () =>
    ({
      OPEN: t('顾客可以找到这家店，购买并使用它的券。', 'Buyers can find this shop, and buy and use its vouchers.'),
      SUSPENDED: t(
        '店铺不出现在列表和搜索中，不能购买、付款和核销。顾客仍可退款。只有平台管理员可以恢复营业。',
        'The shop is in no list or search, and nobody can buy, pay or redeem there. Buyers can still get refunds. Only an admin can reopen it.',
      ),
      CLOSED: t(
        '店铺不再售卖和核销。只有平台管理员可以恢复营业。',
        'The shop no longer sells or redeems. Only an admin can reopen it.',
      ),
    })[details.status],
)
</script>

<template>
  <section class="card stack">
    <div class="row">
      <h2 class="grow">{{ shop.name }}</h2>
      <ShopStatusBadge :status="details.status" />
    </div>
    <p>{{ meaning }}</p>
    <dl v-if="details.changedAt" class="facts">
      <dt>{{ t('开始时间', 'Since') }}</dt>
      <dd>{{ minuteOf(details.changedAt) }}</dd>
      <template v-if="details.reason">
        <dt>{{ t('原因', 'Reason') }}</dt>
        <dd>{{ details.reason }}</dd>
      </template>
    </dl>
    <div v-if="isAdmin" class="row">
      <ReasonDialog
        v-if="details.status === 'OPEN'"
        class="button"
        :name="`suspend.${shop.id}`"
        :label="t('暂停营业', 'Suspend')"
        :question="
          t(
            `“${shop.name}”将从列表和搜索中消失，不能购买、付款和核销。已付款的订单不会自动退款。`,
            `“${shop.name}” leaves every list and search, and nobody can buy, pay or redeem there. No order is refunded.`,
          )
        "
        :confirm="t('确认暂停', 'Suspend it')"
        :hint="t('店主会看到', 'The owner sees it.')"
        :submit="(reason) => putStatus(shop.id, { status: 'SUSPENDED', reason })"
        required
      />
      <ReasonDialog
        v-else
        class="button"
        :name="`reopen.${shop.id}`"
        :label="t('恢复营业', 'Reopen')"
        :question="
          t(
            `“${shop.name}”将恢复售卖和核销。已取消或退款的订单不会恢复。`,
            `“${shop.name}” sells and redeems again. Orders that were cancelled or refunded stay so.`,
          )
        "
        :confirm="t('确认恢复', 'Reopen it')"
        :submit="(reason) => putStatus(shop.id, { status: 'OPEN', reason })"
      />
    </div>
  </section>
</template>

<style scoped>
dt {
  white-space: nowrap;
}
</style>
