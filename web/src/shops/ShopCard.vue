<script setup lang="ts">
import type { Api } from '@/api/client'
import { distance } from '@/app/format'
import { picturesIn } from '@/ui/pictures'
import PictureView from '@/ui/PictureView.vue'
import ShopFigures from './ShopFigures.vue'
import ShopStatusBadge from './ShopStatusBadge.vue'

defineProps<{ shop: Api['Shop']; to?: string }>()
</script>

<template>
  <RouterLink :to="to ?? `/shops/${shop.id}`" class="shop card row">
    <PictureView :src="picturesIn(shop.images)[0]" />
    <div class="lines grow stack">
      <p class="row">
        <b class="name clipped">{{ shop.name }}</b>
        <ShopStatusBadge v-if="shop.status !== 'OPEN'" :status="shop.status" />
      </p>
      <ShopFigures :shop />
      <p class="row muted">
        <span class="grow clipped">{{ [shop.area, shop.address].filter(Boolean).join(' · ') }}</span>
        <span v-if="shop.distance !== undefined">{{ distance(shop.distance) }}</span>
      </p>
    </div>
  </RouterLink>
</template>

<style scoped>
.shop {
  gap: 14px;
  padding: 10px 14px 10px 10px;
}
.picture {
  width: 82px;
}
.lines {
  gap: 3px;
}
.name {
  font-size: 16px;
}
</style>
