import { readFileSync } from 'node:fs'
import { button, expect, expectAccessible, openApp, test, openSettings } from './fixtures'

test('a rule is tested as it is typed, saved, deleted and restored', async ({ sandbox, page }) => {
  await openApp(sandbox, page)
  await openSettings(page, 'Custom rules')
  await button(page, 'New rule…').click()
  const editor = page.getByRole('dialog')
  await editor.getByLabel('Name').fill('email')
  await editor.getByLabel('Pattern').fill(String.raw`(?<=WO-)\d+`)
  await expect(editor.getByRole('alert')).toContainText(['built-in type', 'Look-around'])
  await expect(button(page, 'Save')).toBeDisabled()

  await editor.getByLabel('Name').fill('work_order')
  await editor.getByLabel('Pattern').fill(String.raw`WO-\d{3}`)
  await editor.getByLabel('Sample text').fill('WO-123, WO-4 and WO-567')
  await expect(editor.locator('mark')).toHaveText(['WO-123', 'WO-567'])
  await expectAccessible(page)
  await button(page, 'Save').click()

  await button(page, 'Delete work_order').click()
  await expect(page.getByText('No custom rules yet.')).toBeVisible()
  await button(page, 'Undo').click()
  await expect(page.getByLabel('Run work_order')).toBeChecked()
  expect(sandbox.run(['scan'], { input: 'WO-999' }).status).toBe(1)
})

test('repairing a refused rule keeps the rest of its file', async ({ sandbox, page }) => {
  const other = { name: 'other', pattern: 'zz', severity: 'low' }
  const broken = { name: 'twice', pattern: String.raw`(a)\1`, severity: 'high', owner: 'ops' }
  const path = sandbox.write(
    `${sandbox.env.PERCH_HOME}/rules.d/team.json`,
    JSON.stringify([broken, other]),
  )
  await openApp(sandbox, page)
  await openSettings(page, 'Custom rules')
  await expect(page.getByText(/^Back-references/)).toBeVisible()
  await button(page, 'Edit twice').click()
  await page.getByRole('dialog').getByLabel('Pattern').fill('aa')
  await button(page, 'Save').click()
  await expect(page.getByLabel('Run twice')).toBeChecked()
  expect(JSON.parse(readFileSync(path, 'utf8'))).toMatchObject([
    { ...broken, pattern: 'aa' },
    other,
  ])
})
