<script setup lang="ts">
import { t } from '@/app/language'
import type { Stocked } from './stockroom'

defineProps<{ voucher: Stocked }>()
</script>

<template>
  <div
    v-if="voucher.withdrawnByAdmin || voucher.withdrawReason"
    class="notice"
    :class="{ bad: voucher.withdrawnByAdmin }"
  >
    <p v-if="voucher.withdrawnByAdmin">
      {{ t('已被管理员下架，只有管理员能重新上架。', 'An admin withdrew it, and only an admin can relist it.') }}
    </p>
    <p v-if="voucher.withdrawReason">{{ t('原因：', 'Reason: ') }}{{ voucher.withdrawReason }}</p>
  </div>
</template>
