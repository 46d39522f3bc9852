import { readFileSync } from 'node:fs'
import { finding } from '../support/logs'
import { button, expect, expectAccessible, test } from './fixtures'

test('History exports to a suggested path, and asks before it replaces a file', async ({
  sandbox,
  page,
}) => {
  sandbox.run(['import', sandbox.write('log.jsonl', finding('one') + finding('two'))])
  const path = sandbox.write('taken.jsonl', 'mine')
  await page.goto((await sandbox.serve()).url)
  await button(page, 'History').click()
  await button(page, 'Export…').click()
  const dialog = page.getByRole('dialog')
  const field = dialog.getByLabel('File to write')
  await expect(field).toHaveValue(/^~\/perch-events-.+\.csv$/)
  await dialog.getByRole('button', { name: 'OCSF' }).click()
  await expect(field).toHaveValue(/\d\.ocsf\.jsonl$/)

  await field.fill(path)
  await field.press('Enter')
  await expect(dialog.getByRole('alert')).toContainText('exists already')
  await expect(dialog.getByRole('button', { name: 'Replace' })).toBeDisabled()
  await expectAccessible(page)
  expect(readFileSync(path, 'utf8')).toBe('mine')

  await dialog.getByLabel('Replace it').check()
  await dialog.getByRole('button', { name: 'Replace' }).click()
  await expect(page.getByRole('status', { name: 'Export' })).toContainText('Wrote 2 events')
  expect(readFileSync(path, 'utf8')).toContain('"class_uid":2004')
})
