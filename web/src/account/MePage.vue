<script setup lang="ts">
import { BookOpen, CalendarCheck, ChevronRight, NotebookPen, ScanLine, Settings, Store, Wallet } from '@lucide/vue'
import { computed } from 'vue'
import { api, call } from '@/api/client'
import { useSource } from '@/api/sources'
import { useAction } from '@/app/action'
import { yuan } from '@/app/format'
import { counted, t } from '@/app/language'
import { isMerchant, logOut, me } from '@/app/session'
import { useWallet } from '@/orders/wallet'
import PageTitle from '@/ui/PageTitle.vue'
import PersonHeader from './PersonHeader.vue'
import { useStreak } from './streak'

const wallet = useWallet()
const streak = useStreak()
const workplaces = useSource(['workplaces'], () => call(api.GET('/shop/of/staff', { params: { query: { size: 1 } } })))
const leave = useAction(logOut)

const links = computed(() => [
  ...(workplaces.data?.length ? [{ to: '/console/redeem', icon: ScanLine, label: t('收银台', 'Till') }] : []),
  { to: '/me/wallet', icon: Wallet, label: t('钱包', 'Wallet'), note: wallet.data && yuan(wallet.data.balance) },
  {
    to: '/me/check-in',
    icon: CalendarCheck,
    label: t('签到', 'Check in'),
    note:
      streak.data === 0
        ? t('今天还没签到', 'Not yet today')
        : streak.data && t(`连续 ${streak.data} 天`, `${counted(streak.data, 'day')} in a row`),
  },
  { to: `/people/${me.value?.id}`, icon: NotebookPen, label: t('我的笔记与关注', 'My posts and follows') },
  { to: '/me/settings', icon: Settings, label: t('资料与密码', 'Profile and password') },
  isMerchant.value
    ? { to: '/console', icon: Store, label: t('商家后台', 'Merchant console') }
    : { to: '/me/merchant', icon: Store, label: t('商家入驻', 'Become a merchant') },
])
</script>

<template>
  <div class="narrow">
    <PageTitle :title="t('我的', 'Me')" />
    <div v-if="me" class="stack">
      <PersonHeader :user="me" />
      <div class="links card ruled">
        <RouterLink v-for="link in links" :key="link.to" :to="link.to" class="row">
          <component :is="link.icon" :size="20" />
          <span class="grow">{{ link.label }}</span>
          <span v-if="'note' in link" class="muted">{{ link.note }}</span>
          <ChevronRight :size="18" />
        </RouterLink>
        <a href="/docs" class="row">
          <BookOpen :size="20" />
          <span class="grow">{{ t('API 文档', 'API reference') }}</span>
          <ChevronRight :size="18" />
        </a>
      </div>
      <button type="button" class="button" :aria-busy="leave.busy" @click="leave.runOrToast()">
        {{ t('退出登录', 'Log out') }}
      </button>
    </div>
  </div>
</template>

<style scoped>
.links a {
  padding-block: 15px;
}
.links a:hover,
.links svg:first-child {
  color: var(--red);
}
.links svg:last-child {
  color: var(--edge);
}
</style>
