import { type MaybeRefOrGetter, toValue } from 'vue'
import { api, type Api, call } from '@/api/client'
import { isGone, LIVE_MS, useSource } from '@/api/sources'
import { isMerchant } from '@/app/session'

/** Null if the user does not manage the shop. A `shopId` of 0 loads nothing. */
export const useShopStatus = (shopId: MaybeRefOrGetter<number>) =>
  useSource(
    () => ['shop-status', toValue(shopId)] as const,
    ([, id]) =>
      call(api.GET('/shop/{id}/status', { params: { path: { id } } })).catch((error: unknown) =>
        isGone(error) ? null : Promise.reject(error),
      ),
    { when: () => isMerchant.value && toValue(shopId) > 0, every: LIVE_MS },
  )

/** Resolves to what closing the shop cancels and refunds. */
export const putStatus = (id: number, body: Api['ShopStatusChange']) =>
  call(api.PUT('/shop/{id}/status', { params: { path: { id } }, body }))
