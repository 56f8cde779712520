<script setup lang="ts">
import { api, type Api, call } from '@/api/client'
import { useDraft } from '@/app/drafts'
import { t } from '@/app/language'
import ActionDialog from '@/ui/ActionDialog.vue'
import ChoiceTabs from '@/ui/ChoiceTabs.vue'
import { roleName, ROLES } from './roles'

/** `look` is the class of the button. */
const { user } = defineProps<{ user: Pick<Api['Account'], 'id' | 'nickName' | 'role'>; look: string }>()

const draft = useDraft(`role.${user.id}`, () => ({ role: user.role }))

async function changeRole() {
  const { role } = draft.changes
  if (role) await call(api.PUT('/user/{id}/role', { params: { path: { id: user.id } }, body: { role } }))
  draft.discard()
}
</script>

<template>
  <ActionDialog
    :class="look"
    :label="t('修改角色', 'Change the role')"
    :question="
      t(
        '商家可以开店卖券；管理员可以管理所有店铺、用户和钱包。',
        'A merchant opens shops and sells. An admin manages every shop, user and wallet.',
      )
    "
    :confirm="t('确认修改', 'Change it')"
    :submit="changeRole"
    :draft
  >
    <ChoiceTabs
      v-model="draft.fields.role"
      :label="t('角色', 'Role')"
      :options="ROLES.map((value) => ({ value, label: roleName(value) }))"
    />
    <p v-if="draft.changes.role === 'USER'" class="notice waiting" role="status">
      {{
        t(
          `${user.nickName} 名下营业中的店铺将全部暂停。恢复角色后，店铺仍需逐一恢复营业。`,
          `This suspends every open shop of ${user.nickName}. Giving the role back does not reopen them.`,
        )
      }}
    </p>
  </ActionDialog>
</template>
