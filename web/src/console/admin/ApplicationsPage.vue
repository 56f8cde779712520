<script setup lang="ts">
import { api, type Api, call } from '@/api/client'
import { LIVE_MS, useListById } from '@/api/sources'
import { useQueryParam } from '@/app/drafts'
import { t } from '@/app/language'
import ChoiceTabs from '@/ui/ChoiceTabs.vue'
import PageTitle from '@/ui/PageTitle.vue'
import SourceView from '@/ui/SourceView.vue'
import ApplicationCard from './ApplicationCard.vue'

const status = useQueryParam<Api['Application']['status']>('status', () => 'PENDING')

const applications = useListById(
  () => ['applications', status.value] as const,
  ({ last, size }, [, status]) =>
    call(api.GET('/merchant/applications', { params: { query: { status, before: last, size } } })),
  { every: LIVE_MS },
)
</script>

<template>
  <PageTitle :title="t('入驻申请', 'Applications')">
    <ChoiceTabs
      v-model="status"
      :label="t('状态', 'Status')"
      :options="[
        { value: 'PENDING', label: t('待审核', 'Pending') },
        { value: 'APPROVED', label: t('已通过', 'Approved') },
        { value: 'REJECTED', label: t('未通过', 'Rejected') },
      ]"
    />
  </PageTitle>
  <SourceView v-slot="{ data }" :source="applications" :empty="t('这里没有申请', 'There are no applications here.')">
    <ul>
      <ApplicationCard v-for="application in data" :key="application.id" :application />
    </ul>
  </SourceView>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(360px, 100%), 1fr));
  gap: 14px;
}
</style>
