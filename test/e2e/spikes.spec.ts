import { finding } from '../support/logs'
import { DAY, evenly, HOUR, MINUTE } from '../support/traffic'
import { button, expect, expectAccessible, openApp, test, openSettings } from './fixtures'

const logOf = (start: number, count: number, spanMs: number) =>
  evenly(start, count, spanMs)
    .map(({ time }) => finding('blocked', { timestamp: new Date(time).toISOString() }))
    .join('')

test('the chart shows the usual range and a spike, and Settings previews and resets', async ({
  sandbox,
  page,
}) => {
  const { findings } = await openApp(
    sandbox,
    page,
    logOf(Date.now() - 9 * DAY, 2000, 9 * DAY - HOUR),
  )
  await expect(page.getByText('Usual range')).toBeVisible({ timeout: 10_000 })
  sandbox.append(findings, logOf(Date.now() - MINUTE, 40, MINUTE))
  await button(page, /^Spike at/).click()
  await expect(page.getByLabel('Event details')).toContainText('40 blocked calls in 1 min')
  await expectAccessible(page)

  await openSettings(page, 'Spikes')
  await button(page, 'Preview on my history').click()
  await expect(page.getByText('would have raised 1 spike')).toBeVisible()
  await button(page, 'Low').click()
  await expect(button(page, 'Low')).toHaveAttribute('aria-pressed', 'true')
  await expectAccessible(page)
  await button(page, 'Reset…').click()
  await button(page, 'Reset').click()
  await expect(page.getByText('at this hour: learning')).toBeVisible()
  await button(page, /^Live/).click()
  await expect(page.getByText('Learning the usual rate')).toBeVisible()
})
