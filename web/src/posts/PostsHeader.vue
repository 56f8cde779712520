<script setup lang="ts">
import { PenLine } from '@lucide/vue'
import { t } from '@/app/language'
import ChoiceTabs from '@/ui/ChoiceTabs.vue'
import PageTitle from '@/ui/PageTitle.vue'
</script>

<template>
  <PageTitle :title="t('笔记', 'Posts')">
    <RouterLink to="/posts/new" class="button primary small">
      <PenLine :size="16" />
      {{ t('写笔记', 'Write a post') }}
    </RouterLink>
  </PageTitle>
  <ChoiceTabs
    class="which"
    :model-value="$route.path"
    :label="t('看哪些笔记', 'Which posts')"
    :options="[
      { value: '/posts', label: t('热门', 'Popular') },
      { value: '/posts/following', label: t('关注', 'Following') },
    ]"
    @update:model-value="$router.push($event)"
  />
</template>

<style scoped>
.which {
  margin-bottom: 14px;
}
</style>
