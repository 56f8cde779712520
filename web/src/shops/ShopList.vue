<script setup lang="ts">
import type { Api } from '@/api/client'
import ShopCard from './ShopCard.vue'

/** `base` is the address under which each shop's id leads. */
const { base = '/shops' } = defineProps<{ shops: Api['Shop'][]; base?: string }>()
</script>

<template>
  <ul>
    <li v-for="shop in shops" :key="shop.id"><ShopCard :shop :to="`${base}/${shop.id}`" /></li>
  </ul>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(320px, 100%), 1fr));
  gap: 10px;
}
</style>
