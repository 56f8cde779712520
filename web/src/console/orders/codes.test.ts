import { expect, test } from 'vitest'
import { arrivalDetector, bareCode, FRAMES_TO_LEAVE, looksLikeCode } from './codes'

const blank = (frames: number) => Array<undefined>(frames).fill(undefined)
const arrivals = (...frames: (string | undefined)[]) => frames.filter(arrivalDetector())

test('a code is the same whatever its case, width, dashes and look-alike letters', () => {
  expect(bareCode(' ７k3m－qw9x oIlt')).toBe(bareCode('7K3M-QW9X-011T'))
  expect(bareCode('7K3M-QW9X-D2HT')).not.toBe(bareCode('7K3M-QW9X-D2HV'))
})

test("a payment code or an address is not a voucher's code", () => {
  const texts = ['7K3M-QW9X-D2HT', '134567890123456789', 'https://a.cn', '']
  expect(texts.filter(looksLikeCode)).toEqual(['7K3M-QW9X-D2HT'])
})

test('a code that is held before the camera arrives once, though some frames miss it', () => {
  expect(arrivals('A', 'A', ...blank(FRAMES_TO_LEAVE - 1), 'A', ...blank(FRAMES_TO_LEAVE - 1), 'A')).toEqual(['A'])
})

test('two codes in view arrive once each', () => {
  expect(arrivals('A', 'B', 'A', 'B')).toEqual(['A', 'B'])
})

test('a code that was taken away arrives again', () => {
  expect(arrivals('A', ...blank(FRAMES_TO_LEAVE), 'A')).toEqual(['A', 'A'])
})
