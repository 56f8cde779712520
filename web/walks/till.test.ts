import type { Page } from 'playwright-core'
import { expect, test } from 'vitest'
import { DESK, field, fill, follow, holdCalls, loseAnswer, PHONE, press, sees, visit } from './browser'
import { videoOf } from './camera'
import { newPerson, newShop, ok } from './town'
import { newMarket, newVoucher, paidOrder, statusOf } from './trade'

/** As a scanner does it, into whatever has the focus. */
const scan = (page: Page, code: string) => page.keyboard.type(`${code}\n`)

const outcomes = (page: Page) => page.locator('main li').allInnerTexts()

test("a buyer buys a chain's voucher at a branch, whose cashier scans it, redeems it and reverses that", async () => {
  const [{ merchant, buyer, shop }, cashier] = await Promise.all([newMarket(), newPerson()])
  const branch = await newShop(merchant)
  for (const { id } of [shop, branch])
    await ok(merchant.api.PUT('/shop/{id}/staff/{userId}', { params: { path: { id, userId: cashier.id } } }))
  await newVoucher(merchant, shop.id, { shopIds: [shop.id, branch.id], perBuyerLimit: 1, rules: 'Eat in' })

  const page = await visit(`/shops/${branch.id}`, { ...PHONE, as: buyer })
  await page.getByText('Good at 2 shops').click()
  await sees(page, shop.name)
  await page.getByText('At most 1 per buyer').waitFor()
  await press(page, 'Buy')
  await press(page, 'Pay ¥9.90')
  const camera = await videoOf(page.getByRole('img', { name: 'QR code' }))
  const [id = '', code] = [page.url().match(/orders\/(\d+)/)?.[1], await page.locator('code').innerText()]

  const till = await visit('/me', { ...PHONE, as: cashier, camera })
  const previews: unknown[] = []
  till.on('request', (request) => request.url().endsWith('/preview') && previews.push(request.postDataJSON()))
  await follow(till, 'Till')
  await field(till, 'Your shop').selectOption({ label: branch.name })
  expect(await till.getByRole('navigation').getByRole('link').allInnerTexts()).toEqual(['Redeem'])
  await press(till, 'Scan with the camera')
  await till.getByText('The camera is blocked').waitFor()
  await till.context().grantPermissions(['camera'])
  await press(till, 'Scan with the camera')
  await sees(till, 'Valid, and not yet redeemed')
  expect(await outcomes(till)).toEqual([expect.stringMatching(/小笼包.*Worth ¥28\s+Eat in/s)])
  expect(await statusOf(buyer, id)).toBe('PAID')

  await press(till, 'Redeem')
  await page.locator('dd', { hasText: branch.name }).waitFor()
  const orders = await visit(`/console/shops/${branch.id}/orders`, { ...DESK, as: merchant })
  await field(orders, 'Order number or code').fill(code)
  await press(orders, 'Search')
  await orders.getByRole('button', { name: 'Show all orders' }).waitFor()
  await orders.locator('tr', { hasText: id }).filter({ hasText: branch.name }).getByText(cashier.nickName).waitFor()

  await press(till, 'Undo')
  await press(till, 'Reverse it')
  await till.getByText('has been reversed').waitFor()
  expect(await statusOf(buyer, id)).toBe('PAID')
  // The code has been before the camera all this time.
  expect(previews).toEqual([{ redeemCode: code, shopId: branch.id }])

  const stream = await till.locator('video').evaluateHandle((video: HTMLVideoElement) => video.srcObject as MediaStream)
  await till.goBack()
  await till.waitForFunction((left) => !left.active, stream)
})

