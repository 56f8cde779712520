import type { Page } from 'playwright-core'
import { encode } from 'uqr'
import { expect, test } from 'vitest'
import { DESK, field, follow, PHONE, press, sees, visit } from './browser'
import { layoutFaults } from './checks'
import { admin, newSale, ok } from './town'
import { newMarket, newVoucher, paidOrder } from './trade'

const NARROW = { ...PHONE, viewport: { width: 320, height: 640 } }

/** As long as the API allows, and without a space. */
const letters = (count: number) => 'W'.repeat(count)

async function newMarketWithLongNames() {
  const { merchant, buyer, shop } = await newMarket()
  await ok(buyer.api.PUT('/user/me', { body: { nickName: letters(32) } }))
  await ok(buyer.api.PUT('/user/info', { body: { city: letters(64), introduce: letters(128) } }))
  const details = { name: letters(128), area: letters(128), address: letters(255), openHours: letters(32) }
  await ok(merchant.api.PUT('/shop', { body: { id: shop.id, ...details } }))
  const terms = { title: letters(255), subTitle: letters(255), rules: letters(1024) }
  const sale = await newSale(merchant, shop.id, 5)
  await ok(merchant.api.PUT('/voucher', { body: { id: sale, ...terms } }))
  return { merchant, buyer, shop, sale, order: await paidOrder(buyer, await newVoucher(merchant, shop.id, terms)) }
}

/** Quicker than `sees`, for pages whose accessibility other walks check. */
async function fits(page: Page, ...paths: string[]) {
  for (const path of paths) {
    await page.goto(path)
    await page.getByText(letters(32)).filter({ visible: true }).first().waitFor()
    await page.waitForFunction(() => document.querySelector('h1') && !document.querySelector('.loading'))
    expect.soft(await layoutFaults(page), path).toEqual([])
  }
}

test("long names widen none of the buyer's pages, and a link in a text card is not cut", async () => {
  const { buyer, shop, order } = await newMarketWithLongNames()
  const content = `https://example.com/${letters(100)}`
  const id = await ok(buyer.api.POST('/blog', { body: { shopId: shop.id, title: letters(255), content } }))
  await ok(buyer.api.POST('/blog/{id}/comments', { params: { path: { id } }, body: { content: letters(255) } }))
  const page = await visit('/me', { ...NARROW, as: buyer })

  await fits(page, '/me', '/orders', `/orders/${order.id}`, `/people/${buyer.id}`, `/posts/${id}`)
  await press(page, 'Reply')
  await sees(page, `Reply to ${letters(32)}`)
  await fits(page, `/posts/new?shop=${shop.id}`, `/search?q=${letters(127)}X`, `/shops/${shop.id}`)
  await page.getByText('Terms').first().click()
  await sees(page, letters(1024))

  const hidden = await page.getByText(content).evaluate((text) => {
    const [own, card] = [text, text.closest('li')].map((element) => element?.getBoundingClientRect())
    return own && card && Math.max(card.left - own.left, own.right - card.right, text.scrollWidth - text.clientWidth)
  })
  expect(hidden).toBe(0)
})

test("on a phone the console's actions need no sideways scrolling, whatever the names", async () => {
  const { buyer, shop, sale, order } = await newMarketWithLongNames()
  const base = `/console/shops/${shop.id}`
  const page = await visit('/console/users', { ...NARROW, as: admin })
  await field(page, 'Mobile number').fill(buyer.phone)
  await press(page, 'Find')
  await press(page, 'Credit the wallet')
  await sees(page, 'Adds to the balance')

  await fits(
    page,
    base,
    `${base}/statement`,
    `${base}/owner`,
    `${base}/vouchers/${sale}`,
    '/console/types',
    '/console/redeem',
  )
  await field(page, 'Code').fill(order.redeemCode)
  await press(page, 'Check')
  await sees(page, letters(1024))
  await follow(page, 'Orders')
  await sees(page, order.id)
  await follow(page, 'Vouchers')
  await sees(page, 'Ordinary voucher')
  await page.getByRole('button', { name: 'Withdraw' }).first().click()
  await sees(page, 'Stops selling')
})

/** The colours of a picture's pixels, as `#rrggbb`, at these fractions of its width and height. */
const coloursIn = (page: Page, png: Buffer, points: [number, number][]) =>
  page.evaluate(
    async ({ bytes, points }) => {
      const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]))
      const canvas = new OffscreenCanvas(picture.width, picture.height).getContext('2d')
      canvas?.drawImage(picture, 0, 0)
      return points.map(([x, y]) => {
        const pixel = canvas?.getImageData(x * picture.width, y * picture.height, 1, 1).data.slice(0, 3) ?? []
        return `#${[...pixel].map((part) => part.toString(16).padStart(2, '0')).join('')}`
      })
    },
    { bytes: [...png], points },
  )

test("the pages and the charts follow the device's dark mode, and the QR code stays black on white", async () => {
  const { merchant, buyer, shop } = await newMarket()
  const { id, redeemCode } = await paidOrder(buyer, await newVoucher(merchant, shop.id))
  const page = await visit(`/orders/${id}`, { ...PHONE, as: buyer, colorScheme: 'dark' })
  const picture = await page.getByRole('img', { name: 'QR code' }).screenshot()

  expect(await coloursIn(page, await page.screenshot(), [[0.01, 0.5]])).toEqual(['#191613'])
  const { data, size } = encode(redeemCode, { ecc: 'M', border: 4 })
  const centres = data.flatMap((row, y) => row.map((_, x): [number, number] => [(x + 0.5) / size, (y + 0.5) / size]))
  expect(await coloursIn(page, picture, centres)).toEqual(data.flat().map((dark) => (dark ? '#000000' : '#ffffff')))

  const overview = await visit(`/console/shops/${shop.id}`, { ...DESK, as: merchant })
  const row = Array.from({ length: 50 }, (_, x): [number, number] => [x / 50, 0.6])
  const takings = async () => coloursIn(overview, await overview.getByRole('img', { name: '¥9.90' }).screenshot(), row)
  await expect.poll(takings, { timeout: 15_000 }).toContain('#bd3a1c')
  await overview.emulateMedia({ colorScheme: 'dark' })
  await expect.poll(takings, { timeout: 15_000 }).toContain('#f58e6f')
})
