import { finding } from '../support/logs'
import { button, expect, expectAccessible, test, openSettings } from './fixtures'

test('retention says what will go, the history still verifies, and erasing empties it', async ({
  sandbox,
  page,
}) => {
  const old = { timestamp: new Date(Date.now() - 50 * 86_400_000).toISOString() }
  sandbox.json(
    'import',
    sandbox.write('old.jsonl', finding('a', old) + finding('b', old) + finding('c')),
  )
  await page.goto((await sandbox.serve()).url)
  const dialog = page.getByRole('dialog')
  const submit = (name: string) => dialog.getByRole('button', { name, exact: true })

  await button(page, 'History').click()
  await button(page, 'Verify…').click()
  const head = await dialog.getByLabel('Head', { exact: true }).inputValue()
  await expectAccessible(page)
  await submit('Cancel').click()

  await openSettings(page, 'Data')
  const data = page.getByRole('region', { name: 'Data', exact: true })
  await data.getByLabel('Keep events').selectOption('30 days')
  await expect(dialog).toContainText('This removes 2 events for good.')
  await expect(data).toContainText('3 events')
  await submit('Remove').click()
  await expect(page.getByRole('status', { name: 'Retention' })).toContainText('Removed 2 events')
  await expect(data).toContainText('1 event,')
  await expectAccessible(page)

  await button(page, 'History').click()
  await button(page, 'Verify…').click()
  await dialog.getByLabel('A head that you kept earlier').fill('12:ab')
  await submit('Verify').click()
  await expect(dialog).toContainText('64 hexadecimal digits')
  await dialog.getByLabel('A head that you kept earlier').fill(head)
  await submit('Verify').click()
  await expect(page.getByRole('status', { name: 'History check' })).toContainText(
    /Verified 1 event.*kept head is part/,
  )

  await openSettings(page, 'Data')
  await button(page, 'Erase everything…').click()
  await expect(submit('Erase everything')).toBeDisabled()
  await dialog.getByRole('textbox').fill('erase')
  await submit('Erase everything').click()
  await expect(data).toContainText('No events.')
})
