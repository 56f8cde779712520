import { computed, shallowRef, watch } from 'vue'
import { api, type Api, call } from '@/api/client'
import { queryClient, refresh } from '@/api/sources'
import { token } from '@/api/token'

export const me = shallowRef<Api['Account']>()
export const isAdmin = computed(() => me.value?.role === 'ADMIN')
export const isMerchant = computed(() => isAdmin.value || me.value?.role === 'MERCHANT')

const EVERY_MS = 10_000

/** A gateway may go by a session's old role for a second, and would refuse a new merchant's first call. */
const OLD_ROLE_MS = 1100

let asked = 0
let shown = 0

export async function loadMe() {
  const [turn, session] = [++asked, token.value]
  const account = session ? await call(api.GET('/user/me')) : undefined
  if (me.value?.role === 'USER' && account && account.role !== 'USER') {
    await new Promise((resolve) => setTimeout(resolve, OLD_ROLE_MS))
  }
  // A slow answer must not undo a later one.
  if (session !== token.value || turn < shown) return
  shown = turn
  if (JSON.stringify(account) === JSON.stringify(me.value)) return
  const roleChanged = me.value !== undefined && me.value.role !== account?.role
  me.value = account
  if (roleChanged) void refresh()
}

/** An admin may change the role at any time. If this fails, the known one stays. */
export function recheckMe() {
  if (token.value && !document.hidden) loadMe().catch(() => undefined)
}
setInterval(recheckMe, EVERY_MS)
document.addEventListener('visibilitychange', recheckMe)
api.use({
  onResponse({ response }) {
    if (response.status === 403) recheckMe()
  },
})

export async function logIn(body: Api['Login']) {
  token.value = await call(api.POST('/user/login', { body }))
}

/** Unlike a session that runs out, this also forgets the drafts. */
export async function logOut() {
  await call(api.POST('/user/logout'))
  sessionStorage.clear()
  token.value = ''
}

watch(
  token,
  () => {
    me.value = undefined
    queryClient.clear()
  },
  { flush: 'sync' },
)
