import { expect, test } from 'vitest'
import { field, fill, follow, PHONE, press, sees, visit } from './browser'
import { credit, lastCode, newPerson, newPhone, newSale, newShop, ok, url, win } from './town'

test('a buyer goes from login to a redeemed order', async () => {
  const merchant = await newPerson('MERCHANT')
  const place = { x: 100 + Math.random(), y: 25 + Math.random() }
  const shop = await newShop(merchant, place)
  await newSale(merchant, shop.id, 5)
  const phone = newPhone()
  const page = await visit('/', {
    ...PHONE,
    geolocation: { longitude: place.x, latitude: place.y },
    permissions: ['geolocation'],
    expected: /status of (400|409)/,
  })
  await sees(page, 'Good things, next door')

  await follow(page, 'Food')
  await press(page, 'Use my position')
  await sees(page, shop.name)
  await follow(page, new RegExp(shop.name))
  await sees(page, '5 left')
  await press(page, 'Grab')

  await page.getByRole('radio', { name: /By SMS/ }).click()
  await fill(page, { 'Mobile number': `+86 ${phone}` })
  await press(page, 'Send a code')
  await sees(page, `./linli sms 86${phone}`)
  await fill(page, { Code: 'wrong' })
  await page.keyboard.press('Enter')
  await sees(page, 'The code is wrong')
  await fill(page, { Code: lastCode(phone) })
  await page.keyboard.press('Enter')

  // With this header a claim is always answered "pending", as it is at a sale's peak.
  await page.route('**/seckill/*', (route) =>
    route.continue({ headers: { ...route.request().headers(), prefer: 'respond-async' } }),
  )
  const claim = page.waitForResponse('**/seckill/*')
  await press(page, 'Grab')
  expect((await claim).status()).toBe(202)
  await press(page, 'Pay ¥9.90')
  await sees(page, 'balance is too low')
  await credit(phone, 1000)
  await page.reload()
  await press(page, 'Pay ¥9.90')
  await sees(page, 'Show this at the counter')

  await ok(merchant.api.POST('/voucher-order/redeem', { body: { redeemCode: await page.locator('code').innerText() } }))
  await sees(page, 'Redeemed at the shop')
  await follow(page, 'Orders')
  await sees(page, '片儿川')
  await follow(page, 'Me')
  await sees(page, '¥0.10')
  await follow(page, /Wallet/)
  await sees(page, '−¥9.90')
  await page.goBack()
  await follow(page, /Check in/)
  await press(page, 'Check in')
  await sees(page, '1 day in a row')
})

test("a sale opens by the server's clock, and its waiting list leads to an order and a refund", async () => {
  const [merchant, first, second] = await Promise.all([newPerson('MERCHANT'), newPerson(), newPerson()])
  const shop = await newShop(merchant)
  await credit(second.phone, 990)
  const page = await visit('/me', { ...PHONE, as: second })
  await page.clock.setSystemTime(Date.now() + 86_400_000)
  const sale = await newSale(merchant, shop.id, 1, 600_000)
  await page.goto(`/shops/${shop.id}`)
  await sees(page, /Starts in (09:\d\d|10:00)/)
  expect(await page.getByRole('button', { name: 'Soon' }).isDisabled()).toBe(true)

  await ok(merchant.api.PUT('/voucher', { body: { id: sale, beginTime: new Date(Date.now() - 1000).toISOString() } }))
  const id = await win(first, sale)
  await press(page, 'Join the line')
  await page.getByText('You are number 1 in line').waitFor()
  await page.reload()
  await ok(merchant.api.PUT('/voucher', { body: { id: sale, payValue: 1500 } }))
  await page.getByText('¥15', { exact: true }).waitFor()
  await sees(page, 'Your turn costs ¥9.90')
  await ok(first.api.POST('/voucher-order/{id}/cancel', { params: { path: { id } } }))

  await follow(page, 'Pay now')
  await press(page, 'Pay ¥9.90')
  await press(page, 'Ask for a refund')
  await sees(page, 'the code stops working')
  await press(page, 'Refund it')
  await sees(page, 'Money returned')
  expect(await ok(second.api.GET('/wallet'))).toEqual({ balance: 990, playMoney: true })
})

