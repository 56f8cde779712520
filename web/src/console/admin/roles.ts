import type { Api } from '@/api/client'
import { t } from '@/app/language'

export const ROLES = ['USER', 'MERCHANT', 'ADMIN'] as const

export const roleName = (role: Api['Role']) =>
  ({ USER: t('买家', 'Buyer'), MERCHANT: t('商家', 'Merchant'), ADMIN: t('管理员', 'Admin') })[role]
