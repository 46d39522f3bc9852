import { AxeBuilder } from '@axe-core/playwright'
import { test as base, expect, type Page } from '@playwright/test'
import { launchBrowser } from '../support/browser'
import { Sandbox } from '../support/sandbox'

export { expect }

export const test = base.extend<{ sandbox: Sandbox }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads the fixtures needed from this pattern
  sandbox: async ({}, provide) => {
    const sandbox = new Sandbox()
    await provide(sandbox)
    await sandbox.dispose()
  },
  page: async ({ sandbox }, provide) => {
    const browser = await launchBrowser(sandbox)
    const context = await browser.newContext({ viewport: { width: 1024, height: 700 } })
    const page = await context.newPage()
    const faults: string[] = []
    page.on('pageerror', (error) => faults.push(error.message))
    page.on(
      'console',
      (message) =>
        message.text().includes('Content Security Policy') && faults.push(message.text()),
    )
    await provide(page)
    await browser.close()
    expect(faults).toEqual([])
  },
})

/** Serves the app, watching one log of each kind. */
export async function openApp(sandbox: Sandbox, page: Page, history = '') {
  const findings = sandbox.write('logs/findings.jsonl', history)
  const leaks = sandbox.write('canary/leaks.jsonl', '')
  const server = await sandbox.serve([
    'serve',
    '--port',
    '0',
    '--watch',
    findings,
    '--watch',
    leaks,
  ])
  await page.goto(server.url)
  await expect(page.getByText(/^Watching 2 sources/)).toBeVisible()
  return { ...server, findings, leaks }
}

export const feedRows = (page: Page) =>
  page.getByRole('list', { name: 'Events' }).getByRole('listitem')
export const headline = (page: Page, label: string) => page.getByTestId(`count-${label}`)
export const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true })

export async function openSettings(page: Page, section: string) {
  await button(page, 'Settings').click()
  await button(page, `Go to ${section}`).click()
}

export async function expectAccessible(page: Page) {
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme })
    const { violations } = await new AxeBuilder({ page }).analyze()
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')
    expect(
      serious.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${colorScheme} ${id}: ${node.html} ${node.failureSummary}`),
      ),
    ).toEqual([])
  }
}

/** A headless browser has nowhere to show a notification, so they are listed in `window.shown`. */
export const recordNotifications = (page: Page, permission: string) =>
  page.addInitScript((first) => {
    window['shown'] = []
    class Recorded extends EventTarget {
      static permission = first
      static requestPermission = async () => (Recorded.permission = 'granted')
      constructor(title, { body }) {
        super()
        window['shown'].push(`${title}|${body}`)
      }
    }
    Object.assign(window, { Notification: Recorded })
  }, permission)
