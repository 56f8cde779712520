<script setup lang="ts">
import { api, type Api, call } from '@/api/client'
import { useSource } from '@/api/sources'
import { minuteOf } from '@/app/format'
import { t } from '@/app/language'
import { useShopName } from '@/shops/shops'

/** Where, by whom and when an order was redeemed. */
const { order } = defineProps<{ order: Api['Order'] }>()

const branch = useShopName(() => order.redeemedShopId)
const cashier = useSource(
  () => ['user', order.redeemedBy ?? 0] as const,
  async ([, id]) => (await call(api.GET('/user/{id}', { params: { path: { id } } }))) ?? null,
  { when: () => order.redeemedBy !== undefined },
)
</script>

<template>
  <p>{{ branch }}</p>
  <p v-if="order.redeemedByKey">{{ t(`密钥 ${order.redeemedByKey}`, `Key ${order.redeemedByKey}`) }}</p>
  <p v-else-if="order.redeemedBy">
    {{ cashier.data?.nickName ?? t(`用户 ${order.redeemedBy}`, `User ${order.redeemedBy}`) }}
  </p>
  <p v-if="order.redeemTime" class="muted">{{ minuteOf(order.redeemTime) }}</p>
</template>
