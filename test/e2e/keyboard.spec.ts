import type { Locator, Page } from '@playwright/test'
import { SCREENS } from '#shared/api/push'
import { finding } from '../support/logs'
import { appendActivity, manyCalls } from '../support/sessions'
import { button, expect, openApp, test } from './fixtures'
import { goTo } from './layout'

const MAX_STOPS = 80
const history = () => Array.from({ length: 200 }, (_, n) => finding(`row ${n}.`)).join('')

async function activate(control: Locator) {
  await control.focus()
  await control.press('Enter')
}

/** Null once Tab has left the screen. A row of the feed draws the ring for the button in it. */
const focusedStop = (page: Page) =>
  page.evaluate(() => {
    const element = document.querySelector('main :focus')
    if (!element) return null
    const ringed = element.matches('.feed-row-main') ? element.parentElement! : element
    return { html: element.outerHTML, hasRing: getComputedStyle(ringed).outlineStyle !== 'none' }
  })

test('Tab gets through every screen, and shows where it is', async ({ sandbox, page }) => {
  await openApp(sandbox, page, history())
  appendActivity(sandbox, 'agent-one', manyCalls(200))
  for (const address of [...SCREENS, 'agents?agent=agent-one']) {
    await goTo(page, address)
    await page.getByRole('banner').getByRole('button').last().focus()
    let stops = 0
    for (; stops < MAX_STOPS; stops++) {
      await page.keyboard.press('Tab')
      const stop = await focusedStop(page)
      if (!stop) break
      expect(stop.hasRing, stop.html).toBe(true)
    }
    expect(stops, address).toBeLessThan(MAX_STOPS)
  }
})

test('Tab goes from a row to its details, and closing them goes back', async ({
  sandbox,
  page,
}) => {
  await openApp(sandbox, page, history())
  appendActivity(sandbox, 'agent-one', manyCalls(200))
  for (const [address, list, tabs] of [
    ['live', 'Events', 2],
    ['history', 'Events', 2],
    ['agents?agent=agent-one&call=call_195', 'Steps', 1],
  ] as const) {
    await goTo(page, address)
    const rows = page.getByRole('list', { name: list, exact: true })
    const selected = rows.locator('[aria-expanded=true], [aria-current]')
    await expect(rows).toBeVisible()
    if (list === 'Events') await page.keyboard.press('j')
    await expect(selected).toBeFocused()
    const first = await selected.textContent()
    await page.keyboard.press('ArrowDown')
    await expect(selected).not.toHaveText(first!)
    await expect(selected).toBeFocused()
    const second = await selected.textContent()

    if (await button(page, 'Latest').isVisible()) await page.keyboard.press('Tab')
    for (let tab = 0; tab < tabs; tab++) await page.keyboard.press('Tab')
    await expect(button(page, 'Close details')).toBeFocused()
    await page.keyboard.press('Enter')
    await expect(rows.locator(':focus')).toHaveText(second!)
  }
})

test('a dialog keeps the focus while it works, and gives it back', async ({ sandbox, page }) => {
  await openApp(sandbox, page)
  await goTo(page, 'tripwires')
  await activate(button(page, 'New decoy…'))
  await activate(button(page, 'Create'))
  await activate(button(page, 'Done'))
  await expect(page.getByRole('list', { name: 'Tripwires' }).getByRole('button')).toBeFocused()

  await activate(button(page, 'Test…'))
  await activate(button(page, 'Run test'))
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('Cannot test')
  await expect(button(page, 'Run test')).toBeFocused()
  await page.keyboard.press('Escape')
  await expect(button(page, 'Test…')).toBeFocused()

  await goTo(page, 'setup')
  await activate(button(page, 'Show: Plant a decoy'))
  await activate(button(page, 'Plant another…'))
  await activate(button(page, 'Create'))
  await activate(button(page, 'Done'))
  await expect(button(page, 'Plant another…')).toBeFocused()
})
