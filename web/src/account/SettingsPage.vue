<script setup lang="ts">
import { t } from '@/app/language'
import { me } from '@/app/session'
import PageTitle from '@/ui/PageTitle.vue'
import SourceView from '@/ui/SourceView.vue'
import PasswordForm from './PasswordForm.vue'
import { useProfile } from './profile'
import ProfileForm from './ProfileForm.vue'

const profile = useProfile(me.value?.id ?? 0)
</script>

<template>
  <PageTitle :title="t('资料与密码', 'Profile and password')" back="/me" />
  <div v-if="me" class="columns">
    <SourceView v-slot="{ data }" :source="profile"><ProfileForm :account="me" :profile="data" /></SourceView>
    <PasswordForm />
  </div>
</template>
