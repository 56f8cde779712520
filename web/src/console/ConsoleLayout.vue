<script setup lang="ts">
import {
  BookOpen,
  ChartColumn,
  ClipboardCheck,
  Handshake,
  House,
  Inbox,
  ReceiptText,
  ScanLine,
  Settings,
  Shapes,
  Sheet,
  Store,
  Ticket,
  Users,
} from '@lucide/vue'
import { useSessionStorage } from '@vueuse/core'
import { computed, watchEffect } from 'vue'
import { useRoute } from 'vue-router'
import { api, call } from '@/api/client'
import { useSource } from '@/api/sources'
import { t } from '@/app/language'
import LanguageSwitch from '@/app/LanguageSwitch.vue'
import PageOutlet from '@/app/PageOutlet.vue'
import { isAdmin, isMerchant, me } from '@/app/session'
import EmptyState from '@/ui/EmptyState.vue'
import UserAvatar from '@/ui/UserAvatar.vue'
import { useShopStatus } from './shops/status'
import StatusNotice from './shops/StatusNotice.vue'

const route = useRoute()

/** The shop that was open last stays in the navigation. */
const shopId = useSessionStorage(`linli.console.shop.${me.value?.id}`, 0)
watchEffect(() => (shopId.value = Number(route.params.shopId) || shopId.value))
const shop = useSource(
  () => ['shop', shopId.value] as const,
  ([, id]) => call(api.GET('/shop/{id}', { params: { path: { id } } })),
  { when: () => shopId.value > 0 },
)

const status = useShopStatus(shopId)

/** Why this page is not shown, if it is not. */
const denial = computed(() => {
  if (!(route.meta.needsAdmin ? isAdmin.value : isMerchant.value || route.meta.forCashiers))
    return t(
      '你的账号没有这里的权限，请联系平台管理员',
      'Your account has no access here. An admin can give it the role.',
    )
  if (route.params.shopId && status.data === null) return t('这不是你管理的店铺', 'This is not a shop that you manage.')
  return undefined
})

/** The shop's status if it is not open, on each of its pages but the one that tells the status itself. */
const unusualStatus = computed(() =>
  route.params.shopId && !route.path.endsWith('/status') && status.data?.status !== 'OPEN'
    ? status.data?.status
    : undefined,
)

const groups = computed(() => {
  const base = `/console/shops/${shopId.value}`
  return [
    {
      shown: isMerchant.value || route.meta.forCashiers,
      links: [
        ...(isMerchant.value ? [{ to: '/console', icon: Store, label: t('店铺', 'Shops'), exact: true }] : []),
        { to: '/console/redeem', icon: ScanLine, label: t('核销', 'Redeem') },
      ],
    },
    {
      shown: isMerchant.value && shopId.value > 0 && status.data !== null,
      name: shop.data?.name ?? t('店铺', 'Shop'),
      links: [
        { to: base, icon: ChartColumn, label: t('概览', 'Overview'), exact: true },
        { to: `${base}/vouchers`, icon: Ticket, label: t('优惠券', 'Vouchers') },
        { to: `${base}/orders`, icon: ReceiptText, label: t('订单', 'Orders') },
        { to: `${base}/statement`, icon: Sheet, label: t('对账单', 'Statement') },
        { to: `${base}/details`, icon: Settings, label: t('设置', 'Settings'), here: route.meta.isSettings },
      ],
    },
    {
      shown: isAdmin.value,
      name: t('平台', 'Platform'),
      links: [
        { to: '/console/applications', icon: ClipboardCheck, label: t('入驻申请', 'Applications') },
        { to: '/console/merchants', icon: Handshake, label: t('商家', 'Merchants') },
        { to: '/console/users', icon: Users, label: t('用户', 'Users') },
        { to: '/console/types', icon: Shapes, label: t('店铺类型', 'Shop types') },
        { to: '/console/queues', icon: Inbox, label: t('消息队列', 'Queues') },
      ],
    },
  ].filter((group) => group.shown)
})

