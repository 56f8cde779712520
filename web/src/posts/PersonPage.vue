<script setup lang="ts">
import { computed } from 'vue'
import PersonHeader from '@/account/PersonHeader.vue'
import { useUser } from '@/account/profile'
import { api, call } from '@/api/client'
import { useListById } from '@/api/sources'
import { useQueryParam } from '@/app/drafts'
import { t } from '@/app/language'
import { me } from '@/app/session'
import ChoiceTabs from '@/ui/ChoiceTabs.vue'
import EmptyState from '@/ui/EmptyState.vue'
import PageTitle from '@/ui/PageTitle.vue'
import SourceView from '@/ui/SourceView.vue'
import FollowButton from './FollowButton.vue'
import PeopleList from './PeopleList.vue'
import PostGrid from './PostGrid.vue'

const { id } = defineProps<{ id: number }>()
const isMe = me.value?.id === id

const user = useUser(id)
const posts = useListById(['user-posts', id], ({ last, size }) =>
  call(api.GET('/blog/of/user', { params: { query: { id, order: 'newest', before: last, size } } })),
)

const tab = useQueryParam<'posts' | 'fans' | 'followees' | 'common'>('tab', () => 'posts')
const tabs = computed(() => [
  { value: 'posts' as const, label: t('笔记', 'Posts') },
  { value: 'fans' as const, label: t('粉丝', 'Followers') },
  { value: 'followees' as const, label: t('关注', 'Following') },
  ...(isMe ? [] : [{ value: 'common' as const, label: t('共同关注', 'In common') }]),
])
</script>

<template>
  <PageTitle :title="isMe ? t('我的主页', 'My page') : t('邻居', 'Neighbour')" back="/posts" />
  <SourceView v-slot="{ data }" :source="user">
    <div v-if="data" class="stack">
      <PersonHeader :user="data"><FollowButton v-if="!isMe" :user-id="id" /></PersonHeader>
      <ChoiceTabs v-model="tab" :label="t('显示', 'Show')" :options="tabs" />
      <SourceView
        v-if="tab === 'posts'"
        v-slot="{ data: written }"
        :source="posts"
        :empty="t('还没有笔记', 'There are no posts yet.')"
      >
        <PostGrid :posts="written" />
      </SourceView>
      <PeopleList v-else :key="tab" :user-id="id" :kind="tab" />
    </div>
    <EmptyState v-else :text="t('没有这位用户', 'There is no such user.')" />
  </SourceView>
</template>
