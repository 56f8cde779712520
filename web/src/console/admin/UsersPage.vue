<script setup lang="ts">
import { api, call } from '@/api/client'
import { queryClient, useSource } from '@/api/sources'
import { useDraft } from '@/app/drafts'
import { t } from '@/app/language'
import ActionForm from '@/ui/ActionForm.vue'
import EmptyState from '@/ui/EmptyState.vue'
import FormField from '@/ui/FormField.vue'
import PageTitle from '@/ui/PageTitle.vue'
import SourceView from '@/ui/SourceView.vue'
import UserCard from './UserCard.vue'

// A phone number is kept out of the address, and so out of the browser's history.
const { draft } = useDraft('user-search', { typed: '', found: '' })

const lookUp = (phone: string) => call(api.GET('/user/of/phone', { params: { query: { phone } } }))
const user = useSource(
  () => ['user-by-phone', draft.value.found] as const,
  ([, phone]) => lookUp(phone),
  { when: () => draft.value.found !== '' },
)

async function find() {
  const phone = draft.value.typed
  draft.value.found = ''
  queryClient.setQueryData(['user-by-phone', phone], await lookUp(phone))
  draft.value.found = phone
}
</script>

<template>
  <PageTitle :title="t('用户', 'Users')" />
  <div class="columns">
    <ActionForm class="card" :submit="find" :label="t('查找', 'Find')">
      <FormField
        v-model="draft.typed"
        name="phone"
        :label="t('手机号', 'Mobile number')"
        type="tel"
        autocomplete="off"
        required
      />
    </ActionForm>
    <SourceView v-if="draft.found" v-slot="{ data }" :source="user">
      <UserCard :key="data.id" :user="data" />
    </SourceView>
    <EmptyState
      v-else
      class="card"
      :text="t('找到用户后，可以修改角色或给钱包充值', 'Find a user to change their role, or to credit their wallet.')"
    />
  </div>
</template>

<style scoped>
.columns {
  --columns: 340px 1fr;
}
</style>
