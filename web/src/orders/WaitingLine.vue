<script setup lang="ts">
import { onUnmounted, watch } from 'vue'
import { api, call } from '@/api/client'
import { queryClient, refresh, useSource } from '@/api/sources'
import { useAction } from '@/app/action'
import { yuan } from '@/app/format'
import { t } from '@/app/language'
import { ensureLogin } from '@/app/router'
import { me } from '@/app/session'

const EVERY_MS = 2000

/** `price` is the voucher's present one. */
const { voucherId, price } = defineProps<{ voucherId: number; price: number }>()
const PATH = '/voucher/{voucherId}/waitlist'
const request = { params: { path: { voucherId } } }

// Whoever has been in line keeps looking at their orders, since a turn arrives as one, shortly after the place is gone.
let waited = false
const lookForTurn = () => waited && void queryClient.invalidateQueries({ queryKey: ['recent-orders'] })
onUnmounted(lookForTurn)

const place = useSource(
  ['place', voucherId],
  async () => {
    lookForTurn()
    return call(api.GET(PATH, request))
  },
  { when: () => me.value !== undefined, every: (at) => (waited || at ? EVERY_MS : false) },
)
watch(
  () => place.data,
  (at) => (waited ||= Boolean(at)),
  { immediate: true },
)

const ownPrice = useSource(
  () => ['waiter-price', voucherId, price, place.data] as const,
  () => call(api.GET('/voucher/{voucherId}/waitlist/price', request)),
  { when: () => Boolean(place.data) },
)

const change = useAction(async (join: boolean) => {
  if (!ensureLogin()) return
  await (join ? call(api.PUT(PATH, request)) : call(api.DELETE(PATH, request)))
  waited = join
  await refresh()
})
</script>

<template>
  <div class="row">
    <p class="grow muted" role="status">
      <b>{{ t('已抢光', 'Sold out') }}</b>
      {{
        place.data
          ? t(`你排在第 ${place.data} 位`, `You are number ${place.data} in line`)
          : t('有人退单时按序补位', 'A returned voucher goes to the next in line.')
      }}
    </p>
    <button type="button" class="button small" :aria-busy="change.busy" @click="change.run(!place.data)">
      {{ place.data ? t('退出候补', 'Leave') : t('排队候补', 'Join the line') }}
    </button>
  </div>
  <p v-if="place.data && ownPrice.data !== undefined" class="muted">
    {{
      t(
        `轮到你时的价格：${yuan(ownPrice.data)}，不会高于排队时的价格`,
        `Your turn costs ${yuan(ownPrice.data)}, and never more than when you joined.`,
      )
    }}
  </p>
  <p v-if="change.error" class="notice bad" role="alert">{{ change.error.message }}</p>
</template>

<style scoped>
b {
  display: block;
}
</style>
