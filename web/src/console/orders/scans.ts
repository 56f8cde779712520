import { useSessionStorage } from '@vueuse/core'
import { ref, watch } from 'vue'
import { api, type Api, call } from '@/api/client'
import { Refused } from '@/api/Refused'
import { newIdempotencyKey } from '@/app/intention'
import { ownKey, stored } from '@/app/tabStorage'
import { bareCode } from './codes'

/** How many scans stay listed once their outcome is known. */
const KEPT = 20

type State =
  /** It is being previewed, or waits for that. */
  | 'checking'
  /** The preview got no verdict. */
  | 'unchecked'
  /** It can be redeemed, once the cashier confirms. */
  | 'ready'
  | 'refused'
  /** It is being redeemed, or waits for that. */
  | 'redeeming'
  /** The redemption got no verdict, and may have been done. */
  | 'unconfirmed'
  | 'redeemed'
  /** The reversal got no verdict, and may have been done. */
  | 'reversalUnconfirmed'
  | 'reversed'

export interface Scan {
  /** Also the idempotency key of its redemption, so that a repeat gets the first answer. */
  id: string
  code: string
  /** Where it was scanned. Without it, the voucher's own shop is meant. */
  shopId?: number
  state: State
  order?: Api['Order']
  /** Why it was refused, or got no verdict. */
  message?: string
}

const storageKey = () => ownKey('till', 'codes')

/** The till's scans, newest first. Their calls are made one at a time, even if the page is left or reloaded. */
export const scans = useSessionStorage<Scan[]>(storageKey, [], {
  writeDefaults: false,
  listenToStorageChanges: false,
})

const isUndecided = ({ state }: Scan) => state === 'redeeming' || state === 'unconfirmed'

const isUnspent = ({ state }: Scan) => ['checking', 'unchecked', 'ready', 'refused'].includes(state)

export function removeScan({ id }: Scan) {
  scans.value = scans.value.filter((other) => other.id !== id)
}

/** Previews a code, in place of an earlier preview of it. */
export function addScan(code: string, shopId: number | undefined) {
  const earlier = scans.value.filter((other) => bareCode(other.code) === bareCode(code))
  // A preview would call it used, and would not say that this very scan used it.
  const scan = earlier.find(isUndecided) ?? { id: newIdempotencyKey(), code, shopId, state: 'checking' }
  const kept = scans.value
    .filter((other) => other !== scan && !(earlier.includes(other) && isUnspent(other)))
    .filter((other, index) => index < KEPT - 1 || other.state === 'checking' || isUndecided(other))
  scans.value = [scan, ...kept]
}

/** A code that was previewed at one shop must not be redeemed there after the cashier has chosen another. */
export function moveScansTo(shopId: number | undefined) {
  const pending = scans.value.filter((scan) => isUnspent(scan) && scan.state !== 'refused' && scan.shopId !== shopId)
  for (const { code } of pending.toReversed()) addScan(code, shopId)
}

const bodyOf = ({ code, shopId }: Scan) => ({ redeemCode: code, shopId })

async function preview(scan: Scan) {
  const order = await call(api.POST('/voucher-order/redeem/preview', { body: bodyOf(scan) }))
  Object.assign(scan, { order, state: order.redeemable ? 'ready' : 'refused', message: order.message })
}

async function redeem(scan: Scan) {
  const params = { header: { 'Idempotency-Key': scan.id } }
  const order = await call(api.POST('/voucher-order/redeem', { params, body: bodyOf(scan) }))
  // It can be redeemed a second time only after a reversal.
  for (const other of scans.value) if (other.order?.id === order.id && !isUnspent(other)) other.state = 'reversed'
  Object.assign(scan, { order, state: 'redeemed' })
}

async function send(scan: Scan) {
  const key = storageKey()
  const redeeming = scan.state === 'redeeming'
  try {
    await (redeeming ? redeem(scan) : preview(scan))
  } catch (error) {
    const isVerdict = error instanceof Refused && !error.mayPass && error.status !== 401
    scan.message = (error as Error).message
    scan.state = isVerdict ? 'refused' : redeeming ? 'unconfirmed' : 'unchecked'
  }
  // If the session has ended meanwhile, `scans` is no longer this user's list.
  if (key !== storageKey()) {
    const list = stored<Scan[]>(key, [])
    list.value = list.value.map((other) => (other.id === scan.id ? scan : other))
  }
}

const busy = ref(false)
watch(
  [busy, () => scans.value.findLast(({ state }) => state === 'checking' || state === 'redeeming')],
  async ([, oldest]) => {
    if (busy.value || !oldest) return
    busy.value = true
    await send(oldest)
    busy.value = false
  },
  { immediate: true },
)
