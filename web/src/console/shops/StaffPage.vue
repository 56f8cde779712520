<script setup lang="ts">
import { api, call, remove } from '@/api/client'
import { refresh, useSource } from '@/api/sources'
import { useDraft } from '@/app/drafts'
import { t } from '@/app/language'
import { toast } from '@/app/toasts'
import ActionDialog from '@/ui/ActionDialog.vue'
import ActionForm from '@/ui/ActionForm.vue'
import FormField from '@/ui/FormField.vue'
import SourceView from '@/ui/SourceView.vue'
import SettingsHeader from './SettingsHeader.vue'

const { shopId } = defineProps<{ shopId: number }>()
const params = { path: { id: shopId } }

const staff = useSource(['staff', shopId], () => call(api.GET('/shop/{id}/staff', { params })))
const draft = useDraft(`staff.${shopId}`, { phone: '' })

async function add() {
  const { nickName } = await call(api.POST('/shop/{id}/staff', { params, body: { phone: draft.fields.phone } }))
  draft.discard()
  toast(t(`已添加 ${nickName}`, `Added ${nickName}`))
  await refresh()
}

const removeCashier = (userId: number) =>
  remove(api.DELETE('/shop/{id}/staff/{userId}', { params: { path: { id: shopId, userId } } }))
</script>

<template>
  <SettingsHeader :shop-id />
  <div class="columns">
    <ActionForm class="card" :submit="add" :draft :label="t('添加收银员', 'Add the cashier')">
      <p class="muted">
        {{
          t(
            '收银员用自己的账号登录，只能在本店验券、核销和撤销自己的核销。每家店最多 200 人。',
            'Cashiers log in as themselves. They can check and redeem codes at this shop, and reverse their own redemptions. A shop can have 200.',
          )
        }}
      </p>
      <FormField
        v-model="draft.fields.phone"
        name="phone"
        :label="t('手机号', 'Mobile number')"
        :hint="t('对方需要先用这个号码登录过邻里', 'They must have logged in to Linli with it before.')"
        type="tel"
        autocomplete="off"
        required
      />
    </ActionForm>
    <div>
      <SourceView v-slot="{ data }" :source="staff" :empty="t('这家店还没有收银员', 'This shop has no cashiers yet.')">
        <ul class="card ruled">
          <li v-for="cashier in data" :key="cashier.userId" class="row">
            <div class="grow">
              <b>{{ cashier.nickName }}</b>
              <p class="muted">{{ cashier.phone }}</p>
            </div>
            <ActionDialog
              class="button small"
              :label="t('移除', 'Remove')"
              :question="
                t(
                  `${cashier.nickName} 将立即不能在本店核销。`,
                  `${cashier.nickName} can no longer redeem at this shop, from now on.`,
                )
              "
              :confirm="t('确认移除', 'Remove them')"
              :submit="() => removeCashier(cashier.userId)"
            />
          </li>
        </ul>
      </SourceView>
    </div>
  </div>
</template>

<style scoped>
.columns {
  --columns: 340px 1fr;
}
</style>
