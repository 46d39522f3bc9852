import { createHash } from 'node:crypto'
import { button, expect, expectAccessible, test } from './fixtures'

test('a new user is offered a scan of past conversations', async ({ sandbox, page }) => {
  const random = createHash('sha512').update('one').digest('base64').replace(/\W/g, '')
  const message = { role: 'user', content: `use gh${'p'}_${random.slice(0, 36)}` }
  sandbox.write('home/.claude/projects/-app/one.jsonl', JSON.stringify({ type: 'user', message }))
  await page.goto((await sandbox.serve()).url)
  await button(page, 'Scan past conversations…').click()
  const dialog = page.getByRole('dialog')
  await expect(dialog).toContainText('saved 1 conversation.')
  await expectAccessible(page)
  await dialog.getByRole('button', { name: 'Scan' }).click()
  await expect(page.getByRole('status', { name: 'Conversation scan' })).toContainText(
    'found 1 new leak, with 1 credential to rotate',
  )
})
