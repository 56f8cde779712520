<script setup lang="ts">
import { useSource } from '@/api/sources'
import { t } from '@/app/language'
import { useShop } from '@/shops/shops'
import SourceView from '@/ui/SourceView.vue'
import { fetchOwner } from '../shops/owner'
import SettingsHeader from '../shops/SettingsHeader.vue'
import HandOverButton from './HandOverButton.vue'
import UserSearch from './UserSearch.vue'

const { shopId } = defineProps<{ shopId: number }>()
const shop = useShop(shopId)
const owner = useSource(['shop-owner', shopId], () => fetchOwner(shopId))
</script>

<template>
  <SettingsHeader :shop-id />
  <SourceView v-slot="{ data }" :source="owner">
    <section v-if="data" class="card row wrap">
      <div class="grow">
        <h2>{{ data.nickName }}</h2>
        <p class="muted">{{ [t('现任店主', 'The present owner'), data.phone].filter(Boolean).join(' · ') }}</p>
      </div>
      <RouterLink :to="`/console/merchants/${data.userId}`" class="button small">
        {{ t('名下店铺', 'Their shops') }}
      </RouterLink>
    </section>
    <p v-else class="notice">{{ t('这家店没有店主', 'This shop has no owner.') }}</p>
  </SourceView>
  <div class="section-head">
    <h2>{{ t('转让店铺', 'Hand over') }}</h2>
  </div>
  <SourceView v-slot="{ data }" :source="shop">
    <UserSearch
      v-slot="{ user }"
      :name="`owner.${shopId}`"
      :hint="t(`按手机号找到“${data.name}”的新店主`, `Find the new owner of “${data.name}” by mobile number.`)"
    >
      <HandOverButton :shop="data" :user />
    </UserSearch>
  </SourceView>
</template>
