<script setup lang="ts">
import { ref } from 'vue'
import { api, type Api, call, once } from '@/api/client'
import { useDraft } from '@/app/drafts'
import { readFen, yuan } from '@/app/format'
import { t } from '@/app/language'
import ActionDialog from '@/ui/ActionDialog.vue'
import FormField from '@/ui/FormField.vue'

const { user } = defineProps<{ user: Api['Account'] }>()

const { draft, discard } = useDraft(`credit.${user.id}`, { amount: '' })
const receipt = ref<{ amount: number; balance: number }>()

async function credit() {
  const body = { userId: user.id, amount: readFen('amount', draft.value.amount) }
  const { balance } = await once(`credit ${body.amount} to ${user.id}`, (header) =>
    call(api.POST('/wallet/credit', { params: { header }, body })),
  )
  receipt.value = { amount: body.amount, balance }
  discard()
}
</script>

<template>
  <ActionDialog
    class="button"
    :label="t('钱包充值', 'Credit the wallet')"
    :question="
      t(
        `给 ${user.nickName} 的余额加钱。充值不能撤回。`,
        `Adds to the balance of ${user.nickName}. A credit cannot be taken back.`,
      )
    "
    :confirm="t('确认充值', 'Credit it')"
    :submit="credit"
  >
    <FormField
      v-model="draft.amount"
      name="amount"
      :label="t('金额（元）', 'Amount in yuan')"
      inputmode="decimal"
      required
    />
  </ActionDialog>
  <p v-if="receipt" class="notice good" role="status">
    {{
      t(
        `已充值 ${yuan(receipt.amount)}，余额 ${yuan(receipt.balance)}`,
        `Credited ${yuan(receipt.amount)}. The balance is ${yuan(receipt.balance)}.`,
      )
    }}
  </p>
</template>

<style scoped>
.notice {
  width: 100%;
}
</style>
