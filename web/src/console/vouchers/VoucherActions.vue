<script setup lang="ts">
import { ref } from 'vue'
import { api, call } from '@/api/client'
import { t } from '@/app/language'
import { isAdmin } from '@/app/session'
import { isFlashSale } from '@/orders/vouchers'
import ActionDialog from '@/ui/ActionDialog.vue'
import CheckBox from '@/ui/CheckBox.vue'
import ReasonDialog from '../ReasonDialog.vue'
import StockActions from './StockActions.vue'
import { LISTED, pageOf, stateOf, type Stocked } from './stockroom'

/** `look` is the class of each button. */
const { voucher } = defineProps<{ voucher: Stocked; look: string }>()
const params = { path: { voucherId: voucher.id } }

const cancelUnpaid = ref(false)

const withdraw = (reason?: string) =>
  call(api.POST('/voucher/{voucherId}/withdraw', { params, body: { cancelUnpaid: cancelUnpaid.value, reason } }))
const relist = () => call(api.PUT('/voucher', { body: { id: voucher.id, status: LISTED } }))
</script>

<template>
  <StockActions v-if="isFlashSale(voucher) && !['ended', 'withdrawn'].includes(stateOf(voucher))" :voucher :look />
  <RouterLink :to="`${pageOf(voucher)}/edit`" :class="look">{{ t('编辑', 'Edit') }}</RouterLink>
  <ReasonDialog
    v-if="voucher.status === LISTED || (isAdmin && !voucher.withdrawnByAdmin)"
    :class="look"
    :name="`withdraw.${voucher.id}`"
    :label="voucher.status === LISTED ? t('下架', 'Withdraw') : t('禁止上架', 'Forbid relisting')"
    :question="
      t(
        `停止出售“${voucher.title}”并清空候补名单。已付款的订单仍然有效。`,
        `Stops selling “${voucher.title}” and clears its waiting list. Paid orders stay valid.`,
      )
    "
    :confirm="t('确认下架', 'Withdraw it')"
    :hint="
      isAdmin ? t('店主会看到，且不能自行重新上架', 'The owner sees it, and cannot relist the voucher.') : undefined
    "
    :submit="withdraw"
    @open="cancelUnpaid = false"
  >
    <CheckBox v-model="cancelUnpaid">{{ t('同时取消未付款的订单', 'Also cancel the unpaid orders') }}</CheckBox>
  </ReasonDialog>
  <ActionDialog
    v-if="voucher.status !== LISTED && (isAdmin || !voucher.withdrawnByAdmin)"
    :class="look"
    :label="t('上架', 'Relist')"
    :question="t(`重新出售“${voucher.title}”？`, `Put “${voucher.title}” back on sale?`)"
    :confirm="t('确认上架', 'Relist it')"
    :submit="relist"
  />
</template>
