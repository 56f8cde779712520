<script setup lang="ts">
import { computed, watch } from 'vue'
import { useRouter } from 'vue-router'
import { api, type Api, call } from '@/api/client'
import { Refused } from '@/api/Refused'
import { refresh } from '@/api/sources'
import { useAction } from '@/app/action'
import { yuan } from '@/app/format'
import { useIntention } from '@/app/intention'
import { t } from '@/app/language'
import { ensureLogin } from '@/app/router'
import PictureGallery from '@/ui/PictureGallery.vue'
import { picturesIn } from '@/ui/pictures'
import TimeLeft from '@/ui/TimeLeft.vue'
import PaperTicket from './PaperTicket.vue'
import { explainUnavailable, isFlashSale, phaseOf } from './vouchers'
import VoucherTerms from './VoucherTerms.vue'
import WaitingLine from './WaitingLine.vue'

/** `order` is the buyer's live order in this sale. */
const { voucher } = defineProps<{ voucher: Api['Voucher']; order?: Api['Order'] }>()

const router = useRouter()
const flash = isFlashSale(voucher)
const path = { voucherId: voucher.id }
const phase = computed(() => phaseOf(voucher))

const claim = () =>
  call(api.POST('/voucher-order/seckill/{voucherId}', { params: { path } })).catch((error: unknown) => {
    // Pending, or ordered before: either way there is an order to go to.
    if (error instanceof Refused && error.orderId) return error.orderId
    void refresh()
    throw error
  })

const purchase = useIntention(`buy.${voucher.id}`, (voucherId: number, header) =>
  call(api.POST('/voucher-order/buy/{voucherId}', { params: { path: { voucherId }, header } })),
)

const buy = useAction(async () => {
  if (!ensureLogin()) return
  const id = await (flash ? claim() : purchase.send(voucher.id)).catch(explainUnavailable)
  await router.push(`/orders/${id}?voucher=${voucher.id}`)
})

// A claim without a verdict may have taken the last unit, and only claiming again tells. So the button stays.
const undecided = computed(() => buy.busy || (buy.error instanceof Refused && buy.error.mayPass))
const soldOut = computed(() => phase.value === 'soldOut' && !undecided.value)
const limitReached = computed(() => buy.error instanceof Refused && buy.error.code === 'LIMIT_REACHED')
watch(phase, () => {
  if (!undecided.value) buy.error = undefined
})
</script>

<template>
  <PaperTicket
    :price="voucher.payValue"
    :note="t(`价值 ${yuan(voucher.actualValue)}`, `worth ${yuan(voucher.actualValue)}`)"
    :tone="phase === 'soldOut' ? 'spent' : flash ? 'red' : 'pine'"
  >
    <h3>
      {{ voucher.title }}
      <span v-if="flash" class="badge bad">{{ t('秒杀', 'Flash sale') }}</span>
    </h3>
    <p v-if="voucher.subTitle" class="muted">{{ voucher.subTitle }}</p>
    <PictureGallery :pictures="picturesIn(voucher.images)" />
    <VoucherTerms :voucher />

    <div v-if="order" class="row">
      <p class="grow muted">{{ t('你已抢到一张', 'One of these is yours.') }}</p>
      <RouterLink :to="`/orders/${order.id}`" class="button small" :class="{ primary: order.status === 'UNPAID' }">
        {{ order.status === 'UNPAID' ? t('去付款', 'Pay now') : t('查看订单', 'See order') }}
      </RouterLink>
    </div>
    <WaitingLine v-else-if="soldOut" :voucher-id="voucher.id" :price="voucher.payValue" />
    <div v-else class="row">
      <p class="grow muted">
        <template v-if="voucher.beginTime && voucher.endTime">
          <span class="left">{{ t(`剩 ${voucher.stock} 张`, `${voucher.stock} left`) }}</span>
          {{ phase === 'upcoming' ? t('距开抢', 'Starts in') : t('距结束', 'Ends in') }}
          <TimeLeft :until="phase === 'upcoming' ? voucher.beginTime : voucher.endTime" />
        </template>
        <template v-else>{{ t('未使用随时退', 'Refundable until used') }}</template>
      </p>
      <button
        type="button"
        class="button primary small"
        :disabled="phase === 'upcoming'"
        :aria-busy="buy.busy"
        @click="buy.run()"
      >
        {{ phase === 'upcoming' ? t('未开始', 'Soon') : flash ? t('抢购', 'Grab') : t('购买', 'Buy') }}
      </button>
    </div>
    <p v-if="buy.error && !order && !soldOut" class="notice bad" role="alert">
      {{ buy.error.message }}
      <RouterLink v-if="limitReached" to="/orders" class="link">{{ t('查看我的订单', 'See my orders') }}</RouterLink>
    </p>
  </PaperTicket>
</template>

<style scoped>
.badge {
  margin-left: 2px;
  vertical-align: 2px;
}
.gallery {
  --picture-width: 44%;
  --lone-picture-width: 44%;
  --picture-ratio: 4 / 3;
}
.link {
  display: block;
  margin-bottom: -10px;
  text-decoration: underline;
}
.left {
  display: block;
  color: var(--red);
  font-weight: 600;
}
</style>
