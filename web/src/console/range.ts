import { daysAgo, today } from '@/app/clock'
import { useQueryParam } from '@/app/drafts'

/** The days that a report covers, by default the last `days`. */
export const useRange = (days: number) => ({
  from: useQueryParam('from', () => daysAgo(days - 1)),
  to: useQueryParam('to', () => today.value),
})
