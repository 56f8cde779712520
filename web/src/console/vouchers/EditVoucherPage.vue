<script setup lang="ts">
import { t } from '@/app/language'
import PageTitle from '@/ui/PageTitle.vue'
import SourceView from '@/ui/SourceView.vue'
import { type Stocked, useVoucher } from './stockroom'
import VoucherForm from './VoucherForm.vue'

const { id } = defineProps<{ shopId: number; id: number }>()
const voucher = useVoucher(id)

// The form may open on a copy from the cache, and must not save its old terms. The stock moves with every sale.
const termsOf = (known: Stocked) => JSON.stringify({ ...known, stock: undefined, totalStock: undefined })
</script>

<template>
  <PageTitle :title="t('编辑优惠券', 'Edit the voucher')" :back="`/console/shops/${shopId}/vouchers`" />
  <SourceView v-slot="{ data }" :source="voucher">
    <VoucherForm :key="termsOf(data)" :shop-id :voucher="data" />
  </SourceView>
</template>
