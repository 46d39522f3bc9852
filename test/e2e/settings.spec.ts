import { rmSync } from 'node:fs'
import { finding } from '../support/logs'
import { button, expect, expectAccessible, feedRows, test, openSettings } from './fixtures'

test('first run leads to a working source, whose state and bad lines Settings shows', async ({
  sandbox,
  page,
}) => {
  await page.goto((await sandbox.serve()).url)
  await expect(page.getByText('No logs found yet.')).toBeVisible()
  expect(page.url()).not.toContain('token')
  const field = page.getByLabel('Path of a log file or folder')
  await field.fill('logs/mine.jsonl')
  await field.press('Enter')
  await expect(page.getByRole('alert')).toContainText('Give the full path')

  const log = sandbox.write('logs/mine.jsonl', `${finding('hello')}private words\n`)
  await field.fill(log)
  await field.press('Enter')
  await expect(feedRows(page)).toHaveText([/hello/])

  await openSettings(page, 'Sources')
  const source = page
    .getByRole('list', { name: 'Sources' })
    .getByRole('listitem')
    .filter({ has: page.getByRole('heading', { name: 'mine.jsonl' }) })
  await expect(source).toContainText(/Live.*Last line just now/)
  await button(page, '1 bad line').click()
  await expect(source).toContainText(`${log}:2 not valid JSON`)
  await expect(page.locator('body')).not.toContainText('private words')
  await expectAccessible(page)

  rmSync(log)
  await expect(source).toContainText('Missing')
  await expect(page.getByText('1 source at fault')).toBeVisible()
  await button(page, 'Remove mine.jsonl').click()
  await expect(source).toHaveCount(0)

  await button(page, 'Remove Canary').click()
  await button(page, 'Restore default places').click()
  await expect(button(page, 'Remove Canary')).toBeVisible()
})

test('without the token the page says what to open', async ({ sandbox, page }) => {
  await page.goto((await sandbox.serve()).origin)
  await expect(page.getByText('This address has no valid token')).toBeVisible()
})

test('the demo is marked as one', async ({ sandbox, page }) => {
  await page.goto((await sandbox.serve(['demo', '--port', '0'])).url)
  await expect(page.getByText('Every event here is made up')).toBeVisible()
  await expect(page.locator('.histogram .bars path').first()).toBeVisible()
  await expectAccessible(page)
})
