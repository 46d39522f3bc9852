import { finding } from '../support/logs'
import {
  button,
  expect,
  expectAccessible,
  feedRows,
  openApp,
  recordNotifications,
  test,
  openSettings,
} from './fixtures'

test('a browser notifies once allowed, and a snooze can be set and ended', async ({
  sandbox,
  page,
}) => {
  await recordNotifications(page, 'default')
  const { findings } = await openApp(sandbox, page)
  await openSettings(page, 'Notifications')
  await expect(page.getByLabel('This needs the desktop app.')).toBeDisabled()
  await button(page, 'Allow…').click()
  sandbox.append(findings, finding('private words').repeat(2))
  await expect
    .poll(() => page.evaluate(() => window['shown']))
    .toEqual([expect.stringMatching(/2.*\|.*fullsend · 3f6c$/)])

  await button(page, /^Live/).click()
  await feedRows(page).first().click()
  await page.getByLabel('Snooze for').selectOption('8 hours')
  await button(page, 'Snooze this agent').click()
  await expect(page.getByText('Agent snoozed until')).toBeVisible()
  await expectAccessible(page)
  expect(sandbox.json('snooze')).toMatchObject([{ name: 'fullsend · 3f6c' }])

  await openSettings(page, 'Notifications')
  await button(page, 'End snooze: fullsend · 3f6c').click()
  await expect(page.getByText('Nothing is snoozed.')).toBeVisible()
  await expectAccessible(page)
})
