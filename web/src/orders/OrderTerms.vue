<script setup lang="ts">
import type { Api } from '@/api/client'
import { yuan } from '@/app/format'
import { t } from '@/app/language'
import { validTimesText } from './validTimes'
import { rulesText } from './vouchers'

/** What the order was bought for, whatever its voucher has become since. */
defineProps<{ order: Api['Order'] }>()
</script>

<template>
  <div>
    <p v-if="order.actualValue !== undefined" class="worth">
      {{ t(`价值 ${yuan(order.actualValue)}`, `Worth ${yuan(order.actualValue)}`) }}
    </p>
    <p v-if="order.subTitle">{{ order.subTitle }}</p>
    <p v-if="validTimesText(order)" class="times">{{ validTimesText(order) }}</p>
    <p v-if="order.rules" class="typed">{{ rulesText(order.rules) }}</p>
  </div>
</template>

<style scoped>
div {
  font-size: 14px;
}
.worth {
  font-size: 16px;
  font-weight: 700;
}
.times {
  font-weight: 600;
}
</style>
