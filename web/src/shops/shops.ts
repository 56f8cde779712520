import { computed } from 'vue'
import { api, type Api, call } from '@/api/client'
import { useSource } from '@/api/sources'
import { t } from '@/app/language'

export const useShop = (id: number) =>
  useSource(['shop', id], () => call(api.GET('/shop/{id}', { params: { path: { id } } })))

/** Unlike `useShop`, this does not count as a visit. */
export const shopsWithIds = (ids: number[]) => call(api.GET('/shop/of/ids', { params: { query: { ids } } }))

export function useShopName(id: () => number | undefined) {
  const shops = useSource(
    () => ['shop-name', id() ?? 0] as const,
    ([, asked]) => shopsWithIds([asked]),
    { when: () => id() !== undefined },
  )
  return computed(() => shops.data?.[0]?.name)
}

export const useShopTypes = () => useSource(['types'], () => call(api.GET('/shop-type/list')))

/** The built-in types. One that an admin adds keeps its own name in both languages. */
const ENGLISH: Record<string, string> = {
  美食: 'Food',
  KTV: 'Karaoke',
  美发: 'Hair',
  健身: 'Fitness',
  按摩: 'Massage',
  美容: 'Beauty',
  亲子: 'Kids',
  酒吧: 'Bars',
  聚会: 'Parties',
  美甲: 'Nails',
}

export const typeName = (type: Api['ShopType']) => t(type.name, ENGLISH[type.name] ?? type.name)

export const typeOptions = (types: Api['ShopType'][]) =>
  types.map((type) => ({ value: String(type.id), label: typeName(type) }))
