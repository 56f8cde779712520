<script setup lang="ts">
import { useShop } from '@/shops/shops'
import SourceView from '@/ui/SourceView.vue'
import SettingsHeader from './SettingsHeader.vue'
import ShopForm from './ShopForm.vue'

const { shopId } = defineProps<{ shopId: number }>()
const shop = useShop(shopId)
</script>

<template>
  <SettingsHeader :shop-id />
  <SourceView v-slot="{ data }" :source="shop"><ShopForm :shop="data" /></SourceView>
</template>
