import { computed, shallowRef, watch } from 'vue'
import { api, type Api, call } from '@/api/client'
import { queryClient } from '@/api/sources'
import { token } from '@/api/token'

export const me = shallowRef<Api['Account']>()
export const isAdmin = computed(() => me.value?.role === 'ADMIN')
export const isMerchant = computed(() => isAdmin.value || me.value?.role === 'MERCHANT')

export async function loadMe() {
  const asked = token.value
  const account = asked ? await call(api.GET('/user/me')) : undefined
  if (asked === token.value) me.value = account
}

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
