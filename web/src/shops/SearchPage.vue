<script setup lang="ts">
import { api, call } from '@/api/client'
import { useList } from '@/api/sources'
import { useQueryParam } from '@/app/drafts'
import { t } from '@/app/language'
import PageTitle from '@/ui/PageTitle.vue'
import SourceView from '@/ui/SourceView.vue'
import SearchBox from './SearchBox.vue'
import ShopList from './ShopList.vue'

const text = useQueryParam('q', () => '')
const shops = useList(
  () => ['search', text.value] as const,
  (page, [, name]) => call(api.GET('/shop/of/name', { params: { query: { name, ...page } } })),
)
</script>

<template>
  <PageTitle :title="t('找店', 'Find a shop')" back="/" />
  <div class="stack">
    <SearchBox v-model="text" />
    <SourceView
      v-slot="{ data }"
      :source="shops"
      :empty="t(`没有店名包含“${text}”`, `No shop has “${text}” in its name.`)"
    >
      <ShopList :shops="data" />
    </SourceView>
  </div>
</template>
