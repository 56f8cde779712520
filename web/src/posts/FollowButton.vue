<script setup lang="ts">
import { api, call } from '@/api/client'
import { refresh, useSource } from '@/api/sources'
import { useAction } from '@/app/action'
import { t } from '@/app/language'

const { userId } = defineProps<{ userId: number }>()

const following = useSource(['following', userId], () =>
  call(api.GET('/follow/or/not/{userId}', { params: { path: { userId } } })),
)
const toggle = useAction(async () => {
  await call(api.PUT('/follow/{userId}/{state}', { params: { path: { userId, state: !following.data } } }))
  await refresh()
})
</script>

<template>
  <button
    v-if="following.data !== undefined || following.error"
    type="button"
    class="button small"
    :class="{ primary: !following.data }"
    :aria-busy="toggle.busy"
    @click="toggle.runOrToast()"
  >
    {{ following.data ? t('取消关注', 'Unfollow') : t('关注', 'Follow') }}
  </button>
</template>
