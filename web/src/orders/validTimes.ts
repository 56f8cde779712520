import { t } from '@/app/language'

/** Day 1 is Monday. */
export const dayName = (day: number) =>
  t(`周${'一二三四五六日'.charAt(day - 1)}`, ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'][day - 1] ?? '')

/** `Mon–Wed, Sat`. */
function daysText(days: number[]) {
  const runs: number[][] = []
  for (const day of days.toSorted((a, b) => a - b)) {
    if (days.includes(day - 1)) runs.at(-1)?.push(day)
    else runs.push([day])
  }
  return runs
    .map((run) => run.map(dayName))
    .flatMap((names) => (names.length < 3 ? names : `${names[0]}${t('至', '–')}${names.at(-1)}`))
    .join(t('、', ', '))
}

/** `22:00–02:00 the next day`. */
function hoursText(hours: string) {
  const [start = '', end = ''] = hours.split('-')
  if (end === '00:00') return `${start}–24:00`
  return end < start ? t(`${start}–次日 ${end}`, `${start}–${end} the next day`) : `${start}–${end}`
}

/** When a voucher can be redeemed, or nothing if it can be at any time. */
export function validTimesText({ validDays, validHours }: { validDays?: number[]; validHours?: string }) {
  const days = validDays?.length && validDays.length < 7 ? daysText(validDays) : undefined
  if (!validHours) return days && t(`限${days}使用`, `Valid ${days}`)
  const hours = hoursText(validHours)
  return t(`限${days ?? '每天'} ${hours} 使用`, `Valid ${days ?? 'daily'}, ${hours}`)
}
