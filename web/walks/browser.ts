import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core'
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest'
import { axeFindings, layoutFaults } from './checks'
import { departure } from './description'
import { setting, url } from './town'

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true }
export const DESK = { viewport: { width: 1280, height: 800 } }

const PATIENCE_MS = 15_000

const launch = (...args: string[]) => chromium.launch({ executablePath: setting('LINLI_CHROMIUM'), args })

let browser: Browser
beforeAll(async () => {
  browser = await launch()
})
afterAll(() => browser.close())

interface Options extends BrowserContextOptions {
  /** Logged in with this token. */
  as?: { token: string }
  /** The console's messages about failed calls that the walk brings about on purpose. */
  expected?: RegExp
  /** The walk can stop and advance the page's time, through `page.clock`. */
  ownClock?: boolean
  /** The device has a camera, which shows this video file. */
  camera?: string
}

/**
 * A new visitor's tab. The test fails if the page logs an error, asks another host for anything, or gets an answer
 * that departs from the OpenAPI description.
 */
export async function visit(path: string, { as, expected, ownClock, camera, ...options }: Options) {
  // Chromium takes its fake camera from the command line.
  const own = camera
    ? await launch('--use-fake-device-for-media-stream', `--use-file-for-fake-video-capture=${camera}`)
    : undefined
  const localStorage = as ? [{ name: 'linli.token', value: as.token }] : []
  const context = await (own ?? browser).newContext({
    baseURL: url,
    locale: 'en-GB',
    timezoneId: 'America/Los_Angeles',
    storageState: { cookies: [], origins: [{ origin: url, localStorage }] },
    ...options,
  })
  context.setDefaultTimeout(PATIENCE_MS)
  if (ownClock) await context.clock.install()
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
    await own?.close()
    expect([...faults].filter(Boolean)).toEqual([])
  })

  await page.goto(path)
  return page
}

/** Waits for the text and for the rest of the page, which must then have no fault of layout or accessibility. */
export async function sees(page: Page, text: string | RegExp) {
  await page.getByText(text).filter({ visible: true }).first().waitFor()
  await page.waitForFunction(() => !document.querySelector('.loading'))
  expect([...(await layoutFaults(page)), ...(await axeFindings(page))], page.url()).toEqual([])
}

/** The next such call reaches the server, but its answer does not reach the page. Expect `ERR_FAILED`. */
export const loseAnswer = (page: Page, address: string) =>
  page.route(address, (route) => route.fetch().then(() => route.abort()), { times: 1 })

/** Such calls wait until the function that this returns is called. */
export async function holdCalls(page: Page, address: string) {
  let release = () => {}
  const released = new Promise<void>((resolve) => (release = resolve))
  await page.route(address, (route) => released.then(() => route.fallback()))
  return release
}

export const press = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true }).click()

export const follow = (page: Page, name: string | RegExp) =>
  page.getByRole('link', { name, exact: true }).first().click()

export const field = (page: Page, label: string) => page.getByLabel(label, { exact: true })

export async function fill(page: Page, fields: Record<string, string>) {
  for (const [label, text] of Object.entries(fields)) await field(page, label).fill(text)
}
