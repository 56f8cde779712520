import { expect, test } from 'vitest'
import { DESK, field, follow, loseAnswer, PHONE, press, sees, visit } from './browser'
import { newPerson, newSale, ok, win } from './town'
import { buy, cancel, newMarket, newVoucher, paidOrder } from './trade'

test('the buyer and the till see the terms on which an order was bought', async () => {
  const { merchant, buyer, shop } = await newMarket()
  const terms = { payValue: 8000, actualValue: 10_000, subTitle: 'For two', rules: 'Any day\\nEat in' }
  const voucher = await newVoucher(merchant, shop.id, terms)
  const { id, redeemCode } = await paidOrder(buyer, voucher)
  const body = { id: voucher, payValue: 4000, actualValue: 5000, subTitle: 'For one', rules: 'Mondays only' }
  await ok(merchant.api.PUT('/voucher', { body }))

  const page = await visit(`/orders/${id}`, { ...PHONE, as: buyer })
  const till = await visit('/console/redeem', { ...DESK, as: merchant })
  await field(till, 'Code').fill(redeemCode)
  await press(till, 'Check')

  for (const tab of [page, till]) {
    await sees(tab, 'Worth ¥100')
    expect(await tab.locator('main').innerText()).toMatch(/For two\s+Any day\nEat in/)
  }
})

test('the order page and its cancel dialog warn of the last chance, and not before', async () => {
  const { merchant, buyer, shop } = await newMarket()
  const sale = await newSale(merchant, shop.id, 20)
  let id = await win(buyer, sale)
  const page = await visit(`/orders/${id}`, { ...PHONE, as: buyer })
  await page.getByText('Time left to pay').waitFor()
  expect(await page.getByText('last chance').count()).toBe(0)

  const order = () => ok(buyer.api.GET('/voucher-order/{id}', { params: { path: { id } } }))
  for (let claims = 1; !(await order()).lastChance; claims++) {
    expect(claims).toBeLessThan(10)
    const givenUp = (await cancel(buyer, id)).id
    await expect.poll(async () => (id = await win(buyer, sale)), { timeout: 15_000 }).not.toBe(givenUp)
  }
  await page.goto(`/orders/${id}`)
  await sees(page, 'last chance')
  await press(page, 'Cancel the order')
  await page.getByRole('dialog').getByText('last chance').waitFor()
})

test('pressing Buy again after a lost answer makes one order, and a later purchase makes its own', async () => {
  const { merchant, buyer, shop } = await newMarket()
  await newVoucher(merchant, shop.id)
  const page = await visit(`/shops/${shop.id}`, { ...PHONE, as: buyer, expected: /ERR_FAILED/ })
  const orders = () => ok(buyer.api.GET('/voucher-order/of/me'))
  async function buyUnanswered() {
    await loseAnswer(page, '**/buy/*')
    await press(page, 'Buy')
    await page.getByText('No confirmation came').waitFor()
  }

  await buyUnanswered()
  await press(page, 'Buy')
  await page.waitForURL('**/orders/*')
  expect(await orders()).toHaveLength(1)

  // This time the buyer finds the order in the list, and pays it there.
  await page.goBack()
  await buyUnanswered()
  await follow(page, 'Orders')
  await page.locator('main li:nth-child(2)').waitFor()
  await follow(page, /小笼包/)
  await press(page, 'Pay ¥9.90')
  await page.getByText('Show this at the counter').waitFor()
  await follow(page, new RegExp(shop.name))
  await press(page, 'Buy')
  await page.getByText('Time left to pay').waitFor()
  expect((await orders()).map(({ status }) => status)).toEqual(['UNPAID', 'PAID', 'UNPAID'])
})

test('an empty wallet offers play money where there is any, and otherwise says whom to ask', async () => {
  const [{ merchant, shop }, buyer] = await Promise.all([newMarket(), newPerson()])
  const id = await buy(buyer, await newVoucher(merchant, shop.id))
  const page = await visit('/me/wallet', { ...PHONE, as: buyer, expected: /ERR_FAILED/ })
  await sees(page, 'Add ¥500 of play money')

  // As it is outside the local profile.
  await page.route('**/v1/wallet', (route) => route.fulfill({ json: { success: true, data: { balance: 0 } } }))
  await page.goto(`/orders/${id}`)
  await sees(page, "give one of the platform's admins the mobile number")
  expect(await page.getByText('play money').count()).toBe(0)
  await page.unrouteAll()

  await page.reload()
  await sees(page, 'Your wallet is ¥9.90 short.')
  await press(page, 'Add ¥500 of play money')
  await page.getByText('¥500 available').waitFor()
  await press(page, 'Pay ¥9.90')
  await page.getByText('Show this at the counter').waitFor()
})

test('long lists are read by cursor, to their end', async () => {
  const { merchant, buyer, shop } = await newMarket()
  for (let count = 0; count < 13; count++) {
    await paidOrder(buyer, await newVoucher(merchant, shop.id))
    await ok(buyer.api.POST('/blog', { body: { shopId: shop.id, title: `第${count}碗`, content: '好吃' } }))
  }
  const [buyers, merchants] = [
    await visit('/me', { ...PHONE, as: buyer }),
    await visit('/me', { ...DESK, as: merchant }),
  ]
  const numbered: string[] = []
  for (const page of [buyers, merchants])
    page.on('request', (request) => request.url().includes('current=') && numbered.push(request.url()))

  for (const [page, path, items, count] of [
    [buyers, '/orders', 'main li', 13],
    [buyers, '/me/wallet', 'main li', 14],
    [buyers, `/shops/${shop.id}`, 'main li.card', 13],
    [merchants, `/console/shops/${shop.id}/vouchers`, 'tbody tr', 13],
  ] as const) {
    await page.goto(path)
    await page.locator(items).nth(11).waitFor()
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight))
    await expect.poll(() => page.locator(items).count(), { timeout: 15_000 }).toBe(count)
    expect(await page.getByText('Load more').count()).toBe(0)
  }
  expect(numbered).toEqual([])
})
