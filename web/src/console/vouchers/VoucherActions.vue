<script setup lang="ts">
import { api, call, once } from '@/api/client'
import { useDraft } from '@/app/drafts'
import { readWhole } from '@/app/format'
import { t } from '@/app/language'
import { isFlashSale } from '@/orders/vouchers'
import ActionDialog from '@/ui/ActionDialog.vue'
import FormField from '@/ui/FormField.vue'
import { LISTED, pageOf, stateOf, type Stocked } from './stockroom'

/** `look` is the class of each button. */
const { voucher } = defineProps<{ voucher: Stocked; look: string }>()
const path = { voucherId: voucher.id }

const { draft, discard } = useDraft(`restock.${voucher.id}`, { add: '' })

async function restock() {
  const body = { add: readWhole('add', draft.value.add) }
  await once(`restock ${voucher.id} by ${body.add}`, (header) =>
    call(api.POST('/voucher/{voucherId}/restock', { params: { path, header }, body })),
  )
  discard()
}

const withdraw = () => call(api.POST('/voucher/{voucherId}/withdraw', { params: { path } }))
const relist = () => call(api.PUT('/voucher', { body: { id: voucher.id, status: LISTED } }))
</script>

<template>
  <ActionDialog
    v-if="isFlashSale(voucher) && !['ended', 'withdrawn'].includes(stateOf(voucher))"
    :class="look"
    :label="t('补货', 'Restock')"
    :question="
      t(
        '新增的库存先分给候补名单上的人，加上后不能减少。',
        'New units go to the waiting list first. They cannot be taken back.',
      )
    "
    :confirm="t('增加库存', 'Add them')"
    :submit="restock"
  >
    <FormField v-model="draft.add" name="add" :label="t('增加多少张', 'Units to add')" inputmode="numeric" required />
  </ActionDialog>
  <RouterLink :to="`${pageOf(voucher)}/edit`" :class="look">{{ t('编辑', 'Edit') }}</RouterLink>
  <ActionDialog
    v-if="voucher.status === LISTED"
    :class="look"
    :label="t('下架', 'Withdraw')"
    :question="
      t(
        `停止出售“${voucher.title}”并清空候补名单。已有订单仍然有效。`,
        `Stops selling “${voucher.title}” and clears its waiting list. Its orders stay valid.`,
      )
    "
    :confirm="t('确认下架', 'Withdraw it')"
    :submit="withdraw"
  />
  <ActionDialog
    v-else
    :class="look"
    :label="t('上架', 'Relist')"
    :question="t(`重新出售“${voucher.title}”？`, `Put “${voucher.title}” back on sale?`)"
    :confirm="t('确认上架', 'Relist it')"
    :submit="relist"
  />
</template>
