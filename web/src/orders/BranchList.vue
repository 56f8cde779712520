<script setup lang="ts">
import { ChevronRight } from '@lucide/vue'
import { PAGE_SIZE, useCursorList } from '@/api/sources'
import ShopStatusBadge from '@/shops/ShopStatusBadge.vue'
import { shopsWithIds } from '@/shops/shops'
import SourceView from '@/ui/SourceView.vue'

/** The shops at which a voucher is good. */
const { ids } = defineProps<{ ids: number[] }>()

const shops = useCursorList(
  () => ['branches', ids] as const,
  async ([, all], start: number = 0) => {
    const end = start + PAGE_SIZE
    return { items: await shopsWithIds(all.slice(start, end)), next: end < all.length ? end : undefined }
  },
)
</script>

<template>
  <div class="branches">
    <SourceView v-slot="{ data }" :source="shops">
      <ul>
        <li v-for="shop in data" :key="shop.id">
          <RouterLink :to="`/shops/${shop.id}`" class="row">
            <span class="grow">
              <b>{{ shop.name }}</b>
              <span class="clipped muted">{{ shop.address }}</span>
            </span>
            <ShopStatusBadge v-if="shop.status !== 'OPEN'" :status="shop.status" />
            <ChevronRight :size="16" />
          </RouterLink>
        </li>
      </ul>
    </SourceView>
  </div>
</template>

<style scoped>
/* A chain may have 500 branches, which must not push the rest of the page away. */
.branches {
  max-height: 290px;
  overflow-y: auto;
}
a {
  padding-block: 4px;
}
b {
  color: var(--ink);
  font-size: 14px;
}
.clipped {
  display: block;
}
</style>
