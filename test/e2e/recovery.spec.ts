import Sqlite from 'better-sqlite3'
import { inData, isRefused, ruinTable } from '../support/damage'
import { finding } from '../support/logs'
import { button, expect, expectAccessible, feedRows, openApp, test } from './fixtures'

test('the window says when the database is locked or was rebuilt, and halts meanwhile', async ({
  sandbox,
  page,
}) => {
  const { findings } = await openApp(sandbox, page, finding('before'))
  const other = new Sqlite(inData(sandbox, 'perch.db'))
  other.exec('BEGIN IMMEDIATE')
  sandbox.append(findings, finding('during', { timestamp: '2999-01-01T00:00:00Z' }))
  await expect(page.getByText('locked by another program. New lines')).toBeVisible({
    timeout: 15_000,
  })
  await button(page, 'Halt all').click()
  await expect(button(page, 'Resume all')).toBeVisible()
  expect(isRefused(sandbox)).toBe(true)
  other.close()
  await expect(feedRows(page)).toHaveCount(2, { timeout: 15_000 })

  ruinTable(sandbox, 'totals')
  const notice = page.getByRole('alert').filter({ hasText: 'has been rebuilt from the logs' })
  await expect(notice).toContainText('Not recovered: acknowledgements', { timeout: 15_000 })
  await expect(feedRows(page)).toHaveCount(3)
  await expectAccessible(page)
  await page.reload()
  await notice.getByRole('button', { name: 'Dismiss' }).click()
  await expect(notice).toBeHidden()
})