test('scans wait their turn and spend nothing, and a redemption goes on after Back and shows after a reload', async () => {
  const { merchant, buyer, shop } = await newMarket()
  const first = await paidOrder(buyer, await newVoucher(merchant, shop.id, { title: '小笼包' }))
  const second = await paidOrder(buyer, await newVoucher(merchant, shop.id, { title: '葱包烩' }))
  const page = await visit('/console/redeem', { ...PHONE, as: merchant, expected: /status of 404/ })
  await field(page, 'Code').waitFor()

  const releasePreviews = await holdCalls(page, '**/redeem/preview')
  for (const code of [first.redeemCode, 'AAAA-AAAA-AAAA', second.redeemCode, first.redeemCode.toLowerCase()])
    await scan(page, code)
  expect(await outcomes(page)).toEqual(Array(3).fill(expect.stringContaining('is being checked')))
  releasePreviews()
  await page.locator('main .scan-ready:first-child').waitFor()
  expect([await statusOf(buyer, first.id), await statusOf(buyer, second.id)]).toEqual(['PAID', 'PAID'])

  const release = await holdCalls(page, '**/voucher-order/redeem')
  for (const title of ['小笼包', '葱包烩'])
    await page.locator('main li', { hasText: title }).getByRole('button', { name: 'Redeem' }).click()
  await follow(page, 'Shops')
  await page.getByRole('heading', { name: 'My shops' }).waitFor()
  release()
  await expect.poll(() => statusOf(buyer, second.id), { timeout: 15_000 }).toBe('REDEEMED')
  await page.goBack()
  await field(page, 'Code').waitFor()
  await scan(page, first.redeemCode)
  await page.reload()

  await expect
    .poll(() => outcomes(page), { timeout: 15_000 })
    .toEqual([
      expect.stringMatching(/^Do not accept it.*\d\d:\d\d.*小笼包(?!.*Undo)/s),
      expect.stringMatching(/It was redeemed.*小笼包/s),
      expect.stringMatching(/It was redeemed.*葱包烩/s),
      expect.stringMatching(/Do not accept it.*AAAA-AAAA-AAAA/s),
    ])
  await sees(page, 'It was redeemed')
})

test('after Undo the field has the focus, and a scan into the open dialog is not lost', async () => {
  const { merchant, buyer, shop } = await newMarket()
  const voucher = await newVoucher(merchant, shop.id)
  const [first, second] = [await paidOrder(buyer, voucher), await paidOrder(buyer, voucher)]
  const page = await visit('/console/redeem', { ...DESK, as: merchant })
  await field(page, 'Code').waitFor()
  await scan(page, first.redeemCode)
  await press(page, 'Redeem')

  await press(page, 'Undo')
  await press(page, 'Reverse it')
  await page.getByRole('dialog').waitFor({ state: 'detached' })
  await field(page, 'Code').and(page.locator(':focus')).waitFor()
  await sees(page, 'has been reversed')

  await scan(page, first.redeemCode)
  await press(page, 'Redeem')
  const release = await holdCalls(page, '**/unredeem')
  await press(page, 'Undo')
  await press(page, 'Reverse it')
  await scan(page, second.redeemCode)
  release()
  await press(page, 'Redeem')
  await expect
    .poll(async () => [await statusOf(buyer, first.id), await statusOf(buyer, second.id)], { timeout: 15_000 })
    .toEqual(['PAID', 'REDEEMED'])
})

test('a redemption whose answer was lost stays unconfirmed, also when scanned again, until trying again shows that it got through', async () => {
  const { merchant, buyer, shop } = await newMarket()
  const { redeemCode } = await paidOrder(buyer, await newVoucher(merchant, shop.id))
  const page = await visit('/console/redeem', { ...DESK, as: merchant, expected: /ERR_FAILED/ })
  await field(page, 'Code').waitFor()

  await loseAnswer(page, '**/voucher-order/redeem')
  await scan(page, redeemCode)
  await press(page, 'Redeem')
  await sees(page, 'Not confirmed yet')
  await scan(page, redeemCode)
  await press(page, 'Try again')

  await page.getByRole('button', { name: 'Undo' }).waitFor()
  expect(await outcomes(page)).toEqual([expect.stringMatching(/It was redeemed.*小笼包/s)])
})

test.each([
  [429, 'TOO_MANY_REQUESTS'],
  [503, 'UNAVAILABLE'],
  [401, 'UNAUTHENTICATED'],
])('a redemption refused with %i is not credited with one at another till', async (status, code) => {
  const { merchant, buyer, shop } = await newMarket()
  await ok(merchant.api.PUT('/user/password', { body: { password: 'correct horse' } }))
  const { redeemCode } = await paidOrder(buyer, await newVoucher(merchant, shop.id))
  const page = await visit('/console/redeem', { ...DESK, as: merchant, expected: RegExp(`status of (${status}|409)`) })
  await field(page, 'Code').waitFor()
  const json = { success: false, code, errorMsg: 'Not now' }
  await page.route('**/voucher-order/redeem', (route) => route.fulfill({ status, json }), { times: 1 })
  await scan(page, redeemCode)
  await Promise.all([page.waitForResponse('**/voucher-order/redeem'), press(page, 'Redeem')])

  await ok(merchant.api.POST('/voucher-order/redeem', { body: { redeemCode } }))
  if (status === 401) {
    await fill(page, { 'Mobile number': merchant.phone, Password: 'correct horse' })
    await press(page, 'Log in')
  }
  await press(page, 'Try again')

  await page.locator('main .scan-refused, main .scan-redeemed').waitFor()
  expect(await page.locator('main .scan-refused').count()).toBe(1)
})
