import type { Api } from '@/api/client'
import { Refused } from '@/api/Refused'
import { hasPassed } from '@/app/clock'
import { t } from '@/app/language'

export type Phase = 'upcoming' | 'open' | 'soldOut' | 'ended'

/** By the server's clock. */
export function phaseOf(voucher: Api['Voucher']): Phase {
  if (hasPassed(voucher.endTime ?? voucher.useBy)) return 'ended'
  if (voucher.beginTime && !hasPassed(voucher.beginTime)) return 'upcoming'
  return voucher.stock === 0 ? 'soldOut' : 'open'
}

/** hmdp's rules spell a line break as backslash and n. */
export const rulesText = (rules: string) => rules.replaceAll('\\n', '\n')

export const isFlashSale = (voucher: Api['Voucher']) => voucher.type === 1

/** The shops at which a chain's voucher is good. Nothing for one that is good at its own shop alone. */
export const branchesOf = ({ shopIds }: { shopIds?: number[] }) => (shopIds && shopIds.length > 1 ? shopIds : undefined)

/** Rethrows a purchase's or a payment's refusal. If the shop is not open, it adds what that means for the buyer. */
export function explainUnavailable(error: unknown): never {
  if (!(error instanceof Refused && error.code === 'SHOP_UNAVAILABLE')) throw error
  const errorMsg = t(
    '出售这张券的店铺已暂停营业或已关闭，现在不能购买，也没有扣款。',
    'The shop that sells this voucher is suspended or closed, so it cannot be bought now. Nothing was charged.',
  )
  throw new Refused({ code: error.code, errorMsg }, error.status)
}
