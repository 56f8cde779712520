<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { api, type Api, call } from '@/api/client'
import { LIVE_MS, PAGE_SIZE, useCursorList } from '@/api/sources'
import { useQueryParam } from '@/app/drafts'
import { t } from '@/app/language'
import { isAdmin } from '@/app/session'
import SearchBox from '@/shops/SearchBox.vue'
import ShopList from '@/shops/ShopList.vue'
import ChoiceTabs from '@/ui/ChoiceTabs.vue'
import PageTitle from '@/ui/PageTitle.vue'
import SourceView from '@/ui/SourceView.vue'

type Status = Api['Shop']['status']

const text = useQueryParam('q', () => '')
const status = useQueryParam<Status>('status', () => 'OPEN')

/** An admin's search goes by the number of its page, and the other lists by the last shop's id. */
async function fetchShops(
  [, all, status, name]: readonly [string, boolean, Status, string],
  cursor?: { current: number; before: number },
) {
  const { current = 1, before } = cursor ?? {}
  const size = PAGE_SIZE
  function fetchPage() {
    if (!all) return call(api.GET('/shop/of/me', { params: { query: { before, size } } }))
    if (status === 'OPEN') return call(api.GET('/shop/of/name', { params: { query: { name, current, size } } }))
    return call(api.GET('/shop/of/status', { params: { query: { status, before, size } } }))
  }
  const items = await fetchPage()
  const last = items[PAGE_SIZE - 1]
  return { items, next: last && { current: current + 1, before: last.id } }
}

const shops = useCursorList(() => ['managed-shops', isAdmin.value, status.value, text.value] as const, fetchShops, {
  every: LIVE_MS,
})

function emptyText() {
  if (status.value !== 'OPEN') return t('没有这个状态的店', 'No shop has that status.')
  if (text.value) return t('没有这个名字的店', 'No shop has that name.')
  return t('还没有店铺，先开一家吧', 'There is no shop yet. Open the first.')
}
</script>

<template>
  <PageTitle :title="isAdmin ? t('全部店铺', 'All shops') : t('我的店铺', 'My shops')">
    <RouterLink to="/console/shops/new" class="button primary small">
      <Plus :size="16" />
      {{ t('开新店', 'New shop') }}
    </RouterLink>
  </PageTitle>
  <div class="stack">
    <template v-if="isAdmin">
      <ChoiceTabs
        v-model="status"
        :label="t('状态', 'Status')"
        :options="[
          { value: 'OPEN', label: t('营业中', 'Open') },
          { value: 'SUSPENDED', label: t('暂停营业', 'Suspended') },
          { value: 'CLOSED', label: t('已关店', 'Closed') },
        ]"
      />
      <SearchBox v-if="status === 'OPEN'" v-model="text" />
    </template>
    <SourceView v-slot="{ data }" :source="shops" :empty="emptyText()">
      <ShopList :shops="data" base="/console/shops" />
    </SourceView>
  </div>
</template>
