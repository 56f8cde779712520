<script setup lang="ts">
import { computed } from 'vue'
import { api, call, create } from '@/api/client'
import { Refused } from '@/api/Refused'
import { refresh } from '@/api/sources'
import { now, platform, wallTime } from '@/app/clock'
import { useDraft } from '@/app/drafts'
import { yuan } from '@/app/format'
import { fenWithin, optional, optionalText, readChanges, readDecimal, readFields, readWhole, within } from '@/app/input'
import { t } from '@/app/language'
import { toast } from '@/app/toasts'
import { isFlashSale } from '@/orders/vouchers'
import ActionForm from '@/ui/ActionForm.vue'
import ChoiceTabs from '@/ui/ChoiceTabs.vue'
import { useNextPage } from '@/ui/form'
import FormField from '@/ui/FormField.vue'
import PicturePicker from '@/ui/PicturePicker.vue'
import BranchesField from './BranchesField.vue'
import DaysField from './DaysField.vue'
import { joinNumbers, numbersIn } from './numberSet'
import type { Stocked } from './stockroom'

const DAY_MS = 86_400_000
const MOST_FEN = 100_000_000
const MOST_STOCK = 10_000_000
const EVERY_DAY = '1,2,3,4,5,6,7'

/** Edits `voucher`, or else adds one to the shop. */
const { shopId, voucher } = defineProps<{ shopId: number; voucher?: Stocked }>()

const minutesOf = (seconds: number) => String(Number((seconds / 60).toFixed(2)))
const readSeconds = (field: string, minutes: string) => Math.round(60 * readDecimal(field, minutes))

function readDays(field: string, days: string) {
  if (!days) throw Refused.invalid(field, t('至少要选一天', 'must have at least one day'))
  return days === EVERY_DAY ? null : numbersIn(days)
}

const READERS = {
  subTitle: optionalText,
  rules: optionalText,
  payValue: fenWithin(0, MOST_FEN),
  actualValue: fenWithin(1, MOST_FEN),
  payWithinSeconds: within(readSeconds, 5, 86_400, (limit) => `${minutesOf(limit)} ${t('分钟', 'minutes')}`),
  useBy: optionalText,
  stock: within(readWhole, 0, MOST_STOCK),
  shopIds: optional((_, branches) => [shopId, ...numbersIn(branches)]),
  validDays: readDays,
  validHours: optionalText,
  perBuyerLimit: optional(within(readWhole, 1, 10_000)),
}

// Times are typed, and sent, without an offset: the server reads them in the business zone.
const openedAt = now.value
const draft = useDraft(`voucher.${shopId}.${voucher?.id ?? 'new'}`, () => ({
  kind: voucher && !isFlashSale(voucher) ? 'ordinary' : 'flash',
  title: voucher?.title ?? '',
  subTitle: voucher?.subTitle ?? '',
  rules: voucher?.rules ?? '',
  payValue: voucher ? String(voucher.payValue / 100) : '',
  actualValue: voucher ? String(voucher.actualValue / 100) : '',
  stock: '',
  beginTime: (voucher?.beginTime ?? wallTime(openedAt)).slice(0, 16),
  endTime: (voucher?.endTime ?? wallTime(openedAt + DAY_MS)).slice(0, 16),
  useBy: voucher?.useBy?.slice(0, 16) ?? '',
  payWithinSeconds: minutesOf(voucher?.payWithinSeconds ?? 900),
  images: voucher?.images ?? '',
  shopIds: joinNumbers(voucher?.shopIds?.filter((id) => id !== shopId) ?? []),
  validDays: voucher?.validDays ? joinNumbers(voucher.validDays) : EVERY_DAY,
  validHours: voucher?.validHours ?? '',
  perBuyerLimit: String(voucher?.perBuyerLimit ?? ''),
}))
const { fields } = draft
const flash = computed(() => fields.kind === 'flash')
const goOn = useNextPage()

const endHint = computed(() =>
  fields.useBy && fields.endTime > fields.useBy
    ? t('使用期限更早，届时即停止出售', 'Selling stops earlier, at the use-by time.')
    : undefined,
)

const useByHint = computed(() => {
  const saved = voucher?.useBy?.slice(0, 16)
  if (!saved || fields.useBy === saved) return t('过期未用的订单自动退款', 'An unused order is then refunded.')
  return fields.useBy && fields.useBy < saved
    ? t('提前的期限只用于新订单', 'An earlier time applies only to new orders.')
    : t(
        '已售出的券也会随之延期，之后不能再缩短',
        'Vouchers that are already sold are extended too, and that cannot be taken back.',
      )
})

function doubt() {
  if (!('payValue' in draft.changes || 'actualValue' in draft.changes)) return
  const { payValue, actualValue } = readFields({ payValue: fields.payValue, actualValue: fields.actualValue }, READERS)
  if (payValue <= actualValue) return
  const [price, worth] = [yuan(payValue), yuan(actualValue)]
  return t(
    `售价 ${price} 高于价值 ${worth}，确定没填错吗？`,
    `The price, ${price}, is above the worth, ${worth}. Is that right?`,
  )
}

