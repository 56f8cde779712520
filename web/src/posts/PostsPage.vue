<script setup lang="ts">
import { api, call } from '@/api/client'
import { useList } from '@/api/sources'
import { t } from '@/app/language'
import SourceView from '@/ui/SourceView.vue'
import PostGrid from './PostGrid.vue'
import PostsHeader from './PostsHeader.vue'

const posts = useList(['hot'], (query) => call(api.GET('/blog/hot', { params: { query } })))
</script>

<template>
  <PostsHeader />
  <SourceView v-slot="{ data }" :source="posts" :empty="t('还没有人写笔记', 'Nobody has posted yet.')">
    <PostGrid :posts="data" />
  </SourceView>
</template>
