import { expect, test } from 'vitest'
import { DESK, fill, press, sees, visit } from './browser'
import { admin, newPerson, ok } from './town'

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
  await page.getByText('The server cannot be reached').waitFor()
  await press(page, 'Credit it')
  await sees(page, 'The balance is ¥88.80')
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
