import { ref } from 'vue'
import { Refused } from '@/api/Refused'
import { now } from './clock'
import { t } from './language'
import { ownKey, stored } from './tabStorage'

/** The server keeps a key for a day at least. */
const REPEATABLE_MS = 23 * 3_600_000

/** A write that has been sent, and whose outcome is not known. */
export interface Attempt<Request> {
  key: string
  request: Request
  sentAt: number
}

export const newIdempotencyKey = () => crypto.getRandomValues(new Uint32Array(4)).join('-')

export type Intention<Request> = ReturnType<typeof useIntention<Request, unknown>>

/**
 * A write that takes an idempotency key. The key is repeated while the user retries one action whose outcome is
 * unknown. Another request, another visit to the page, or `begin`, makes another action with a key of its own.
 */
export function useIntention<Request, Result>(
  name: string,
  write: (request: Request, header: { 'Idempotency-Key': string }) => Promise<Result>,
) {
  const attempts = stored<Attempt<Request>[]>(ownKey('attempts', name), [])
  const currentKey = ref<string>()

  const mayRepeat = (attempt: Attempt<Request>) => now.value - attempt.sentAt < REPEATABLE_MS

  function forget(attempt: Attempt<Request>) {
    attempts.value = attempts.value.filter(({ key }) => key !== attempt.key)
  }

  async function repeat(attempt: Attempt<Request>) {
    try {
      const result = await write(attempt.request, { 'Idempotency-Key': attempt.key })
      forget(attempt)
      return result
    } catch (error) {
      if (!(error instanceof Refused && error.outcomeUnknown)) throw error
      const errorMsg = t(
        '没有收到确认，可能已经完成。请再试一次，不会重复执行。',
        'No confirmation came, so it may have gone through. Try again: it will not be done twice.',
      )
      throw new Refused({ code: error.code, errorMsg }, error.status)
    }
  }

  async function send(request: Request) {
    const current = attempts.value.find(({ key }) => key === currentKey.value)
    if (current && mayRepeat(current) && JSON.stringify(current.request) === JSON.stringify(request))
      return repeat(current)

    const attempt = { key: newIdempotencyKey(), request, sentAt: now.value }
    currentKey.value = attempt.key
    attempts.value = [...attempts.value, attempt]
    return repeat(attempt).catch((error: unknown) => {
      // Only a first try's refusal proves that nothing was done.
      if (!(error instanceof Refused && error.outcomeUnknown)) forget(attempt)
      throw error
    })
  }

  return {
    send,
    begin: () => (currentKey.value = undefined),
    /** Earlier actions that the user left without learning their outcome. */
    get unconfirmed() {
      return attempts.value.filter(({ key }) => key !== currentKey.value)
    },
    mayRepeat,
    repeat,
    forget,
  }
}
