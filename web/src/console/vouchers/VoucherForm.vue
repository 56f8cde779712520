<script setup lang="ts">
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import { api, call, create } from '@/api/client'
import { refresh } from '@/api/sources'
import { now, platform, wallTime } from '@/app/clock'
import { useDraft } from '@/app/drafts'
import { readDecimal, readFen, readWhole } from '@/app/format'
import { t } from '@/app/language'
import { toast } from '@/app/toasts'
import { isFlashSale } from '@/orders/vouchers'
import ActionForm from '@/ui/ActionForm.vue'
import ChoiceTabs from '@/ui/ChoiceTabs.vue'
import FormField from '@/ui/FormField.vue'
import type { Stocked } from './stockroom'

const DAY_MS = 86_400_000

/** Edits `voucher`, or else adds one to the shop. */
const { shopId, voucher } = defineProps<{ shopId: number; voucher?: Stocked }>()

// Times are typed, and sent, without an offset: the server reads them in the business zone.
const initial = {
  kind: voucher && !isFlashSale(voucher) ? 'ordinary' : 'flash',
  title: voucher?.title ?? '',
  subTitle: voucher?.subTitle ?? '',
  rules: voucher?.rules ?? '',
  price: voucher ? String(voucher.payValue / 100) : '',
  worth: voucher ? String(voucher.actualValue / 100) : '',
  stock: '',
  beginTime: (voucher?.beginTime ?? wallTime(now.value)).slice(0, 16),
  endTime: (voucher?.endTime ?? wallTime(now.value + DAY_MS)).slice(0, 16),
  useBy: voucher?.useBy?.slice(0, 16) ?? '',
  minutesToPay: String(Number(((voucher?.payWithinSeconds ?? 900) / 60).toFixed(2))),
}
const { draft, discard } = useDraft(`voucher.${shopId}.${voucher?.id ?? 'new'}`, initial)
const flash = computed(() => draft.value.kind === 'flash')
const router = useRouter()

/** An untouched time is not sent back, since the form has dropped its seconds. */
const ifChanged = (time: 'beginTime' | 'endTime' | 'useBy') =>
  draft.value[time] === initial[time] ? undefined : draft.value[time]

/** The end that is shown may be the use-by time. Moving that must not bring out a later end that the form never showed. */
const endHeldByUseBy = () => (ifChanged('useBy') && voucher?.endTime === voucher?.useBy ? voucher?.endTime : undefined)

async function save() {
  const { title, subTitle, rules, price, worth, stock, beginTime, endTime, minutesToPay } = draft.value
  const terms = {
    title,
    subTitle,
    rules,
    payValue: readFen('payValue', price),
    actualValue: readFen('actualValue', worth),
    payWithinSeconds: Math.round(60 * readDecimal('payWithinSeconds', minutesToPay)),
    useBy: ifChanged('useBy'),
  }
  let page = `/console/shops/${shopId}/vouchers`
  if (voucher) {
    const times = { beginTime: ifChanged('beginTime'), endTime: ifChanged('endTime') ?? endHeldByUseBy() }
    await call(api.PUT('/voucher', { body: { ...terms, ...times, id: voucher.id } }))
    await refresh()
  } else if (flash.value) {
    const body = { ...terms, shopId, beginTime, endTime, stock: readWhole('stock', stock) }
    page += `/${await create(api.POST('/voucher/seckill', { body }))}`
  } else {
    await create(api.POST('/voucher', { body: { ...terms, shopId } }))
  }
  await router.replace(page)
  discard()
  toast(t('已保存', 'Saved'))
}
</script>

<template>
  <ActionForm
    compact
    class="form card"
    :submit="save"
    :label="voucher ? t('保存', 'Save') : t('上架', 'Put it on sale')"
  >
    <p v-if="voucher" class="notice">
      {{
        t(
          '已有订单保持购买时的名称、价格和期限。',
          'Existing orders keep the title, price and dates on which they were bought.',
        )
      }}
    </p>
    <ChoiceTabs
      v-else
      v-model="draft.kind"
      :label="t('种类', 'Kind')"
      :options="[
        { value: 'flash', label: t('秒杀：限时限量，每人一张', 'Flash sale: limited, one each') },
        { value: 'ordinary', label: t('普通券：不限量', 'Ordinary: unlimited') },
      ]"
    />
    <div class="pair">
      <FormField v-model="draft.title" name="title" :label="t('名称', 'Title')" maxlength="255" required />
      <FormField
        v-model="draft.subTitle"
        name="subTitle"
        :label="t('一句话说明（选填）', 'Subtitle (optional)')"
        maxlength="255"
      />
    </div>
    <div class="pair">
      <FormField
        v-model="draft.price"
        name="payValue"
        :label="t('售价（元）', 'Price in yuan')"
        inputmode="decimal"
        required
      />
      <FormField
        v-model="draft.worth"
        name="actualValue"
        :label="t('价值（元）', 'Worth in yuan')"
        inputmode="decimal"
        required
      />
      <FormField
        v-if="flash && !voucher"
        v-model="draft.stock"
        name="stock"
        :label="t('库存（张）', 'Stock')"
        inputmode="numeric"
        required
      />
    </div>
    <div v-if="flash" class="pair">
      <FormField
        v-model="draft.beginTime"
        name="beginTime"
        :label="t('开抢时间', 'Starts')"
        :hint="platform && t(`时区：${platform.zone}`, `In the zone ${platform.zone}`)"
        type="datetime-local"
        required
      />
      <FormField v-model="draft.endTime" name="endTime" :label="t('结束时间', 'Ends')" type="datetime-local" required />
    </div>
    <div class="pair">
      <FormField
        v-model="draft.minutesToPay"
        name="payWithinSeconds"
        :label="t('付款时限（分钟）', 'Minutes to pay')"
        :hint="t('超时未付的订单自动取消', 'An unpaid order is then cancelled.')"
        inputmode="decimal"
        required
      />
      <FormField
        v-model="draft.useBy"
        name="useBy"
        :label="t('使用期限（选填）', 'Use by (optional)')"
        :hint="t('过期未用的订单自动退款', 'An unused order is then refunded.')"
        type="datetime-local"
        :required="initial.useBy !== ''"
      />
    </div>
    <FormField
      v-model="draft.rules"
      name="rules"
      :label="t('使用规则（选填）', 'Terms (optional)')"
      :rows="3"
      maxlength="1024"
    />
  </ActionForm>
</template>

<style scoped>
.form {
  max-width: 720px;
}
</style>
