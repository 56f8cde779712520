import { randomInt, randomUUID } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { setTimeout } from 'node:timers/promises'
import createClient from 'openapi-fetch'
import type { components, paths } from '@/api/schema'

export function setting(name: string) {
  const value = process.env[name]
  if (!value) throw new Error(`${name} is not set. The walks are run by BrowserIT; see docs/web.md.`)
  return value
}

export const url = setting('LINLI_URL')

const clientOf = (token?: string) =>
  createClient<paths>({ baseUrl: `${url}/api/v1`, headers: { authorization: token } })

/** The `data` of a call that must succeed. */
export async function ok<Body extends object>(request: Promise<{ data?: Body; error?: unknown }>) {
  const { data, error } = await request
  if (!data || !('success' in data) || !data.success) throw new Error(JSON.stringify(error ?? data))
  return (data as { data?: unknown }).data as Body extends { data: infer Data } ? Data : never
}

export const admin = { token: setting('LINLI_ADMIN_TOKEN'), api: clientOf(setting('LINLI_ADMIN_TOKEN')) }

/** What `./linli sms` prints. */
export function lastCode(phone: string) {
  const texts = readFileSync(`${setting('LINLI_HOME')}/sms/${phone}.jsonl`, 'utf8')
    .trim()
    .split('\n')
  return (JSON.parse(texts.at(-1) ?? '') as { values: { code: string } }).values.code
}

export const newPhone = () => String(randomInt(13_000_000_000, 19_000_000_000))

/** Tells this run's shops and posts from those of any other. */
export const unique = (text: string) => `${text}${randomUUID().slice(0, 6)}`

export type Person = Awaited<ReturnType<typeof newPerson>>

export async function newPerson(role: components['schemas']['Role'] = 'USER') {
  const phone = newPhone()
  await ok(clientOf().POST('/user/code', { params: { query: { phone } } }))
  const token = await ok(clientOf().POST('/user/login', { body: { phone, code: lastCode(phone) } }))
  const { id, nickName } = await ok(admin.api.GET('/user/of/phone', { params: { query: { phone } } }))
  await ok(admin.api.PUT('/user/{id}/role', { params: { path: { id } }, body: { role } }))
  return { id, nickName, phone, token, api: clientOf(token) }
}

export async function credit(phone: string, amount: number) {
  const { id } = await ok(admin.api.GET('/user/of/phone', { params: { query: { phone } } }))
  const header = { 'Idempotency-Key': randomUUID() }
  await ok(admin.api.POST('/wallet/credit', { params: { header }, body: { userId: id, amount } }))
}

export async function newShop(merchant: Person, place = { x: 120.15, y: 30.33 }) {
  const name = unique('桥头面馆')
  const body = { name, typeId: 1, address: '青檐巷1号', images: '/imgs/shops/food-day.svg', ...place }
  return { name, id: await ok(merchant.api.POST('/shop', { body })) }
}

/** A voucher costs ¥9.90. */
export function newSale(merchant: Person, shopId: number, stock: number, opensInMs = 0) {
  const [beginTime, endTime] = [opensInMs, 3_600_000].map((ms) => new Date(Date.now() + ms).toISOString()) as [
    string,
    string,
  ]
  const body = { shopId, title: '片儿川', payValue: 990, actualValue: 2800, stock, beginTime, endTime }
  return ok(merchant.api.POST('/voucher/seckill', { body }))
}

/** The order's id, once it is committed. */
export async function win(buyer: Person, voucherId: number): Promise<string> {
  const request = { params: { path: { voucherId } } }
  const answer = await buyer.api.POST('/voucher-order/seckill/{voucherId}', request)
  if (answer.response.status === 202) return setTimeout(100).then(() => win(buyer, voucherId))
  return answer.error?.orderId ?? ok(Promise.resolve(answer))
}