const LIST = `/console/shops/${shopId}/vouchers`

/** Resolves to the page that comes next, as `add` does. */
async function edit(id: number) {
  if (draft.changed) await call(api.PUT('/voucher', { body: { ...readChanges(draft.changes, READERS), id } }))
  await refresh()
  return LIST
}

async function add() {
  const { kind, stock, beginTime, endTime, perBuyerLimit, ...terms } = fields
  const body = { ...readFields(terms, READERS), shopId }
  if (kind === 'ordinary') {
    await create(api.POST('/voucher', { body: { ...body, ...readFields({ perBuyerLimit }, READERS) } }))
    return LIST
  }
  const sale = readFields({ stock, beginTime, endTime }, READERS)
  return `${LIST}/${await create(api.POST('/voucher/seckill', { body: { ...body, ...sale } }))}`
}

async function save() {
  await goOn(await (voucher ? edit(voucher.id) : add()))
  draft.discard()
  toast(t('已保存', 'Saved'))
}
</script>

<template>
  <ActionForm
    compact
    class="form card"
    :submit="save"
    :draft
    :doubt
    :label="voucher ? t('保存', 'Save') : t('上架', 'Put it on sale')"
  >
    <p v-if="voucher" class="notice">
      {{
        t(
          '已有订单保持购买时的名称、价格、价值、规则、门店和可用时间。只有延后的使用期限也适用于已售出的券。',
          'Existing orders keep the title, price, worth, terms, shops and times on which they were bought. Only a later use-by time also reaches vouchers that are sold.',
        )
      }}
    </p>
    <ChoiceTabs
      v-else
      v-model="fields.kind"
      :label="t('种类', 'Kind')"
      :options="[
        { value: 'flash', label: t('秒杀：限时限量，每人一张', 'Flash sale: limited, one each') },
        { value: 'ordinary', label: t('普通券：不限量', 'Ordinary: unlimited') },
      ]"
    />
    <div class="pair">
      <FormField v-model="fields.title" name="title" :label="t('名称', 'Title')" required />
      <FormField v-model="fields.subTitle" name="subTitle" :label="t('一句话说明（选填）', 'Subtitle (optional)')" />
    </div>
    <PicturePicker :draft name="images" :label="t('图片（选填）', 'Pictures (optional)')" :most="9" />
    <div class="pair">
      <FormField
        v-model="fields.payValue"
        name="payValue"
        :label="t('售价（元）', 'Price in yuan')"
        inputmode="decimal"
        required
      />
      <FormField
        v-model="fields.actualValue"
        name="actualValue"
        :label="t('价值（元）', 'Worth in yuan')"
        inputmode="decimal"
        required
      />
      <FormField
        v-if="flash && !voucher"
        v-model="fields.stock"
        name="stock"
        :label="t('库存（张）', 'Stock')"
        inputmode="numeric"
        required
      />
      <FormField
        v-if="!flash"
        v-model="fields.perBuyerLimit"
        name="perBuyerLimit"
        :label="t('每人限购（选填）', 'Limit per buyer (optional)')"
        inputmode="numeric"
      />
    </div>
    <div v-if="flash" class="pair">
      <FormField
        v-model="fields.beginTime"
        name="beginTime"
        :label="t('开抢时间', 'Starts')"
        :hint="platform && t(`时区：${platform.zone}`, `In the zone ${platform.zone}`)"
        type="datetime-local"
        required
      />
      <FormField
        v-model="fields.endTime"
        name="endTime"
        :label="t('结束时间', 'Ends')"
        :hint="endHint"
        type="datetime-local"
        required
      />
    </div>
    <div class="pair">
      <FormField
        v-model="fields.payWithinSeconds"
        name="payWithinSeconds"
        :label="t('付款时限（分钟）', 'Minutes to pay')"
        :hint="t('超时未付的订单自动取消', 'An unpaid order is then cancelled.')"
        inputmode="decimal"
        required
      />
      <FormField
        v-model="fields.useBy"
        name="useBy"
        :label="t('使用期限（选填）', 'Use by (optional)')"
        :hint="useByHint"
        type="datetime-local"
      >
        <button v-if="fields.useBy" type="button" class="button" @click="fields.useBy = ''">
          {{ t('清除', 'Clear') }}
        </button>
      </FormField>
    </div>
    <DaysField v-model="fields.validDays" />
    <FormField
      v-model="fields.validHours"
      name="validHours"
      :label="t('可用时段（选填）', 'Hours of use (optional)')"
      :hint="
        t(
          '不填则全天可用。22:00-02:00 这样的跨夜时段算在开始的那一天。',
          'Leave it empty for the whole day. Hours past midnight, as in 22:00-02:00, belong to the day on which they start.',
        )
      "
      placeholder="11:00-14:00"
      autocomplete="off"
    />
    <BranchesField v-model="fields.shopIds" :shop-id />
    <FormField v-model="fields.rules" name="rules" :label="t('使用规则（选填）', 'Terms (optional)')" :rows="3" />
  </ActionForm>
</template>

<style scoped>
.form {
  max-width: 720px;
}
</style>
