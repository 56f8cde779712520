import { expect, test } from 'vitest'
import { field, fill, follow, loseAnswer, PHONE, press, sees, visit } from './browser'
import { admin, newPerson, ok, unique, url } from './town'

test('a user applies with a private licence, is rejected, applies again, and goes into the console', async () => {
  const person = await newPerson()
  const name = unique('<b>桥头餐饮')
  const page = await visit('/me', { ...PHONE, as: person, ownClock: true, expected: /ERR_FAILED/ })
  const downloads: string[] = []
  page.on('request', (request) => request.url().includes('/imgs/blogs/') && downloads.push(request.url()))

  await follow(page, 'Become a merchant')
  await fill(page, { 'Business name': name, 'Contact phone': '0571-8888 6666', 'Licence number': '91330100ma27' })
  await press(page, 'Send the application')
  await page.getByText('“Photo of the licence” must not be empty').waitFor()
  const buffer = await page.screenshot({ clip: { x: 0, y: 0, width: 300, height: 200 } })
  await field(page, 'Add picture').setInputFiles({ name: 'licence.png', mimeType: 'image/png', buffer })
  await page.getByRole('img', { name: 'Photo of the licence' }).waitFor()
  await sees(page, 'only you and the admins')
  await loseAnswer(page, '**/merchant/applications')
  await press(page, 'Send the application')
  await page.getByText('waiting for review').waitFor()

  expect(downloads).toEqual([])
  const [application] = await ok(person.api.GET('/merchant/applications/of/me'))
  expect((await fetch(`${url}${application?.licenceImage}`)).status).toBe(404)

  const queue = await visit('/console/applications', { ...PHONE, as: admin })
  const card = queue.getByRole('listitem').filter({ hasText: name })
  await card.scrollIntoViewIfNeeded()
  const licence = card.getByRole('img', { name: 'The licence' })
  await expect.poll(() => licence.evaluate((img: HTMLImageElement) => img.naturalWidth)).toBe(300)
  await sees(queue, '91330100MA27')
  await card.getByRole('button', { name: 'Reject' }).click()
  await fill(queue, { Reason: 'The number is cut short' })
  await press(queue, 'Reject it')
  await card.waitFor({ state: 'detached' })

  await page.clock.fastForward(5000)
  await page.getByText('The number is cut short').waitFor()
  await fill(page, { 'Licence number': '91330100MA27X00001' })
  await press(page, 'Send the application')
  await page.getByText('waiting for review').waitFor()

  await queue.reload()
  await card.getByRole('button', { name: 'Approve' }).click()
  await press(queue, 'Approve it')
  await card.waitFor({ state: 'detached' })
  await page.clock.fastForward(5000)
  await follow(page, 'Go to the console')
  await page.getByText('There is no shop yet').waitFor()

  await follow(queue, 'Merchants')
  await queue.locator('tbody tr', { hasText: name }).getByRole('button', { name: 'Change the role' }).click()
  await queue.getByRole('radio', { name: 'Buyer' }).click()
  await queue.getByText(`This suspends every open shop of ${person.nickName}`).waitFor()
})
