<script setup lang="ts">
import { ref } from 'vue'
import { api, type Api, call } from '@/api/client'
import { refresh, useSource } from '@/api/sources'
import { yuan } from '@/app/format'
import { t } from '@/app/language'
import ActionForm from '@/ui/ActionForm.vue'
import TimeLeft from '@/ui/TimeLeft.vue'
import { payTypeName } from './statuses'
import TopUp from './TopUp.vue'
import { explainUnavailable } from './vouchers'
import { useWallet } from './wallet'

const WALLET = 1

const { order } = defineProps<{ order: Api['Order'] }>()

const wallet = useWallet()
const types = useSource(['pay-types'], () => call(api.GET('/payment/types')))
const payType = ref<Api['PayType']>(WALLET)

async function pay() {
  const request = { params: { path: { id: order.id } }, body: { payType: payType.value } }
  const { payUrl } = await call(api.POST('/voucher-order/{id}/pay', request)).catch(explainUnavailable)
  if (payUrl) location.assign(payUrl)
  else await refresh()
}
</script>

<template>
  <ActionForm :submit="pay" :label="t(`支付 ${yuan(order.payValue)}`, `Pay ${yuan(order.payValue)}`)">
    <p v-if="order.payBefore" class="deadline muted">
      {{ t('付款剩余时间', 'Time left to pay') }}
      <TimeLeft :until="order.payBefore" class="figure" />
    </p>
    <fieldset class="stack" :aria-label="t('支付方式', 'Way to pay')">
      <label v-for="type in types.data ?? ([WALLET] as const)" :key="type" class="card row">
        <input v-model="payType" type="radio" name="payType" :value="type" />
        <b class="grow">{{ payTypeName(type) }}</b>
        <span v-if="type === WALLET && wallet.data" class="muted">
          {{ t(`可用 ${yuan(wallet.data.balance)}`, `${yuan(wallet.data.balance)} available`) }}
        </span>
      </label>
    </fieldset>
    <div
      v-if="payType === WALLET && wallet.data && wallet.data.balance < order.payValue"
      class="notice waiting"
      role="status"
    >
      <b>
        {{
          t(
            `余额还差 ${yuan(order.payValue - wallet.data.balance)}。`,
            `Your wallet is ${yuan(order.payValue - wallet.data.balance)} short.`,
          )
        }}
      </b>
      <TopUp :wallet="wallet.data" />
    </div>
  </ActionForm>
</template>

<style scoped>
.deadline {
  display: grid;
  justify-items: center;
}
.figure {
  color: var(--ink);
  font-size: 38px;
}
fieldset {
  gap: 8px;
}
label {
  padding: 14px;
  cursor: pointer;
}
label:has(:checked) {
  border-color: var(--red);
}
input {
  width: 18px;
  min-height: 18px;
  accent-color: var(--red);
}
</style>
