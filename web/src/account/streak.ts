import { api, call } from '@/api/client'
import { useSource } from '@/api/sources'
import { today } from '@/app/clock'

/** Days in a row ending today, so 0 before today's check-in. */
export const useStreak = () =>
  useSource(
    () => ['streak', today.value],
    () => call(api.GET('/user/sign/count')),
  )
