<script setup lang="ts">
import { t } from '@/app/language'
import PageTitle from '@/ui/PageTitle.vue'
import SourceView from '@/ui/SourceView.vue'
import { useVoucher } from './stockroom'
import VoucherForm from './VoucherForm.vue'

const { id } = defineProps<{ shopId: number; id: number }>()
const voucher = useVoucher(id)
</script>

<template>
  <PageTitle :title="t('编辑优惠券', 'Edit the voucher')" :back="`/console/shops/${shopId}/vouchers`" />
  <SourceView v-slot="{ data }" :source="voucher">
    <VoucherForm :shop-id="data.shopId" :voucher="data" />
  </SourceView>
</template>
