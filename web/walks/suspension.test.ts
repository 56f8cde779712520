import { expect, test } from 'vitest'
import { field, fill, follow, PHONE, press, sees, visit } from './browser'
import { admin, newSale } from './town'
import { buy, newMarket, newVoucher, statusOf } from './trade'

test('an owner lowers a stock, and cannot undo what an admin withdrew or suspended', async () => {
  const { merchant, buyer, shop } = await newMarket()
  const unpaid = await buy(buyer, await newVoucher(merchant, shop.id))
  await newSale(merchant, shop.id, 5)
  const list = `/console/shops/${shop.id}/vouchers`

  const admins = await visit(list, { ...PHONE, as: admin })
  await admins.locator('tbody tr', { hasText: '小笼包' }).getByRole('button', { name: 'Withdraw' }).click()
  await field(admins, 'Also cancel the unpaid orders').check()
  await fill(admins, { 'Reason (optional)': 'A wrong price' })
  await press(admins, 'Withdraw it')
  await admins.getByRole('button', { name: 'Relist' }).waitFor()
  await admins.goto(`/console/shops/${shop.id}/status`)
  await press(admins, 'Suspend')
  await fill(admins, { Reason: 'The licence has run out' })
  await press(admins, 'Suspend it')
  await admins.getByRole('button', { name: 'Reopen' }).waitFor()

  const page = await visit(list, { ...PHONE, as: merchant })
  await sees(page, 'Reason: A wrong price')
  expect(await page.getByRole('button', { name: 'Relist' }).count()).toBe(0)
  await press(page, 'Reduce')
  await fill(page, { 'Units to remove': '2' })
  await press(page, 'Remove them')
  await page.getByText('3 / 3').waitFor()
  await follow(page, 'See why')
  await page.getByText('The licence has run out').waitFor()
  expect(await page.getByRole('button', { name: 'Reopen' }).count()).toBe(0)
  await expect.poll(() => statusOf(buyer, unpaid), { timeout: 15_000 }).toBe('CANCELLED')
})
