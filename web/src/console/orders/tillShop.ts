import { useSessionStorage } from '@vueuse/core'
import { computed } from 'vue'
import { api, type Api, call } from '@/api/client'
import { useSource } from '@/api/sources'
import { t } from '@/app/language'
import { isAdmin, isMerchant } from '@/app/session'
import { ownKey } from '@/app/tabStorage'

const SHOPS_A_CALL = 100
const EVERY_MS = 30_000

/** Where the till stands. An admin's may have no `id`, and then redeems each code at its voucher's own shop. */
interface Place {
  id?: number
  name: string
  status?: Api['Shop']['status']
}

async function allShops(path: '/shop/of/me' | '/shop/of/staff', before?: number): Promise<Api['Shop'][]> {
  const shops = await call(api.GET(path, { params: { query: { before, size: SHOPS_A_CALL } } }))
  const last = shops[SHOPS_A_CALL - 1]
  return last ? [...shops, ...(await allShops(path, last.id))] : shops
}

/** The shops at which the user may redeem, and the one that they have chosen in this tab. */
export function useTillShop() {
  const shops = useSource(
    () => ['till-shops', isMerchant.value] as const,
    async ([, owns]) => {
      const lists = await Promise.all([owns ? allShops('/shop/of/me') : [], allShops('/shop/of/staff')])
      return [...new Map(lists.flat().map((shop) => [shop.id, shop])).values()]
    },
    { every: EVERY_MS },
  )
  const places = computed<Place[]>(() => [
    ...(isAdmin.value ? [{ name: t('售出该券的店铺', 'The shop that sold the voucher') }] : []),
    ...(shops.data ?? []),
  ])

  const chosenId = useSessionStorage(ownKey('till', 'shop'), 0, { listenToStorageChanges: false })
  // A choice among several is never made for the cashier, since a redemption counts in that shop's statement.
  const place = computed(
    () =>
      places.value.find(({ id = 0 }) => id === chosenId.value) ??
      (places.value.length === 1 ? places.value[0] : undefined),
  )
  return { shops, places, place, chosenId }
}
