<script setup lang="ts">
import { CircleCheck, CircleHelp, CircleX, Hourglass, TicketCheck, Undo2 } from '@lucide/vue'
import { computed, watch } from 'vue'
import { api, call } from '@/api/client'
import type { Refused } from '@/api/Refused'
import { isGone, LIVE_MS, useSource } from '@/api/sources'
import { secondOf, yuan } from '@/app/format'
import { t } from '@/app/language'
import { isMerchant, me } from '@/app/session'
import OrderTerms from '@/orders/OrderTerms.vue'
import { isReversible } from '@/orders/statuses'
import { addScan, removeScan, type Scan, scans } from './scans'
import UnredeemButton from './UnredeemButton.vue'

const { scan } = defineProps<{ scan: Scan }>()
const emit = defineEmits<{ change: [state: Scan['state']] }>()

// Another till, or the list of orders, may reverse it. A cashier may not read orders.
const latest = useSource(
  () => ['scanned-order', scan.order?.id ?? '', scan.id] as const,
  ([, id]) => call(api.GET('/voucher-order/{id}', { params: { path: { id } } })),
  {
    when: () => isMerchant.value && scan.state === 'redeemed',
    every: (known) => (!known || isReversible(known)) && LIVE_MS,
  },
)
watch(
  () => latest.data,
  (order) => order && order.redeemTime !== scan.order?.redeemTime && emit('change', 'reversed'),
)

const look = computed(() => {
  const time = secondOf(scan.order?.redeemTime ?? '')
  return {
    checking: { icon: Hourglass, tone: '', heading: t('正在查验…', 'This code is being checked…') },
    unchecked: { icon: CircleHelp, tone: 'waiting', heading: t('没能查验', 'Not checked'), detail: scan.message },
    ready: { icon: TicketCheck, tone: '', heading: t('可以使用，尚未核销', 'Valid, and not yet redeemed') },
    refused: { icon: CircleX, tone: 'bad', heading: t('不能使用', 'Do not accept it'), detail: scan.message },
    redeeming: { icon: Hourglass, tone: '', heading: t('正在核销…', 'It is being redeemed…') },
    unconfirmed: {
      icon: CircleHelp,
      tone: 'waiting',
      heading: t('核销还没有得到确认', 'Not confirmed yet'),
      detail: t(
        '请先别放行。点“重试”即可知道结果，不会重复核销。',
        'Try again before you serve the buyer. It will not be redeemed twice.',
      ),
    },
    redeemed: {
      icon: CircleCheck,
      tone: 'good',
      heading: t('核销成功', 'Redeemed'),
      detail: t(`已于 ${time} 核销。`, `It was redeemed at ${time}.`),
    },
    reversalUnconfirmed: {
      icon: CircleHelp,
      tone: 'waiting',
      heading: t('撤销还没有得到确认', 'The reversal is not confirmed'),
      detail: t('请再撤销一次，不会重复执行。', 'Undo it again to be sure.'),
    },
    reversed: { icon: Undo2, tone: '', heading: t('这次核销已撤销。', 'This redemption has been reversed.') },
  }[scan.state]
})

/** Scanning a used code offers to reverse it too, unless its redemption is listed here. */
const canUndo = computed(() => {
  if (scan.state !== 'refused') return scan.state === 'redeemed' || scan.state === 'reversalUnconfirmed'
  const isListed = scans.value.some((other) => other.state !== 'refused' && other.order?.id === scan.order?.id)
  return scan.order?.redeemedBy === me.value?.id && !isListed
})

function onUndoFailed(error: Refused) {
  if (error.outcomeUnknown) emit('change', 'reversalUnconfirmed')
  if (!isGone(error)) return
  // Somebody else has reversed it meanwhile, and a new preview shows what it is now.
  removeScan(scan)
  addScan(scan.code, scan.shopId)
}
</script>

<template>
  <li class="card stack" :class="`scan-${scan.state}`">
    <div class="outcome notice row" :class="look.tone">
      <component :is="look.icon" :size="26" />
      <p class="grow">
        <b>{{ look.heading }}</b>
        {{ 'detail' in look ? look.detail : '' }}
      </p>
    </div>
    <h3 v-if="scan.order">{{ scan.order.title }} · {{ yuan(scan.order.payValue) }}</h3>
    <OrderTerms v-if="scan.order && scan.state !== 'reversed'" :order="scan.order" />
    <div class="row wrap">
      <code class="grow muted">{{ scan.code }}</code>
      <UnredeemButton
        v-if="scan.order && canUndo"
        :order="scan.order"
        look="button small"
        @done="emit('change', 'reversed')"
        @failed="onUndoFailed"
      />
      <button v-if="scan.state === 'ready'" type="button" class="quiet" @click="removeScan(scan)">
        {{ t('暂不核销', 'Dismiss') }}
      </button>
    </div>
    <button v-if="scan.state === 'ready'" type="button" class="button primary" @click="emit('change', 'redeeming')">
      {{ t('确认核销', 'Redeem') }}
    </button>
    <button
      v-if="scan.state === 'unchecked' || scan.state === 'unconfirmed'"
      type="button"
      class="button"
      @click="emit('change', scan.state === 'unchecked' ? 'checking' : 'redeeming')"
    >
      {{ t('重试', 'Try again') }}
    </button>
  </li>
</template>

<style scoped>
li {
  gap: 8px;
  padding: 14px;
  scroll-margin-block: 12px -68px;
}
.outcome b {
  display: block;
  font-size: 16px;
}
.scan-ready .outcome {
  color: var(--ink);
}
code {
  text-transform: uppercase;
}
.primary {
  min-height: 52px;
  border-radius: 26px;
  font-size: 17px;
}
</style>
