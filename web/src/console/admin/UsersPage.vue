<script setup lang="ts">
import { t } from '@/app/language'
import PageTitle from '@/ui/PageTitle.vue'
import CreditButton from './CreditButton.vue'
import UserSearch from './UserSearch.vue'
</script>

<template>
  <PageTitle :title="t('用户', 'Users')" />
  <UserSearch
    v-slot="{ user }"
    name="users"
    :hint="t('找到用户后，可以修改角色或给钱包充值', 'Find a user to change their role, or to credit their wallet.')"
  >
    <CreditButton :user />
  </UserSearch>
</template>
