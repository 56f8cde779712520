import { expect, test } from 'vitest'
import { DESK, field, fill, follow, loseAnswer, PHONE, press, sees, visit } from './browser'
import { newBusiness, newEditableSale, newPost, nextBody } from './forms'
import { admin, newPerson, ok, unique } from './town'

test('an abandoned edit is announced when it comes back, and can be discarded', async () => {
  const { merchant, id, list, saved } = await newEditableSale()
  const page = await visit(list, { ...PHONE, as: merchant })
  await follow(page, 'Edit')
  await fill(page, { 'Price in yuan': '1' })
  expect(await page.getByText('draft was restored').count()).toBe(0)
  await page.goBack()

  await follow(page, 'Edit')
  await sees(page, 'Your unsent draft was restored. It changes: Price in yuan.')
  await press(page, 'Discard')
  expect(await field(page, 'Price in yuan').inputValue()).toBe('10.01')
  await fill(page, { Title: '双人餐' })
  const [body] = await Promise.all([nextBody(page, 'PUT', '/voucher'), press(page, 'Save')])

  expect(body).toEqual({ id, title: '双人餐' })
  expect(await saved()).toMatchObject({ title: '双人餐', payValue: 1001 })
})

test('a price can be put back after a save whose answer was lost', async () => {
  const { merchant, form, saved } = await newEditableSale()
  const page = await visit(form, { ...DESK, as: merchant, expected: /ERR_FAILED/ })
  await fill(page, { 'Price in yuan': '1' })
  await loseAnswer(page, '**/api/v1/voucher')
  await press(page, 'Save')
  await page.getByText('may or may not have gone through').waitFor()

  await fill(page, { 'Price in yuan': '10.01' })
  await press(page, 'Save')
  await page.waitForURL(/vouchers$/)

  expect((await saved()).payValue).toBe(1001)
})

test('a price can be put back after a lost answer, though the voucher cannot be read again', async () => {
  const { merchant, id, list, saved } = await newEditableSale()
  const page = await visit(list, { ...DESK, as: merchant, expected: /ERR_FAILED/ })
  await follow(page, 'Edit')
  await fill(page, { 'Price in yuan': '1' })
  await page.route(`**/api/v1/voucher/${id}`, (route) => route.abort())
  await loseAnswer(page, '**/api/v1/voucher')
  await press(page, 'Save')
  await page.getByText('may or may not have gone through').waitFor()
  expect((await saved()).payValue).toBe(100)

  await fill(page, { 'Price in yuan': '10.01' })
  await page.goBack()
  await follow(page, 'Edit')
  await field(page, 'Price in yuan').waitFor()
  const notices = await page.getByText('It changes: Price in yuan.').count()
  await press(page, 'Save')
  await page.waitForURL(/vouchers$/)

  expect([(await saved()).payValue, notices]).toEqual([1001, 1])
})

test("a draft that came to equal what is saved does not come back over a colleague's edit", async () => {
  const { merchant, id, list } = await newEditableSale()
  const page = await visit(list, { ...DESK, as: merchant })
  await follow(page, 'Edit')
  await fill(page, { 'Price in yuan': '1' })
  await ok(admin.api.PUT('/voucher', { body: { id, payValue: 100 } }))
  await page.reload()
  await field(page, 'Price in yuan').waitFor()
  await page.goBack()
  await page.getByRole('link', { name: 'Edit', exact: true }).waitFor()

  await ok(admin.api.PUT('/voucher', { body: { id, payValue: 500, title: '双人餐' } }))
  await follow(page, 'Edit')

  await expect.poll(() => field(page, 'Title').inputValue(), { timeout: 15_000 }).toBe('双人餐')
  expect(await field(page, 'Price in yuan').inputValue()).toBe('5')
})

test('a post that was saved is not offered again because the next page could not be loaded', async () => {
  const { merchant, shop } = await newBusiness()
  const page = await visit(`/posts/new?shop=${shop.id}`, {
    ...PHONE,
    as: merchant,
    expected: /ERR_FAILED|Failed to fetch|preload/,
  })
  await fill(page, { Title: '一碗好面', Text: '汤头很鲜' })
  await page.route('**/assets/**', (route) => route.abort())
  await press(page, 'Publish')
  await page.getByText('The page could not be opened').waitFor()

  await page.unrouteAll()
  await page.reload()

  expect(await field(page, 'Title').inputValue()).toBe('')
})

