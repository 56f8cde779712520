<script setup lang="ts">
import { useUser } from '@/account/profile'
import { api, call } from '@/api/client'
import { LIVE_MS, useListById } from '@/api/sources'
import { t } from '@/app/language'
import ShopList from '@/shops/ShopList.vue'
import PageTitle from '@/ui/PageTitle.vue'
import SourceView from '@/ui/SourceView.vue'

const { id } = defineProps<{ id: number }>()

const owner = useUser(id)
const shops = useListById(
  ['shops-of', id],
  ({ last, size }) =>
    call(api.GET('/shop/of/owner/{userId}', { params: { path: { userId: id }, query: { before: last, size } } })),
  { every: LIVE_MS },
)
</script>

<template>
  <PageTitle
    :title="owner.data ? t(`${owner.data.nickName} 的店铺`, `Shops of ${owner.data.nickName}`) : t('店铺', 'Shops')"
    back="/console/merchants"
  />
  <SourceView v-slot="{ data }" :source="shops" :empty="t('名下还没有店铺', 'They have no shop.')">
    <ShopList :shops="data" base="/console/shops" />
  </SourceView>
</template>
