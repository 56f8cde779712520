import { Refused } from '@/api/Refused'
import { t } from './language'

/** `¥29.90`, or `¥30` when it is whole. */
export function yuan(fen: number) {
  const digits = fen % 100 === 0 ? 0 : 2
  const amount = (Math.abs(fen) / 100).toLocaleString('en', { minimumFractionDigits: digits })
  return `${fen < 0 ? '−' : ''}¥${amount}`
}

/** Without full-width forms, commas between thousands, and the units and spaces around it: `12元5` is not 125. */
const bare = (typed: string) =>
  typed
    .normalize('NFKC')
    .replace(/^[\s¥]+|[\s元]+$/g, '')
    .replace(/,(?=\d{3}(\D|$))/g, '')
    .replace('。', '.')

/** Reads a price as people type it, without floating point. */
export function readFen(field: string, typed: string) {
  const parts = /^(?=\.?\d)(\d{0,10})(?:\.(\d{0,2}))?$/.exec(bare(typed))
  if (!parts)
    throw Refused.invalid(field, t('请输入金额，最多两位小数', 'Enter an amount in yuan, with at most two decimals'))
  return Number(parts[1]) * 100 + Number((parts[2] ?? '').padEnd(2, '0'))
}

export function readWhole(field: string, typed: string) {
  if (!/^\d{1,9}$/.test(bare(typed))) throw Refused.invalid(field, t('请输入整数', 'Enter a whole number'))
  return Number(bare(typed))
}

export function readDecimal(field: string, typed: string) {
  if (!/^-?\d+(\.\d+)?$/.test(bare(typed))) throw Refused.invalid(field, t('请输入数字', 'Enter a number'))
  return Number(bare(typed))
}

/** The server writes times in the business zone, which is how they are shown. */
export const minuteOf = (time: string) => time.slice(0, 16).replace('T', ' ')

export const secondOf = (time: string) => time.slice(0, 19).replace('T', ' ')

export const distance = (metres: number) =>
  metres < 999.5 ? `${Math.round(metres)} m` : `${(metres / 1000).toFixed(1)} km`

/** `04:59`, `1:04:59` or `2d 01:04:59`. */
export function timeLeft(millis: number) {
  const seconds = Math.max(0, Math.ceil(millis / 1000))
  const days = Math.floor(seconds / 86_400)
  const clock = new Date(seconds * 1000).toISOString().slice(seconds < 3600 ? 14 : 11, 19)
  return days ? `${days}${t('天', 'd')} ${clock}` : clock
}
