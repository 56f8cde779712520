<script setup lang="ts">
import { ref } from 'vue'
import { api, type Api, call, once } from '@/api/client'
import { useDraft } from '@/app/drafts'
import { readFen, yuan } from '@/app/format'
import { t } from '@/app/language'
import ActionDialog from '@/ui/ActionDialog.vue'
import ChoiceTabs from '@/ui/ChoiceTabs.vue'
import FormField from '@/ui/FormField.vue'
import UserAvatar from '@/ui/UserAvatar.vue'

const ROLES = ['USER', 'MERCHANT', 'ADMIN'] as const

const { user } = defineProps<{ user: Api['Account'] }>()

const roleName = (role: Api['Role']) =>
  ({ USER: t('买家', 'Buyer'), MERCHANT: t('商家', 'Merchant'), ADMIN: t('管理员', 'Admin') })[role]

const role = ref(user.role)
const changeRole = () =>
  call(api.PUT('/user/{id}/role', { params: { path: { id: user.id } }, body: { role: role.value } }))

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
  <section class="card stack">
    <div class="row">
      <UserAvatar :name="user.nickName" :icon="user.icon" :size="52" />
      <h2>{{ user.nickName }}</h2>
      <span class="badge">{{ roleName(user.role) }}</span>
    </div>
    <div class="row wrap">
      <ActionDialog
        class="button"
        :label="t('修改角色', 'Change the role')"
        :question="
          t(
            '商家可以开店卖券；管理员可以管理所有店铺、用户和钱包。',
            'A merchant opens shops and sells. An admin manages every shop, user and wallet.',
          )
        "
        :confirm="t('确认修改', 'Change it')"
        :submit="changeRole"
      >
        <ChoiceTabs
          v-model="role"
          :label="t('角色', 'Role')"
          :options="ROLES.map((value) => ({ value, label: roleName(value) }))"
        />
      </ActionDialog>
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
    </div>
    <p v-if="receipt" class="notice good" role="status">
      {{
        t(
          `已充值 ${yuan(receipt.amount)}，余额 ${yuan(receipt.balance)}`,
          `Credited ${yuan(receipt.amount)}. The balance is ${yuan(receipt.balance)}.`,
        )
      }}
    </p>
  </section>
</template>
