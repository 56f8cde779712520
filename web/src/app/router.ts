import { ref, watch } from 'vue'
import { createRouter, createWebHistory, type RouteLocation, type RouteRecordRaw } from 'vue-router'
import { token } from '@/api/token'
import HomePage from '@/shops/HomePage.vue'
import BuyerLayout from './BuyerLayout.vue'
import { platform, setClock } from './clock'
import { loadMe, me, recheckMe } from './session'

declare module 'vue-router' {
  interface RouteMeta {
    /** A console page that needs no role, since a cashier has none. */
    forCashiers?: boolean
    needsLogin?: boolean
    needsAdmin?: boolean
    /** One of the tabs of a shop's settings. */
    isSettings?: boolean
  }
}

const numbers = ({ params }: RouteLocation) =>
  Object.fromEntries(Object.entries(params).map(([name, value]) => [name, Number(value)]))

// No address may begin like one of the API's, which the gateway also serves bare: /shop, /blog, /user, /wallet…
const openPages: RouteRecordRaw[] = [
  { path: '', component: HomePage },
  { path: 'login', component: () => import('@/account/LoginPage.vue') },
  { path: 'search', component: () => import('@/shops/SearchPage.vue') },
  { path: 'shops', component: () => import('@/shops/NearbyPage.vue') },
  { path: 'shops/:id(\\d+)', component: () => import('@/shops/ShopPage.vue'), props: numbers },
  { path: 'posts', component: () => import('@/posts/PostsPage.vue') },
  { path: ':rest(.*)*', component: () => import('./NotFoundPage.vue') },
]

const ownPages: RouteRecordRaw[] = [
  { path: 'orders', component: () => import('@/orders/OrdersPage.vue') },
  { path: 'orders/:id(\\d+)', component: () => import('@/orders/OrderPage.vue'), props: true },
  { path: 'posts/following', component: () => import('@/posts/FeedPage.vue') },
  { path: 'posts/new', component: () => import('@/posts/WritePage.vue') },
  { path: 'posts/:id(\\d+)', component: () => import('@/posts/PostPage.vue'), props: numbers },
  { path: 'posts/:id(\\d+)/edit', component: () => import('@/posts/RewritePage.vue'), props: numbers },
  { path: 'people/:id(\\d+)', component: () => import('@/posts/PersonPage.vue'), props: numbers },
  { path: 'me', component: () => import('@/account/MePage.vue') },
  { path: 'me/wallet', component: () => import('@/orders/WalletPage.vue') },
  { path: 'me/check-in', component: () => import('@/account/CheckInPage.vue') },
  { path: 'me/merchant', component: () => import('@/account/ApplicationPage.vue') },
  { path: 'me/settings', component: () => import('@/account/SettingsPage.vue') },
]

const SHOP = 'shops/:shopId(\\d+)'
const admin = { needsAdmin: true }

const settingsPages: RouteRecordRaw[] = [
  { path: `${SHOP}/details`, component: () => import('@/console/shops/DetailsPage.vue'), props: numbers },
  { path: `${SHOP}/staff`, component: () => import('@/console/shops/StaffPage.vue'), props: numbers },
  { path: `${SHOP}/keys`, component: () => import('@/console/shops/KeysPage.vue'), props: numbers },
  { path: `${SHOP}/status`, component: () => import('@/console/shops/StatusPage.vue'), props: numbers },
  { path: `${SHOP}/owner`, component: () => import('@/console/admin/OwnerPage.vue'), props: numbers, meta: admin },
]

const consolePages: RouteRecordRaw[] = [
  { path: '', component: () => import('@/console/shops/ShopsPage.vue') },
  { path: 'shops/new', component: () => import('@/console/shops/NewShopPage.vue') },
  { path: SHOP, component: () => import('@/console/reports/OverviewPage.vue'), props: numbers },
  ...settingsPages.map((page) => ({ ...page, meta: { ...page.meta, isSettings: true } })),
  { path: `${SHOP}/vouchers`, component: () => import('@/console/vouchers/VouchersPage.vue'), props: numbers },
  { path: `${SHOP}/vouchers/new`, component: () => import('@/console/vouchers/NewVoucherPage.vue'), props: numbers },
  { path: `${SHOP}/vouchers/:id(\\d+)`, component: () => import('@/console/vouchers/SalePage.vue'), props: numbers },
  {
    path: `${SHOP}/vouchers/:id(\\d+)/edit`,
    component: () => import('@/console/vouchers/EditVoucherPage.vue'),
    props: numbers,
  },
  { path: `${SHOP}/orders`, component: () => import('@/console/orders/ShopOrdersPage.vue'), props: numbers },
  { path: `${SHOP}/statement`, component: () => import('@/console/reports/StatementPage.vue'), props: numbers },
  { path: 'redeem', component: () => import('@/console/orders/RedeemPage.vue'), meta: { forCashiers: true } },
  { path: 'applications', component: () => import('@/console/admin/ApplicationsPage.vue'), meta: admin },
  { path: 'merchants', component: () => import('@/console/admin/MerchantsPage.vue'), meta: admin },
  {
    path: 'merchants/:id(\\d+)',
    component: () => import('@/console/admin/MerchantShopsPage.vue'),
    props: numbers,
    meta: admin,
  },
  { path: 'users', component: () => import('@/console/admin/UsersPage.vue'), meta: admin },
  { path: 'types', component: () => import('@/console/admin/TypesPage.vue'), meta: admin },
  { path: 'types/new', component: () => import('@/console/admin/NewTypePage.vue'), meta: admin },
  { path: 'types/:id(\\d+)', component: () => import('@/console/admin/EditTypePage.vue'), props: numbers, meta: admin },
  { path: 'queues', component: () => import('@/console/admin/QueuesPage.vue'), meta: admin },
]

export const router = createRouter({
  history: createWebHistory(),
  routes: [
    {
      path: '/',
      component: BuyerLayout,
      children: [...openPages, ...ownPages.map((page) => ({ ...page, meta: { needsLogin: true } }))],
    },
    {
      path: '/console',
      component: () => import('@/console/ConsoleLayout.vue'),
      meta: { needsLogin: true },
      children: consolePages,
    },
  ],
  scrollBehavior: (to, from, saved) => saved ?? (to.path !== from.path && { top: 0 }),
})

const loginFor = (page: { fullPath: string }) => ({ path: '/login', query: { next: page.fullPath } })

/** Leads to the login and back, unless somebody is logged in. */
export function ensureLogin() {
  if (!token.value) void router.push(loginFor(router.currentRoute.value))
  return token.value !== ''
}

router.beforeEach(async (to, from) => {
  if (me.value && to.path !== from.path) recheckMe()
  const [identity] = await Promise.allSettled([me.value ?? loadMe(), platform.value ?? setClock()])
  if (!to.meta.needsLogin) return
  if (!token.value) return loginFor(to)
  if (identity.status === 'rejected') throw identity.reason
})

/** The address that could not be opened, for want of a connection or because a new release has replaced its script. */
export const unreachable = ref<string>()
router.onError((_, to) => (unreachable.value = to.fullPath))
router.afterEach(() => (unreachable.value = undefined))

// A session ran out, or another tab logged in or out.
watch(token, () => {
  const page = router.currentRoute.value
  if (token.value) loadMe().catch(() => undefined)
  else if (page.meta.needsLogin) void router.replace(loginFor(page))
})
