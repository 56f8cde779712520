import { api, type Api, call } from '@/api/client'
import { useSource } from '@/api/sources'
import { phaseOf } from '@/orders/vouchers'

export type Stocked = Api['StockedVoucher']

export const LISTED = 1

export const useVoucher = (voucherId: number, every?: number) =>
  useSource(['voucher', voucherId], () => call(api.GET('/voucher/{voucherId}', { params: { path: { voucherId } } })), {
    every,
  })

export const stateOf = (voucher: Stocked) => (voucher.status === LISTED ? phaseOf(voucher) : 'withdrawn')

export const pageOf = (voucher: Stocked) => `/console/shops/${voucher.shopId}/vouchers/${voucher.id}`