test('a buyer who took the last unit, but whose answer was lost, can ask again', async () => {
  const [merchant, buyer] = await Promise.all([newPerson('MERCHANT'), newPerson()])
  const shop = await newShop(merchant)
  const sale = await newSale(merchant, shop.id, 1)
  const page = await visit(`/shops/${shop.id}`, { ...PHONE, as: buyer, expected: /ERR_FAILED|status of 409/ })
  await sees(page, '1 left')

  // The list of orders would give the outcome away.
  await page.route('**/voucher-order/of/me?*', (route) => route.abort())
  await page.route('**/seckill/*', (route) => route.abort(), { times: 1 })
  await press(page, 'Grab')
  await page.getByText('The server cannot be reached').waitFor()
  await win(buyer, sale)
  await page.getByText('0 left').waitFor()
  await press(page, 'Grab')
  await sees(page, 'Time left to pay')
})

test("a draft is not shown to the tab's next user", async () => {
  const [first, next] = await Promise.all([newPerson(), newPerson()])
  await ok(next.api.PUT('/user/password', { body: { password: 'correct horse' } }))
  const page = await visit('/posts/new', { ...PHONE, as: first, expected: /status of 401/ })
  await fill(page, { Title: '还没写完' })

  await ok(first.api.POST('/user/logout'))
  await expect.poll(async () => (await first.api.GET('/user/me')).response.status, { timeout: 5000 }).toBe(401)
  await page.reload()
  await fill(page, { 'Mobile number': next.phone, Password: 'correct horse' })
  await press(page, 'Log in')

  expect(await field(page, 'Title').inputValue()).toBe('')
})

test('what was typed outlives a failed call, a reload and the end of the session', async () => {
  const person = await newPerson()
  await ok(person.api.PUT('/user/password', { body: { password: 'correct horse' } }))
  const page = await visit('/me/settings', { ...PHONE, as: person, expected: /ERR_FAILED|status of 401/ })
  await fill(page, { Name: '小满', 'About you': 'Lives by the canal' })

  await page.route('**/api/v1/**', (route) => route.abort())
  await press(page, 'Save the profile')
  await sees(page, 'The server cannot be reached')
  await page.unrouteAll()
  await page.reload()
  await sees(page, 'Profile and password')

  await ok(person.api.POST('/user/logout'))
  await press(page, 'Save the profile')
  await page.waitForURL(/\/login/)
  await fill(page, { 'Mobile number': person.phone, Password: 'correct horse' })
  await press(page, 'Log in')
  expect(await field(page, 'Name').inputValue()).toBe('小满')
  await press(page, 'Save the profile')
  await page.waitForURL('**/me')
  await sees(page, 'Lives by the canal')
})

test('a list that fails says so and can be tried again, in Chinese too', async () => {
  const page = await visit('/nowhere', { ...PHONE, locale: 'zh-CN', expected: /ERR_FAILED/ })
  await sees(page, '这个地址没有页面')
  await page.route('**/shop/of/name?*', (route) => route.abort())
  await page.goto('/search?q=没有这家店')
  await sees(page, '连不上服务器')
  await page.unrouteAll()
  await press(page, '重试')
  await sees(page, '没有店名包含“没有这家店”')
  await press(page, 'English')
  await page.getByText('No shop has').waitFor()
})

test('the first page needs under 200 KB of compressed script, under a strict policy', async () => {
  const page = await visit('/', PHONE)
  await sees(page, 'What neighbours say')
  const scripts = await page.evaluate(() =>
    (performance.getEntriesByType('resource') as PerformanceResourceTiming[])
      .filter(({ name }) => name.endsWith('.js'))
      .reduce((bytes, script) => bytes + script.encodedBodySize, 0),
  )
  console.log(`The first page loaded ${scripts} bytes of script`)

  expect(scripts).toBeGreaterThan(10_000)
  expect(scripts).toBeLessThan(200_000)
  expect((await fetch(url)).headers.get('content-security-policy')).toContain("default-src 'self';")
})
