import { expect, test } from 'vitest'
import { DESK, field, fill, follow, press, sees, visit } from './browser'
import { admin, newPerson, newShop, ok, unique } from './town'

test('an admin appoints a merchant, and a credit whose answer is lost is given once', async () => {
  const person = await newPerson()
  const outsider = await visit('/console/users', { ...DESK, as: person })
  await sees(outsider, 'Your account has no access here')

  const page = await visit('/console/users', { ...DESK, as: admin, expected: /ERR_FAILED/ })
  await fill(page, { 'Mobile number': person.phone })
  await press(page, 'Find')
  await press(page, 'Change the role')
  await page.getByRole('radio', { name: 'Merchant' }).click()
  await press(page, 'Change it')
  await page.locator('.badge', { hasText: 'Merchant' }).waitFor()

  await page.route('**/wallet/credit', (route) => route.fetch().then(() => route.abort()), { times: 1 })
  await press(page, 'Credit the wallet')
  await fill(page, { 'Amount in yuan': '88.8' })
  await press(page, 'Credit it')
  await page.getByText('it may have gone through').waitFor()
  await press(page, 'Credit it')
  await sees(page, 'The balance is ¥88.80')
})

test('an admin adds a type of shop, edits it, and deletes it once it has no shops', async () => {
  const merchant = await newPerson('MERCHANT')
  const shop = await newShop(merchant)
  const [name, renamed] = [unique('书店'), unique('<b>书屋')]
  const page = await visit('/console/redeem', { ...DESK, as: admin, expected: /status of 409/ })
  const row = (text: string) => page.locator('tbody tr', { hasText: text })

  await follow(page, 'Shop types')
  await follow(page, 'New type')
  await fill(page, { Name: name })
  await field(page, 'Add picture').setInputFiles({
    name: 'icon.png',
    mimeType: 'image/png',
    buffer: await page.screenshot({ clip: { x: 0, y: 0, width: 96, height: 96 } }),
  })
  await page.getByRole('button', { name: 'Remove picture 1' }).waitFor()
  await page.reload()
  await sees(page, 'Lower comes first')
  await press(page, 'Save')
  await sees(page, name)

  await row(name).getByRole('link', { name: 'Edit' }).click()
  await fill(page, { Name: renamed, Rank: '900' })
  await press(page, 'Save')
  await row(renamed).waitFor()
  const type = (await ok(admin.api.GET('/shop-type/list'))).find((it) => it.name === renamed)
  expect(type).toMatchObject({ sort: 900, icon: expect.stringMatching(/^\/blogs\//) })

  await ok(merchant.api.PUT('/shop', { body: { id: shop.id, typeId: type?.id } }))
  await row(renamed).getByRole('button', { name: 'Delete' }).click()
  await press(page, 'Delete it')
  await page.getByText('Shops of this type still exist').waitFor()
  await ok(merchant.api.PUT('/shop', { body: { id: shop.id, typeId: 1 } }))
  await press(page, 'Delete it')
  await row(renamed).waitFor({ state: 'detached' })
})

test('an admin hands a shop to a user who is found by phone', async () => {
  const [merchant, heir] = await Promise.all([newPerson('MERCHANT'), newPerson()])
  const shop = await newShop(merchant)
  const page = await visit(`/console/shops/${shop.id}/details`, { ...DESK, as: admin })

  await page.getByRole('radio', { name: 'Owner' }).click()
  await page.getByRole('heading', { name: merchant.nickName }).waitFor()
  await sees(page, 'Find the new owner')
  await fill(page, { 'Mobile number': heir.phone })
  await press(page, 'Find')
  await sees(page, 'A buyer cannot manage a shop')
  await press(page, 'Change the role')
  await page.getByRole('radio', { name: 'Merchant' }).click()
  await press(page, 'Change it')
  await page.locator('.badge', { hasText: 'Merchant' }).waitFor()
  await press(page, 'Make them the owner')
  await press(page, 'Hand it over')
  await page.getByRole('dialog').waitFor({ state: 'detached' })
  await sees(page, `now belongs to ${heir.nickName}`)

  await sees(await visit('/console', { ...DESK, as: heir }), shop.name)
  expect(await ok(merchant.api.GET('/shop/of/me'))).toEqual([])
})

test('an admin replays and then discards a parked message', async () => {
  const page = await visit('/console/queues', { ...DESK, as: admin })
  // BrowserIT has sent it, and no consumer can read it.
  const message = page.getByRole('listitem').filter({ hasText: 'a message for the admin' })
  await sees(page, 'a message for the admin')

  await message.getByRole('button', { name: 'Replay' }).click()
  const replayed = page.waitForResponse('**/replay')
  await press(page, 'Replay it')
  expect((await replayed).status()).toBe(200)
  await expect
    .poll(async () => JSON.stringify(await ok(admin.api.GET('/repair/parked'))), { timeout: 20_000 })
    .toContain('for the admin')
  await page.reload()
  await message.getByRole('button', { name: 'Discard' }).click()
  await press(page, 'Discard it')
  await message.waitFor({ state: 'detached' })
})

test('a call can be tried in the API reference, under the login of the pages', async () => {
  const person = await newPerson()
  const page = await visit('/docs#/Accounts/getMe', { ...DESK, as: person })

  await press(page, 'Execute')

  await page.locator('.live-responses-table').getByText(person.nickName).waitFor()
})
