<script setup lang="ts">
import { watchEffect } from 'vue'
import { api, call } from '@/api/client'
import { useSource } from '@/api/sources'
import { t } from '@/app/language'
import PostGrid from '@/posts/PostGrid.vue'
import PictureView from '@/ui/PictureView.vue'
import SourceView from '@/ui/SourceView.vue'
import { position } from './position'
import PositionLine from './PositionLine.vue'
import SearchBox from './SearchBox.vue'
import ShopList from './ShopList.vue'
import { typeName, useShopTypes } from './shops'

watchEffect(() => (document.title = t('邻里', 'Linli')))

const types = useShopTypes()
const nearby = useSource(
  () => ['nearest', { typeId: types.data?.[0]?.id ?? 0, ...position.value, size: 6 }] as const,
  ([, query]) => call(api.GET('/shop/of/type', { params: { query } })),
  { when: () => Boolean(types.data?.length) },
)
const posts = useSource(['hottest'], () => call(api.GET('/blog/hot', { params: { query: { size: 4 } } })))
</script>

<template>
  <section class="welcome">
    <div>
      <h1>{{ t('好店就在隔壁', 'Good things, next door') }}</h1>
      <PositionLine />
    </div>
    <SearchBox @update:model-value="$router.push({ path: '/search', query: { q: $event } })" />
  </section>

  <SourceView v-slot="{ data }" :source="types" :empty="t('还没有店铺类型', 'There are no types of shop yet.')">
    <ul class="types card">
      <li v-for="type in data" :key="type.id">
        <RouterLink :to="`/shops?type=${type.id}`">
          <PictureView :src="`/imgs${type.icon}`">{{ [...type.name][0] }}</PictureView>
          {{ typeName(type) }}
        </RouterLink>
      </li>
    </ul>
    <section v-if="data[0]">
      <div class="section-head">
        <h2>{{ t(`附近的${data[0].name}`, `${typeName(data[0])} nearby`) }}</h2>
        <RouterLink to="/shops" class="link">{{ t('更多店铺', 'More shops') }}</RouterLink>
      </div>
      <SourceView
        v-slot="{ data: shops }"
        :source="nearby"
        :empty="t('五公里内还没有店铺', 'There are no shops within 5 km yet.')"
      >
        <ShopList :shops />
      </SourceView>
    </section>
  </SourceView>

  <section>
    <div class="section-head">
      <h2>{{ t('邻居们在聊', 'What neighbours say') }}</h2>
      <RouterLink to="/posts" class="link">{{ t('更多笔记', 'More posts') }}</RouterLink>
    </div>
    <SourceView v-slot="{ data }" :source="posts" :empty="t('还没有人写笔记', 'Nobody has posted yet.')">
      <PostGrid :posts="data" />
    </SourceView>
  </section>
</template>

<style scoped>
.welcome {
  display: grid;
  align-items: center;
  gap: 10px;
  margin: 8px 0 16px;
}
h1 {
  font-size: 30px;
}
.types {
  display: grid;
  grid-template-columns: repeat(5, 1fr);
  gap: 14px 0;
  padding: 16px 6px;
}
.types a {
  display: grid;
  justify-items: center;
  gap: 5px;
  font-size: 13px;
  overflow-wrap: anywhere;
  text-align: center;
}
.types a:hover {
  color: var(--red);
}
.types .picture {
  width: 46px;
  border-radius: 50%;
}
@media (width >= 760px) {
  .welcome {
    grid-template-columns: 1.2fr 1fr;
    margin: 24px 0 28px;
  }
  h1 {
    font-size: 42px;
  }
  .types {
    grid-template-columns: repeat(10, 1fr);
  }
}
</style>
