<script setup lang="ts">
import EmptyState from '@/ui/EmptyState.vue'
import PageTitle from '@/ui/PageTitle.vue'
import { t } from './language'
</script>

<template>
  <PageTitle :title="t('此路不通', 'A dead end')" />
  <EmptyState :text="t('这个地址没有页面', 'There is no page at this address.')">
    <RouterLink to="/" class="button">{{ t('回首页', 'Go home') }}</RouterLink>
  </EmptyState>
</template>
