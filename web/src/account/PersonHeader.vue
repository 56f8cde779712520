<script setup lang="ts">
import type { Api } from '@/api/client'
import { counted, t } from '@/app/language'
import UserAvatar from '@/ui/UserAvatar.vue'
import { useProfile } from './profile'

const { user } = defineProps<{ user: Api['User'] }>()
const profile = useProfile(user.id)
</script>

<template>
  <div class="person card row wrap">
    <UserAvatar :name="user.nickName" :icon="user.icon" :size="68" />
    <div class="who">
      <h2>{{ user.nickName }}</h2>
      <p v-if="profile.data !== undefined" class="row wrap muted">
        <span>{{ t(`粉丝 ${profile.data?.fans ?? 0}`, counted(profile.data?.fans ?? 0, 'follower')) }}</span>
        <span>{{ t(`关注 ${profile.data?.followee ?? 0}`, `${profile.data?.followee ?? 0} following`) }}</span>
        <span v-if="profile.data?.city">{{ profile.data.city }}</span>
      </p>
      <p v-if="profile.data?.introduce" class="typed">{{ profile.data.introduce }}</p>
    </div>
    <slot />
  </div>
</template>

<style scoped>
.person {
  gap: 16px;
}
.who {
  flex: 1 1 110px;
}
.muted {
  row-gap: 0;
}
</style>
