import { api, type Api, call } from '@/api/client'
import { useSource } from '@/api/sources'
import { t } from '@/app/language'

export const useStatement = (id: number, range: () => { from: string; to: string }) =>
  useSource(
    () => ['statement', id, range()] as const,
    ([, , query]) => call(api.GET('/shop/{id}/statement', { params: { path: { id }, query } })),
  )

export const KINDS = ['paid', 'refunded', 'redeemed'] as const
type Kind = (typeof KINDS)[number]

export const kindName = (kind: Kind) =>
  ({ paid: t('收款', 'Paid'), refunded: t('退款', 'Refunded'), redeemed: t('核销', 'Redeemed') })[kind]

export const total = (days: Api['StatementDay'][], kind: Kind): Api['Sum'] => ({
  orders: days.reduce((sum, day) => sum + day[kind].orders, 0),
  amount: days.reduce((sum, day) => sum + day[kind].amount, 0),
})
