import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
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

test('Deny in the window keeps uncommitted work, and Allow once runs the reset once', async ({
  sandbox,
  page,
}) => {
  const agent = await guarded(sandbox, 'claude-code')
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args], {
      cwd: agent.project,
      env: sandbox.env,
    })
  git('init', '--quiet')
  const notes = agent.file('notes.txt', 'committed')
  git('add', '.')
  git('commit', '-m', 'Start')
  await page.goto((await sandbox.serve()).url)
  await expect(button(page, 'Nothing to approve')).toBeVisible()

  async function resetAndAnswer(answer) {
    agent.file('notes.txt', 'an hour of work')
    agent.mock.script.push({ shell: 'git reset --hard' })
    const { exited } = agent.run()
    await expect(page.getByRole('article', { name: 'Request' })).toContainText(
      /Claude Code.*Waiting.*Would discard uncommitted changes.*git reset --hard/,
      { timeout: 30_000 },
    )
    await button(page, answer).click()
    await exited
    return readFileSync(notes, 'utf8')
  }
  expect(await resetAndAnswer('Deny')).toBe('an hour of work')
  expect(await resetAndAnswer('Allow once')).toBe('committed')
  expect(await resetAndAnswer('Deny')).toBe('an hour of work')
})
