<script setup lang="ts">
import { api, call } from '@/api/client'
import { PAGE_SIZE, useCursorList } from '@/api/sources'
import { now } from '@/app/clock'
import { t } from '@/app/language'
import SourceView from '@/ui/SourceView.vue'
import PostGrid from './PostGrid.vue'
import PostsHeader from './PostsHeader.vue'

/** So that a post of this very moment is not missed. */
const AHEAD_MS = 60_000

const feed = useCursorList(['feed'], async (_, cursor?: { lastId: number; offset: number }) => {
  const query = { ...(cursor ?? { lastId: Math.round(now.value) + AHEAD_MS }), size: PAGE_SIZE }
  const page = await call(api.GET('/blog/of/follow', { params: { query } }))
  return {
    items: page?.list ?? [],
    next: page?.list.length === PAGE_SIZE ? { lastId: page.minTime, offset: page.offset } : undefined,
  }
})
</script>

<template>
  <PostsHeader />
  <SourceView
    v-slot="{ data }"
    :source="feed"
    :empty="t('关注几位邻居，他们的笔记会出现在这里', 'Follow some neighbours, and their posts appear here.')"
  >
    <PostGrid :posts="data" />
  </SourceView>
</template>
