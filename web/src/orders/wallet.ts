import { api, call } from '@/api/client'
import { useSource } from '@/api/sources'

export const useWallet = () => useSource(['wallet'], () => call(api.GET('/wallet')))
