<script setup lang="ts">
import type { Api } from '@/api/client'
import UserAvatar from '@/ui/UserAvatar.vue'
import RoleButton from './RoleButton.vue'
import { roleName } from './roles'

/** The slot holds more buttons. */
defineProps<{ user: Api['Account'] }>()
</script>

<template>
  <section class="card stack">
    <div class="row">
      <UserAvatar :name="user.nickName" :icon="user.icon" :size="52" />
      <h2 class="grow">{{ user.nickName }}</h2>
      <span class="badge">{{ roleName(user.role) }}</span>
    </div>
    <div class="row wrap">
      <RoleButton :user look="button" />
      <slot />
    </div>
  </section>
</template>
