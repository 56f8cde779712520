import { expect, test } from 'vitest'
import { DESK, field, follow, PHONE, press, sees, visit } from './browser'
import { admin, credit, newPerson, newShop, ok } from './town'
import { buy, newMarket, newVoucher, paidOrder } from './trade'

test('an order whose time has run out is not offered for payment, even without a connection', async () => {
  const { merchant, buyer, shop } = await newMarket()
  const id = await buy(buyer, await newVoucher(merchant, shop.id, { payWithinSeconds: 60 }))
  const options = { ...PHONE, as: buyer, ownClock: true, expected: /ERR_FAILED/ }

  for (const [path, unpaid] of [
    ['/orders', 'Pay within'],
    [`/orders/${id}`, 'Pay ¥9.90'],
  ] as const) {
    const page = await visit(path, options)
    await page.getByText(unpaid).waitFor()
    await page.route('**/api/v1/voucher-order/**', (route) => route.abort())
    await page.clock.fastForward(61_000)
    await sees(page, 'Expired')
    expect(await page.getByText(unpaid).count()).toBe(0)
  }
})

test("a redemption that is reversed elsewhere changes the buyer's pages and the till", async () => {
  const { merchant, buyer, shop } = await newMarket()
  const { id, redeemCode } = await paidOrder(buyer, await newVoucher(merchant, shop.id))
  const till = await visit('/console/redeem', { ...DESK, as: merchant })
  await field(till, 'Code').fill(redeemCode)
  await press(till, 'Check')
  await press(till, 'Redeem')
  await till.getByRole('button', { name: 'Undo' }).waitFor()
  const page = await visit(`/orders/${id}`, { ...PHONE, as: buyer })
  const list = await visit('/orders', { ...PHONE, as: buyer })
  await page.getByText('Thank you for coming').waitFor()
  await list.locator('.badge', { hasText: 'Redeemed' }).waitFor()

  await ok(merchant.api.POST('/voucher-order/{id}/unredeem', { params: { path: { id } } }))

  await page.getByText(redeemCode).waitFor()
  await list.locator('.badge', { hasText: 'To use' }).waitFor()
  await till.getByText('has been reversed').waitFor()
  expect(await till.getByRole('button', { name: 'Undo' }).count()).toBe(0)
})

test('going back to what has been deleted does not show it, while an outage leaves a page as it was', async () => {
  const { buyer, shop } = await newMarket()
  const id = await ok(buyer.api.POST('/blog', { body: { shopId: shop.id, title: '一碗好面', content: '汤很鲜' } }))
  const page = await visit(`/posts/${id}`, { ...PHONE, as: buyer, expected: /ERR_FAILED|status of 404/ })
  async function leaveAndReturn() {
    await follow(page, 'Me')
    await page.getByText('Log out').waitFor()
    await page.goBack()
  }
  await page.getByText('汤很鲜').waitFor()

  await page.route(`**/blog/${id}`, (route) => route.abort())
  await leaveAndReturn()
  await page.getByText('may be out of date').waitFor()
  expect(await page.getByText('汤很鲜').count()).toBe(1)
  await page.unrouteAll()

  await ok(buyer.api.DELETE('/blog/{id}', { params: { path: { id } } }))
  await leaveAndReturn()
  await sees(page, 'There is no such post')
  expect(await page.getByText(/汤很鲜|一碗好面/).count()).toBe(0)
})

test('a new role, a shop that changes hands and a credit show without a reload', async () => {
  const [merchant, other, heir] = await Promise.all([newPerson('MERCHANT'), newPerson('MERCHANT'), newPerson()])
  const shop = await newShop(merchant)
  const options = { ...DESK, ownClock: true, expected: /status of 403/ }
  const former = await visit(`/console/shops/${shop.id}/statement`, { ...options, as: merchant })
  const next = await visit('/console', { ...options, as: other })
  const heirs = await visit('/me/wallet', { ...options, as: heir })
  await former.getByText('Total').waitFor()
  await next.getByText('There is no shop yet').waitFor()
  await heirs.getByText('No money has moved yet').waitFor()
  async function soon(page: typeof heirs, text: string) {
    const shown = () => page.getByText(text, { exact: true }).first().isVisible()
    await expect.poll(() => page.clock.fastForward(5000).then(shown), { interval: 400, timeout: 15_000 }).toBe(true)
  }
  const setRole = (id: number, role: 'USER' | 'MERCHANT') =>
    ok(admin.api.PUT('/user/{id}/role', { params: { path: { id } }, body: { role } }))

  await credit(heir.phone, 1234)
  await setRole(heir.id, 'MERCHANT')
  await ok(admin.api.PUT('/shop/{id}/owner', { params: { path: { id: shop.id } }, body: { userId: other.id } }))
  await soon(heirs, '¥12.34')
  await soon(heirs, '+¥12.34')
  await soon(heirs, 'Console')
  await soon(next, shop.name)
  await soon(former, 'This is not a shop that you manage.')
  expect(await former.getByText(new RegExp(`Total|${shop.name}`)).count()).toBe(0)

  await setRole(other.id, 'USER')
  await soon(next, 'Your account has no access here. An admin can give it the role.')
})
