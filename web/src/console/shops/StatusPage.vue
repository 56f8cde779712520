<script setup lang="ts">
import { useShop } from '@/shops/shops'
import SourceView from '@/ui/SourceView.vue'
import CloseShopCard from './CloseShopCard.vue'
import ClosureProgress from './ClosureProgress.vue'
import SettingsHeader from './SettingsHeader.vue'
import { useShopStatus } from './status'
import StatusCard from './StatusCard.vue'

const { shopId } = defineProps<{ shopId: number }>()
const shop = useShop(shopId)
const status = useShopStatus(shopId)
</script>

<template>
  <SettingsHeader :shop-id />
  <SourceView v-slot="{ data }" :source="shop">
    <SourceView v-slot="{ data: details }" :source="status">
      <div v-if="details" class="cards stack">
        <StatusCard :shop="data" :details />
        <ClosureProgress v-if="details.status === 'CLOSED'" :shop-id />
        <CloseShopCard v-else :shop="data" />
      </div>
    </SourceView>
  </SourceView>
</template>

<style scoped>
.cards {
  max-width: 720px;
}
</style>
