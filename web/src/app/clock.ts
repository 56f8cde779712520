import { computed, ref, shallowRef } from 'vue'
import { api, type Api, call } from '@/api/client'

const TICK_MS = 250
const RETRY_MS = 5000
const DAY_MS = 86_400_000

export const platform = shallowRef<Api['Platform']>()

/** The server's time in epoch milliseconds, however wrong this device's clock is. */
export const now = ref(Date.now())

let skew = 0
const tick = () => (now.value = Date.now() + skew)
setInterval(tick, TICK_MS)

/** If the server does not answer, the last known skew stays. */
export async function setClock() {
  const asked = Date.now()
  const answer = await call(api.GET('/platform')).catch(() => undefined)
  if (!answer) return
  skew = Date.parse(answer.time) - (asked + Date.now()) / 2
  platform.value = answer
  tick()
}

// Until the server has answered once, countdowns run by this device's clock.
setInterval(() => platform.value ?? setClock(), RETRY_MS)

const zoneOffset = computed(() => {
  const time = platform.value?.time
  return time ? Date.parse(time.replace(/[+-]\d\d:\d\d$/, 'Z')) - Date.parse(time) : 0
})

/** As a clock in the business zone shows it: `2027-01-31T10:00:00`. */
export const wallTime = (millis: number) => new Date(millis + zoneOffset.value).toISOString().slice(0, 19)

export const today = computed(() => wallTime(now.value).slice(0, 10))

export const daysAgo = (days: number) => new Date(Date.parse(today.value) - days * DAY_MS).toISOString().slice(0, 10)

export const hasPassed = (time: string | undefined) => time !== undefined && Date.parse(time) <= now.value
