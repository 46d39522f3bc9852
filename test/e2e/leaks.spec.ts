import { PLACEHOLDER } from '#shared/detection/tripwires/scanner'
import { CARD, githubToken, read } from '../support/leaks'
import { button, expect, expectAccessible, feedRows, openApp, test } from './fixtures'

test('shows what to rotate, silences with undo, and turns masking on', async ({
  sandbox,
  page,
}) => {
  await openApp(sandbox, page)
  await button(page, 'Leaks').click()
  await expect(page.getByText('No leak recorded yet')).toBeVisible()
  read(sandbox, `A=${githubToken(1)}\nB=${githubToken(2)}\ncard ${CARD}`)
  const lifetime = page.getByRole('group', { name: 'Lifetime' })
  await expect(lifetime).toContainText(/Grade B3 leaks/)
  await expect(page.getByRole('list', { name: 'Credentials' })).toContainText('/srv/app/.env')
  await expectAccessible(page)

  await button(page, 'Mark as rotated').first().click()
  await expect(button(page, 'Rotated 1')).toBeVisible()
  await button(page, 'Not sensitive…').click()
  await button(page, 'Silence').click()
  await expect(button(page, 'To rotate 0')).toBeVisible()
  await expect(lifetime).toContainText('2 leaks')
  await button(page, 'Undo').click()
  await expect(button(page, 'To rotate 1')).toBeVisible()

  await button(page, 'Payment cards 1').click()
  await expect(feedRows(page)).toHaveText([/Credit card.*Reached model/])

  await button(page, 'Settings').click()
  const mask = page
    .getByRole('group', { name: 'Credentials' })
    .getByRole('button', { name: 'Mask' })
  await mask.click()
  await expect(mask).toHaveAttribute('aria-pressed', 'true')
  expect(read(sandbox, githubToken(3))).toBe(PLACEHOLDER)
})
