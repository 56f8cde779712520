import { api, type Api, call } from '@/api/client'
import { useSource } from '@/api/sources'
import { isAdmin } from '@/app/session'
import { fetchOwner } from '../shops/owner'

/** At which one voucher can be good, with its own. */
export const MOST_SHOPS = 500

const LARGEST_PAGE = 100
/** Of an owner with more shops, the newest are offered. */
const MOST_OFFERED = 2000

export type Branch = Pick<Api['Shop'], 'id' | 'name' | 'address'> & Partial<Pick<Api['Shop'], 'status'>>

async function fetchAll(fetchPage: (query: { before?: number; size: number }) => Promise<Api['Shop'][]>) {
  const shops: Api['Shop'][] = []
  while (shops.length < MOST_OFFERED) {
    const page = await fetchPage({ before: shops.at(-1)?.id, size: LARGEST_PAGE })
    shops.push(...page)
    if (page.length < LARGEST_PAGE) break
  }
  return shops
}

async function fetchOwnersShops(shopId: number) {
  if (!isAdmin.value) return fetchAll((query) => call(api.GET('/shop/of/me', { params: { query } })))
  const owner = await fetchOwner(shopId)
  if (!owner) return []
  const path = { userId: owner.userId }
  return fetchAll((query) => call(api.GET('/shop/of/owner/{userId}', { params: { path, query } })))
}

/** The other shops of this shop's owner. */
export const useBranches = (shopId: number) =>
  useSource(['branches', shopId], async (): Promise<Branch[]> =>
    (await fetchOwnersShops(shopId)).filter(({ id }) => id !== shopId),
  )
