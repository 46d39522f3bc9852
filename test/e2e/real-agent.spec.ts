import { guarded } from '../agents/guarded'
import { button, expect, test } from './fixtures'

test('Halt in the window stops a running Claude Code', async ({ sandbox, page }) => {
  const agent = await guarded(sandbox, 'claude-code')
  await page.goto((await sandbox.serve()).url)
  await button(page, 'Agents').click()
  agent.mock.script.push(
    { shell: 'touch started; until [ -e go ]; do sleep 0.1; done' },
    { shell: 'touch next' },
  )
  const { exited } = agent.run()

  const row = page.getByRole('list', { name: 'Agents' }).getByRole('listitem')
  await expect(row).toContainText(/Claude Code · project-claude-code.*Working/)
  await expect.poll(() => agent.exists('started')).toBe(true)
  await button(page, /^Halt Claude Code/).click()
  await expect(row).toContainText('Held: its next action will be refused')

  agent.file('go', '')
  await exited
  await expect(row).toContainText('Halted')
  expect(agent.exists('next')).toBe(false)
  await expect(page.getByRole('banner')).toContainText('Protected')
})

test('Terminate in the window asks first, then ends a running Claude Code', async ({
  sandbox,
  page,
}) => {
  const agent = await guarded(sandbox, 'claude-code')
  await page.goto((await sandbox.serve()).url)
  await button(page, 'Agents').click()
  agent.mock.script.push({ shell: 'touch started; sleep 60' })
  const { exited, child } = agent.run()
  await expect.poll(() => agent.exists('started')).toBe(true)

  await button(page, /^Claude Code/).click()
  await button(page, 'Terminate…').click()
  await expect(page.getByRole('dialog')).toContainText(`process ${child.pid}`)
  expect(child.exitCode).toBeNull()
  await button(page, 'Terminate').click()
  expect(await exited).toBe(143)
  await expect(page.getByRole('complementary')).toContainText(
    /Its process has ended.*Terminated from a browser/,
  )
})
