import { expect, test } from 'vitest'
import { DESK, field, fill, follow, PHONE, press, sees, visit } from './browser'
import { newPerson, newShop, unique } from './town'

const TEXT = 'A&W <b>人均</b><50 &lt; 😀\n<img src=x>'

test("a post goes from its author to a follower's feed, as it was typed", async () => {
  const [merchant, author, reader] = await Promise.all([newPerson('MERCHANT'), newPerson(), newPerson()])
  const shop = await newShop(merchant)
  const title = unique('一碗好面')

  const readers = await visit(`/people/${author.id}`, { ...DESK, as: reader })
  await press(readers, 'Follow')
  await sees(readers, 'Unfollow')

  const authors = await visit('/posts', { ...PHONE, as: author })
  await sees(authors, 'Popular')
  await follow(authors, 'Write a post')
  await fill(authors, { Title: title, Text: TEXT, 'The shop': shop.name })
  await press(authors, new RegExp(shop.name))
  await field(authors, 'Add picture').setInputFiles({
    name: 'photo.png',
    mimeType: 'image/png',
    buffer: await authors.screenshot(),
  })
  await authors.getByRole('button', { name: 'Remove picture 1' }).waitFor()
  await authors.reload()
  await sees(authors, shop.name)
  await press(authors, 'Publish')
  await authors.getByRole('heading', { name: title }).waitFor()

  await expect
    .poll(
      async () => {
        await readers.goto('/posts/following')
        await readers.getByText(title).or(readers.getByText('Follow some neighbours')).waitFor()
        return readers.getByText(title).count()
      },
      { timeout: 20_000 },
    )
    .toBe(1)
  await sees(readers, title)
  await follow(readers, title)
  expect(await readers.locator('article .typed').textContent()).toBe(TEXT)
  await readers.waitForFunction(() => document.querySelector<HTMLImageElement>('.gallery img')?.naturalWidth)
  await press(readers, 'Like 0')
  await readers.getByRole('button', { name: 'Like 1', pressed: true }).waitFor()
  await fill(readers, { 'Your comment': '<i>几点</i>开门？' })
  await press(readers, 'Send')
  await readers.getByRole('heading', { name: '1 comment' }).waitFor()

  await authors.reload()
  await authors.getByText('<i>几点</i>开门？').waitFor()
  await press(authors, 'Reply')
  await authors.keyboard.type('六点半')
  await press(authors, 'Send')
  await authors.locator('li li', { hasText: '六点半' }).waitFor()
  await sees(authors, '2 comments')

  await follow(authors, 'Edit')
  expect(await field(authors, 'Text').inputValue()).toBe(TEXT)
  await fill(authors, { Title: `${title}续` })
  await press(authors, 'Save')
  await authors.getByRole('heading', { name: `${title}续` }).waitFor()
  await press(authors, 'Delete the post')
  await authors.getByRole('dialog').getByRole('button', { name: 'Delete' }).click()
  await authors.waitForURL('**/posts')
})