const isHere = ({ to, exact, here }: { to: string; exact?: boolean; here?: boolean }) =>
  here ?? (exact ? route.path === to : route.path.startsWith(to))
</script>

<template>
  <div class="console">
    <header>
      <RouterLink :to="isMerchant ? '/console' : '/me'" class="brand">
        <img src="/linli.svg" alt="" width="30" height="30" />
        {{ t('邻里商家', 'Linli Console') }}
      </RouterLink>
      <nav :aria-label="t('后台导航', 'Console')">
        <template v-for="(group, index) in groups" :key="index">
          <p v-if="group.name" class="group clipped">{{ group.name }}</p>
          <RouterLink
            v-for="link in group.links"
            :key="link.to"
            :to="link.to"
            class="item"
            :class="{ here: isHere(link) }"
          >
            <component :is="link.icon" :size="18" />
            {{ link.label }}
          </RouterLink>
        </template>
      </nav>
      <div class="foot">
        <RouterLink to="/" class="item">
          <House :size="18" />
          {{ t('回到邻里', 'Storefront') }}
        </RouterLink>
        <a href="/docs" class="item wide">
          <BookOpen :size="18" />
          {{ t('API 文档', 'API reference') }}
        </a>
        <LanguageSwitch class="item" />
        <RouterLink v-if="me" to="/me" class="item wide">
          <UserAvatar :name="me.nickName" :icon="me.icon" :size="22" />
          <span class="clipped">{{ me.nickName }}</span>
        </RouterLink>
      </div>
    </header>
    <PageOutlet v-if="!denial" class="page">
      <StatusNotice v-if="unusualStatus" :shop-id :status="unusualStatus" />
    </PageOutlet>
    <main v-else-if="me" class="page">
      <EmptyState :text="denial" />
    </main>
  </div>
</template>

<style scoped>
header {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 8px 0;
  padding: 12px;
  background: var(--pine);
  color: #d5e4dd;
}
header :focus-visible {
  outline-color: #fff;
  outline-offset: -2px;
}
.brand {
  flex: 1;
  color: #fff;
  font-size: 19px;
  white-space: nowrap;
}
nav {
  display: flex;
  flex-wrap: wrap;
  row-gap: 4px;
  flex: 1 0 100%;
  align-items: center;
  order: 1;
}
.foot {
  display: flex;
}
.item {
  display: flex;
  flex: none;
  align-items: center;
  gap: 6px;
  padding: 8px;
  border-radius: 10px;
  font-size: 13px;
}
.item:hover {
  background: #ffffff14;
}
.item.here {
  background: var(--paper);
  color: var(--ink);
  font-weight: 700;
}
.item .picture {
  outline: 1px solid #ffffff80;
}
.wide {
  display: none;
}
.group {
  flex: none;
  max-width: 192px;
  margin-left: 6px;
  padding: 0 4px 0 12px;
  border-left: 1px solid #ffffff40;
  color: #eac27a;
  font: 700 14px/1.6 var(--serif);
}
.page {
  padding: 12px 16px 48px;
}
@media (width >= 900px) {
  .console {
    display: grid;
    grid-template-columns: 216px 1fr;
    background: linear-gradient(90deg, var(--pine) 216px, transparent 0);
  }
  header {
    position: sticky;
    top: 0;
    flex-flow: column nowrap;
    align-items: stretch;
    height: 100vh;
    padding-top: 26px;
    overflow-y: auto;
  }
  .brand {
    flex: none;
    margin: 0 8px 14px;
  }
  nav,
  .foot {
    flex-flow: column nowrap;
    gap: 2px;
  }
  nav {
    flex: 1 0 auto;
    align-items: stretch;
    order: 0;
  }
  .item {
    display: flex;
    gap: 10px;
    padding: 8px 12px;
    font-size: 14px;
  }
  .group {
    margin: 16px 0 2px;
    border: 0;
  }
  .page {
    max-width: 1240px;
    padding: 16px 32px 48px;
  }
}
</style>
