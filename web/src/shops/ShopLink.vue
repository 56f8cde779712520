<script setup lang="ts">
import SourceView from '@/ui/SourceView.vue'
import ShopCard from './ShopCard.vue'
import { useShop } from './shops'

const { id } = defineProps<{ id: number }>()
const shop = useShop(id)
</script>

<template>
  <SourceView v-slot="{ data }" :source="shop"><ShopCard :shop="data" /></SourceView>
</template>
