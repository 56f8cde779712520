import { expect, test } from 'vitest'
import { language } from '@/app/language'
import { validTimesText } from './validTimes'

test.each([
  [{}, undefined, undefined],
  [{ validDays: [1, 2, 3, 4, 5, 6, 7] }, undefined, undefined],
  [{ validDays: [7, 6] }, 'Valid Sat, Sun', '限周六、周日使用'],
  [{ validDays: [1, 2, 3, 5] }, 'Valid Mon–Wed, Fri', '限周一至周三、周五使用'],
  [{ validHours: '11:00-14:00' }, 'Valid daily, 11:00–14:00', '限每天 11:00–14:00 使用'],
  [{ validHours: '18:00-00:00' }, 'Valid daily, 18:00–24:00', '限每天 18:00–24:00 使用'],
  [
    { validDays: [5], validHours: '22:00-02:00' },
    'Valid Fri, 22:00–02:00 the next day',
    '限周五 22:00–次日 02:00 使用',
  ],
])('%j reads as %s', (terms, english, chinese) => {
  language.value = 'en'
  expect(validTimesText(terms)).toBe(english)
  language.value = 'zh-CN'
  expect(validTimesText(terms)).toBe(chinese)
})
