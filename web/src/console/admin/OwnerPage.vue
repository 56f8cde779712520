<script setup lang="ts">
import { t } from '@/app/language'
import { useShop } from '@/shops/shops'
import PageTitle from '@/ui/PageTitle.vue'
import SourceView from '@/ui/SourceView.vue'
import HandOverButton from './HandOverButton.vue'
import UserSearch from './UserSearch.vue'

const { shopId } = defineProps<{ shopId: number }>()
const shop = useShop(shopId)
</script>

<template>
  <PageTitle :title="t('转让店铺', 'Hand over')" />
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
