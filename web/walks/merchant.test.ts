import { readFileSync } from 'node:fs'
import { strFromU8, unzipSync } from 'fflate'
import { expect, test } from 'vitest'
import { DESK, field, fill, follow, press, sees, visit } from './browser'
import { credit, newPerson, ok, unique, win } from './town'

const FORMULA = '=1+1 双人餐'

test('a merchant goes from a new shop to a sold-out sale, and closes the books', async () => {
  const [merchant, payer, other, waiter] = await Promise.all([
    newPerson('MERCHANT'),
    newPerson(),
    newPerson(),
    newPerson(),
  ])
  const page = await visit('/console', { ...DESK, as: merchant, expected: /status of 404/ })
  const tile = (name: string) => page.locator('dl > div', { hasText: name }).locator('.figure')
  await sees(page, 'There is no shop yet')

  await follow(page, 'New shop')
  await fill(page, { Name: unique('听橹茶馆'), Address: '听橹路8号', Longitude: '120.15', Latitude: '30.33' })
  await field(page, 'Type').selectOption({ label: 'Food' })
  await sees(page, 'Longitude')
  await press(page, 'Open the shop')
  await follow(page, 'New voucher')
  await fill(page, { Title: FORMULA, 'Price in yuan': '19.999', 'Worth in yuan': '56', Stock: '2' })
  await press(page, 'Put it on sale')
  await sees(page, 'at most two decimals')
  await fill(page, { 'Price in yuan': '￥19.9' })
  await press(page, 'Put it on sale')
  await page.getByText('The sale, live').waitFor()

  const voucherId = Number(page.url().split('/').at(-1))
  const id = await win(payer, voucherId)
  await win(other, voucherId)
  await credit(payer.phone, 1990)
  const paid = await ok(payer.api.POST('/voucher-order/{id}/pay', { params: { path: { id } }, body: { payType: 1 } }))
  await ok(waiter.api.PUT('/voucher/{voucherId}/waitlist', { params: { path: { voucherId } } }))
  await page.getByRole('img', { name: 'Sold 2, Paid 1, In flight 0, Waiting 1' }).waitFor()
  await page.getByText('Sold out').waitFor()
  await sees(page, 'The books agree')

  await press(page, 'Restock')
  await fill(page, { 'Units to add': '1' })
  await page.keyboard.press('Enter')
  await page.getByRole('img', { name: 'Sold 3, Paid 1, In flight 0, Waiting 0' }).waitFor()

  await follow(page, 'Redeem')
  await fill(page, { Code: 'AAAA-AAAA-AAAA' })
  await page.keyboard.press('Enter')
  await page.getByText('Do not accept it').waitFor()
  // As a scanner does it.
  await page.keyboard.type(`${paid.redeemCode?.toLowerCase()}\n`)
  await sees(page, `${FORMULA} · ¥19.90`)
  await press(page, 'Redeem')
  await page.getByText('It was redeemed').waitFor()

  await follow(page, 'Overview')
  await sees(page, 'Visitors per day')
  expect(await tile('Redeemed').innerText()).toBe('¥19.90')
  await follow(page, 'Statement')
  await sees(page, 'Paid less refunded')
  expect(await page.locator('tfoot td').allInnerTexts()).toEqual(['¥19.90', '1', '¥0', '0', '¥19.90', '1', '¥19.90'])

  await follow(page, 'Orders')
  await sees(page, id)
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Export to Excel')])
  const parts = unzipSync(readFileSync(await download.path()))
  const part = (name: string) => strFromU8(parts[name] ?? new Uint8Array())
  expect(part('xl/sharedStrings.xml')).toContain(`>${id}<`)
  expect(part('xl/sharedStrings.xml')).toContain(`>${FORMULA}<`)
  expect(part('xl/worksheets/sheet1.xml').match(/<row /g)).toHaveLength(4)
  expect(part('xl/worksheets/sheet1.xml')).not.toMatch(/<f[ >]/)

  await follow(page, 'Vouchers')
  await follow(page, 'Edit')
  await fill(page, { Title: '双人餐' })
  await press(page, 'Save')
  await press(page, 'Withdraw')
  await press(page, 'Withdraw it')
  await sees(page, 'Withdrawn')
  expect(await ok(merchant.api.GET('/voucher/{voucherId}', { params: { path: { voucherId } } }))).toMatchObject({
    title: '双人餐',
    payValue: 1990,
    totalStock: 3,
  })
})
