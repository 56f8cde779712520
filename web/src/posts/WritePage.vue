<script setup lang="ts">
import { t } from '@/app/language'
import PageTitle from '@/ui/PageTitle.vue'
import PostForm from './PostForm.vue'
</script>

<template>
  <div class="narrow">
    <PageTitle :title="t('写笔记', 'Write a post')" back="/posts" />
    <PostForm :shop-id="Number($route.query.shop) || 0" />
  </div>
</template>
