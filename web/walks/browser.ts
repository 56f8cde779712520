import axe from 'axe-core'
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core'
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest'
import { departure } from './description'
import { setting, url } from './town'

export const PHONE = { viewport: { width: 390, height: 844 } }
export const DESK = { viewport: { width: 1280, height: 800 } }

const PATIENCE_MS = 15_000

let browser: Browser
beforeAll(async () => {
  browser = await chromium.launch({ executablePath: setting('LINLI_CHROMIUM') })
})
afterAll(() => browser.close())

interface Options extends BrowserContextOptions {
  /** Logged in with this token. */
  as?: { token: string }
  /** The console's messages about failed calls that the walk brings about on purpose. */
  expected?: RegExp
}

/**
 * A new visitor's tab. The test fails if the page logs an error, asks another host for anything, or gets an answer
 * that departs from the OpenAPI description.
 */
export async function visit(path: string, { as, expected, ...options }: Options) {
  const localStorage = as ? [{ name: 'linli.token', value: as.token }] : []
  const context = await browser.newContext({
    baseURL: url,
    locale: 'en-GB',
    timezoneId: 'America/Los_Angeles',
    storageState: { cookies: [], origins: [{ origin: url, localStorage }] },
    ...options,
  })
  context.setDefaultTimeout(PATIENCE_MS)
  const page = await context.newPage()

  const faults = new Set<string | undefined>()
  page.on('pageerror', (error) => faults.add(String(error)))
  page.on('console', (message) => {
    if (message.type() === 'error' && !expected?.test(message.text()))
      faults.add(`${message.text()} ${message.location().url}`)
  })
  page.on('response', async (response) => {
    const { origin, pathname, protocol } = new URL(response.url())
    if (protocol.startsWith('http') && origin !== url) faults.add(`Asked another host: ${origin}`)
    if (!pathname.startsWith('/api/v1/')) return
    // The body is gone if the page has been left meanwhile.
    const body: unknown = await response.json().catch(() => undefined)
    if (body)
      faults.add(departure(response.request().method(), pathname.slice('/api/v1'.length), response.status(), body))
  })
  onTestFinished(async ({ task }) => {
    if (task.result?.state === 'fail') console.log(`${page.url()} showed:\n${await page.locator('body').innerText()}`)
    await context.close()
    expect([...faults].filter(Boolean)).toEqual([])
  })

  await page.goto(path)
  return page
}

/** Waits for the text and for the rest of the page, which must fit its window and have no serious finding by axe. */
export async function sees(page: Page, text: string | RegExp) {
  await page.getByText(text).filter({ visible: true }).first().waitFor()
  await page.waitForFunction(() => !document.querySelector('.loading'))
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source)
  const { findings, overflow } = await page.evaluate(async () => {
    const { violations } = await (window as unknown as { axe: typeof axe }).axe.run({
      preload: false,
      resultTypes: ['violations'],
    })
    return {
      findings: violations
        .filter(({ impact }) => impact === 'serious' || impact === 'critical')
        .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`)),
      overflow: document.documentElement.scrollWidth - innerWidth,
    }
  })
  expect(findings, page.url()).toEqual([])
  expect(overflow, `${page.url()} is wider than its window`).toBeLessThanOrEqual(0)
}

export const press = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true }).click()

export const follow = (page: Page, name: string | RegExp) =>
  page.getByRole('link', { name, exact: true }).first().click()

export const field = (page: Page, label: string) => page.getByLabel(label, { exact: true })

export async function fill(page: Page, fields: Record<string, string>) {
  for (const [label, text] of Object.entries(fields)) await field(page, label).fill(text)
}
