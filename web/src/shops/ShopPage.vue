<script setup lang="ts">
import { Clock, MapPin, PenLine, Phone } from '@lucide/vue'
import { api, type Api, call } from '@/api/client'
import { useListById } from '@/api/sources'
import { t } from '@/app/language'
import VoucherShelf from '@/orders/VoucherShelf.vue'
import PostGrid from '@/posts/PostGrid.vue'
import PageTitle from '@/ui/PageTitle.vue'
import PictureGallery from '@/ui/PictureGallery.vue'
import { picturesIn } from '@/ui/pictures'
import SourceView from '@/ui/SourceView.vue'
import ShopFigures from './ShopFigures.vue'
import { useShop } from './shops'

const { id } = defineProps<{ id: number }>()

const shop = useShop(id)
const posts = useListById(['shop-posts', id], ({ last, size }) =>
  call(api.GET('/blog/of/shop', { params: { query: { id, before: last, size } } })),
)

const closedNotice = (status: Api['Shop']['status']) =>
  status === 'CLOSED'
    ? t(
        '本店已关闭。未使用的券如果没有其他门店可用，会自动退款。',
        'This shop has closed. An unused voucher is refunded, unless another branch honours it.',
      )
    : t(
        '本店暂停营业，暂时不能购买或使用优惠券。已付款的券可以在订单页退款。',
        'This shop is suspended, so vouchers cannot be bought or used here for now. You can refund a paid one on its order page.',
      )
</script>

<template>
  <PageTitle :title="shop.data?.name ?? t('店铺', 'Shop')" back="/shops" />
  <SourceView v-slot="{ data }" :source="shop">
    <div class="stack">
      <p v-if="data.status !== 'OPEN'" class="notice waiting" role="status">{{ closedNotice(data.status) }}</p>
      <PictureGallery :pictures="picturesIn(data.images)" />
      <div class="about row wrap">
        <ShopFigures :shop="data" />
        <p class="row muted">
          <MapPin :size="15" />
          {{ [data.area, data.address].filter(Boolean).join(' · ') }}
        </p>
        <p v-if="data.openHours" class="row muted">
          <Clock :size="15" />
          {{ data.openHours }}
        </p>
        <a v-if="data.phone" :href="`tel:${data.phone.replace(/[^\d+]/g, '')}`" class="phone row link">
          <Phone :size="15" />
          <span class="unseen">{{ t('致电', 'Call') }}</span>
          {{ data.phone }}
        </a>
      </div>
    </div>

    <template v-if="data.status === 'OPEN'">
      <div class="section-head">
        <h2>{{ t('优惠券', 'Vouchers') }}</h2>
      </div>
      <VoucherShelf :shop-id="id" />
    </template>

    <div class="section-head">
      <h2>{{ t('探店笔记', 'Posts') }}</h2>
      <RouterLink :to="`/posts/new?shop=${id}`" class="button small">
        <PenLine :size="16" />
        {{ t('写笔记', 'Write a post') }}
      </RouterLink>
    </div>
    <SourceView
      v-slot="{ data: found }"
      :source="posts"
      :empty="t('还没有人写过这家店', 'Nobody has written about this shop yet.')"
    >
      <PostGrid :posts="found" />
    </SourceView>
  </SourceView>
</template>

<style scoped>
.gallery {
  --picture-width: 44%;
  --lone-picture-width: 44%;
}
.about {
  gap: 4px 20px;
}
.about > .muted:not(.wrap),
.phone {
  gap: 5px;
}
@media (width >= 760px) {
  .gallery {
    --picture-width: calc((100% - 16px) / 3);
    --lone-picture-width: 33%;
    --picture-ratio: 3 / 2;
  }
}
</style>
