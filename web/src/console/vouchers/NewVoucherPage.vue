<script setup lang="ts">
import { t } from '@/app/language'
import PageTitle from '@/ui/PageTitle.vue'
import VoucherForm from './VoucherForm.vue'

defineProps<{ shopId: number }>()
</script>

<template>
  <PageTitle :title="t('新建优惠券', 'New voucher')" :back="`/console/shops/${shopId}/vouchers`" />
  <VoucherForm :shop-id />
</template>
