import type { Page } from 'playwright-core'
import { expect, test } from 'vitest'
import { field, fill, follow, PHONE, press, sees, visit } from './browser'
import { newShop, ok, url } from './town'
import { buy, newMarket, newVoucher, paidOrder, statusOf } from './trade'

const openTab = (page: Page, name: string) => page.getByRole('radio', { name }).click()

const figure = (page: Page, name: string) => page.locator(`dt:text-is("${name}") + dd`).innerText()

test("an owner lists a chain's voucher, adds a cashier and a key, and closes a shop", async () => {
  const { merchant, buyer, shop } = await newMarket()
  const [branch] = await Promise.all([newShop(merchant), newShop(merchant)])
  const options = { ...PHONE, as: merchant, permissions: ['clipboard-read', 'clipboard-write'] }
  const page = await visit(`/console/shops/${shop.id}/vouchers/new`, options)

  await openTab(page, 'Ordinary')
  await fill(page, { Title: '夜宵', 'Price in yuan': '20', 'Worth in yuan': '30', 'Limit per buyer (optional)': '2' })
  await field(page, 'Sun').uncheck()
  await fill(page, { 'Hours of use (optional)': '22:00~2:00' })
  await page.getByRole('checkbox', { name: branch.name }).check()
  await sees(page, 'Good at 2 shops, counting this one')
  await press(page, 'Put it on sale')
  await page.getByText('Good at 2 shops · Valid Mon–Sat, 22:00–02:00 the next day · 2 per buyer').waitFor()
  const [voucher] = await ok(buyer.api.GET('/voucher/list/{shopId}', { params: { path: { shopId: branch.id } } }))
  const honoured = await paidOrder(buyer, voucher?.id ?? 0)
  const local = await newVoucher(merchant, shop.id)
  await paidOrder(buyer, local)
  await buy(buyer, local)

  await follow(page, 'Settings')
  await openTab(page, 'Staff')
  await fill(page, { 'Mobile number': buyer.phone })
  await press(page, 'Add the cashier')
  await page.getByRole('listitem').getByText(buyer.nickName).waitFor()
  expect(await ok(buyer.api.GET('/shop/of/staff'))).toMatchObject([{ id: shop.id }])

  await openTab(page, 'Keys')
  await page.getByText('This shop has no keys').waitFor()
  await fill(page, { Name: '前台' })
  await press(page, 'Create the key')
  await press(page, 'Copy')
  await page.getByText('Copied').waitFor()
  const headers = { authorization: await page.evaluate(() => navigator.clipboard.readText()) }
  const readChanges = () => fetch(`${url}/api/v1/voucher-order/changes?shopId=${shop.id}`, { headers })
  expect((await readChanges()).status).toBe(200)
  await press(page, 'Revoke')
  await press(page, 'Revoke it')
  await page.getByText('This shop has no keys').waitFor()

  await openTab(page, 'Status')
  await press(page, 'See what closing would do')
  await sees(page, 'Amount to refund')
  expect([await figure(page, 'Unpaid orders to cancel'), await figure(page, 'Amount to refund')]).toEqual([
    '1',
    '¥9.90',
  ])
  await press(page, 'Close the shop')
  await fill(page, { Reason: 'The lease has ended' })
  await press(page, 'Close it')
  await page.getByText('Closing has finished').waitFor()
  expect([await figure(page, 'Orders cancelled'), await figure(page, 'Amount refunded')]).toEqual(['1', '¥9.90'])
  expect(await statusOf(buyer, honoured.id)).toBe('PAID')
})