test("a shop's form leaves another person's edit alone, and clears what was emptied", async () => {
  const { merchant, shop } = await newBusiness()
  await ok(merchant.api.PUT('/shop', { body: { id: shop.id, avgPrice: 28 } }))
  const page = await visit(`/console/shops/${shop.id}/details`, { ...DESK, as: merchant })
  await fill(page, { 'Hours (optional)': '06:30-20:30', 'Yuan a head (optional)': '' })
  await ok(admin.api.PUT('/shop', { body: { id: shop.id, address: '听橹路8号' } }))
  expect(await field(page, 'Reviews').count()).toBe(0)

  const [body] = await Promise.all([nextBody(page, 'PUT', '/shop'), press(page, 'Save')])

  expect(body).toEqual({ id: shop.id, openHours: '06:30-20:30', avgPrice: null })
  const saved = await ok(merchant.api.GET('/shop/{id}', { params: { path: { id: shop.id } } }))
  expect([saved.address, saved.avgPrice]).toEqual(['听橹路8号', undefined])
})

test("a post's form and a type's send only what was changed", async () => {
  const post = await newPost(await newPerson())
  const page = await visit(`/posts/${post.id}/edit`, { ...DESK, as: admin })
  await fill(page, { Title: '续' })
  const [edit] = await Promise.all([nextBody(page, 'PUT', `/blog/${post.id}`), press(page, 'Save')])
  expect(edit).toEqual({ title: '续' })

  const id = await ok(admin.api.POST('/shop-type', { body: { name: unique('花店') } }))
  await page.goto(`/console/types/${id}`)
  await fill(page, { Rank: '901' })
  const [rank] = await Promise.all([nextBody(page, 'PUT', `/shop-type/${id}`), press(page, 'Save')])
  await page.waitForURL('**/console/types')
  await ok(admin.api.DELETE('/shop-type/{id}', { params: { path: { id } } }))
  expect(rank).toEqual({ sort: 901 })
})

test('an admin corrects the score and the reviews of a shop', async () => {
  const { shop } = await newBusiness()
  const page = await visit(`/console/shops/${shop.id}/details`, { ...PHONE, as: admin })
  await fill(page, { 'Score (0 to 5 stars)': '43', Reviews: '12' })
  await press(page, 'Save')
  await sees(page, '“Score” must be from 0 to 5.')

  await fill(page, { 'Score (0 to 5 stars)': '4.3' })
  await press(page, 'Save')
  await page.waitForURL(`**/shops/${shop.id}`)

  const saved = await ok(admin.api.GET('/shop/{id}', { params: { path: { id: shop.id } } }))
  expect(saved).toMatchObject({ score: 43, comments: 12 })
})

test('a price above the worth is saved only after a question', async () => {
  const { merchant, form, saved } = await newEditableSale()
  const page = await visit(form, { ...PHONE, as: merchant })
  await fill(page, { 'Price in yuan': '280' })

  await page.getByRole('button', { name: 'Save' }).dblclick()
  await sees(page, 'The price, ¥280, is above the worth, ¥28.')
  expect((await saved()).payValue).toBe(1001)
  await press(page, 'Yes, it is')
  await page.waitForURL(/vouchers$/)

  expect((await saved()).payValue).toBe(28_000)
})

test('an end past the use-by time is shown as it was saved, and the use-by time can be cleared', async () => {
  const { merchant, form, saved } = await newEditableSale({ useBy: '2037-01-10T10:00:00+08:00' })
  const page = await visit(form, { ...PHONE, as: merchant })
  await sees(page, 'Selling stops earlier')
  expect(await field(page, 'Ends').inputValue()).toBe('2037-01-31T10:00')

  await press(page, 'Clear')
  await page.getByText('already sold are extended too').waitFor()
  await press(page, 'Save')
  await page.waitForURL(/vouchers$/)

  const { endTime, useBy } = await saved()
  expect([endTime, useBy]).toEqual(['2037-01-31T10:00:00+08:00', undefined])
})
