import { existsSync } from 'node:fs'
import { hook, isDenied, payload, shellCall, TOKEN, WITH_TOKEN } from '../support/hooks'
import { finding } from '../support/logs'
import { button, expect, expectAccessible, feedRows, openApp, test } from './fixtures'

const isRefused = (sandbox, fields = {}) =>
  isDenied(hook(sandbox, 'claude-code', shellCall('claude-code', fields)))

test('an agent is opened, named, halted and resumed', async ({ sandbox, page }) => {
  await openApp(sandbox, page)
  await button(page, 'Agents').click()
  await expect(page.getByText('No agent has been seen yet')).toBeVisible()
  hook(sandbox, 'codex', payload('codex', 'SessionEnd', { session_id: 'gone' }))
  hook(sandbox, 'claude-code', payload('claude-code', 'PreToolUse-Bash-subagent'))
  hook(sandbox, 'claude-code', payload('claude-code', 'PostToolUse-Read'), WITH_TOKEN)
  const row = page.getByRole('list', { name: 'Agents', exact: true }).getByRole('listitem')
  await expect(row).toHaveText([/Claude Code · project.*Working.*1 open alert/])
  await button(page, /^Ended/).click()
  await expect(page.getByRole('list', { name: 'Ended agents' })).toContainText('Codex')

  await page.keyboard.press('j')
  await page.keyboard.press('Enter')
  const session = page.getByRole('main')
  await expect(session.getByRole('list', { name: 'Steps' })).toContainText(
    /Subagent:ls.*Canary token appeared/,
  )
  await expect(button(page, 'Terminate…')).toBeDisabled()
  await expect(session).toContainText('could not tell which process')
  await button(page, 'Set a nickname').click()
  await page.keyboard.type('tax fixer\n')
  await expect(page.getByRole('heading', { level: 1 })).toContainText('tax fixer')

  await page.keyboard.press('h')
  await expect(session).toContainText('Held')
  expect(isRefused(sandbox)).toBe(true)
  await expect(session).toContainText('Halted')
  await expectAccessible(page)
  await button(page, /^Resume tax fixer/).click()
  await expect(session).toContainText('Resumed from a browser')
  expect(isRefused(sandbox)).toBe(false)
})

test('an alert offers Halt, or says why it cannot', async ({ sandbox, page }) => {
  const app = await openApp(sandbox, page)
  sandbox.run(['policy', 'halt', '--on-canary', 'off'])
  hook(sandbox, 'claude-code', shellCall('claude-code', { tool_input: TOKEN }), WITH_TOKEN)
  sandbox.append(app.findings, finding('from a log'))
  await expect(feedRows(page)).toHaveCount(2)
  await feedRows(page).first().click()
  await expect(page.getByRole('complementary')).toContainText(/only from logs.*perch install/)
  await feedRows(page).last().click()
  await button(page, /^Halt Claude Code/).click()
  await expect(page.getByRole('complementary')).toContainText('Held')
  expect(isRefused(sandbox)).toBe(true)
})

test('Halt all is always in view', async ({ sandbox, page }) => {
  await openApp(sandbox, page)
  await button(page, 'Halt all').click()
  await expect(page.getByText('New agents are held too')).toBeVisible()
  // The second half of a double click lands on the button that has just appeared.
  await button(page, 'Resume all').hover()
  await page.mouse.down({ clickCount: 2 })
  await page.mouse.up({ clickCount: 2 })
  // The answer to a later request shows that any request from that click has been handled.
  await button(page, 'Agents').click()
  await expect(page.getByText('No agent has been seen yet')).toBeVisible()
  expect(isRefused(sandbox)).toBe(true)
  await button(page, 'Resume all').click()
  await expect(button(page, 'Halt all')).toBeVisible()
  expect(isRefused(sandbox)).toBe(false)
})

test('the guard is installed after a preview, and the allowlist is built from the tools seen', async ({
  sandbox,
  page,
}) => {
  await openApp(sandbox, page)
  const file = `${sandbox.home}/.claude/settings.json`
  await button(page, 'Settings').click()
  await button(page, 'Install: Claude Code').click()
  await expect(page.getByRole('dialog')).toContainText(new RegExp(`${file}[^]*perch-hook`))
  await expectAccessible(page)
  expect(existsSync(file)).toBe(false)
  await button(page, 'Install').click()
  await expect(page.getByRole('banner')).toContainText('Guard not yet called')
  isRefused(sandbox)
  await expect(page.getByRole('banner')).toContainText('Protected')

  await button(page, 'Policy').click()
  await button(page, 'Edit the list of All projects').click()
  await button(page, 'Enforce').click()
  await expect(page.getByText('An empty list blocks every tool')).toBeVisible()
  await button(page, 'Add all 1').click()
  await expectAccessible(page)
  await button(page, 'Save').click()
  await expect(page.getByRole('list', { name: 'Allowlists' })).toContainText(/Enforce.*Bash/)
  expect([isRefused(sandbox), isRefused(sandbox, { tool_name: 'WebFetch' })]).toEqual([false, true])

  await button(page, 'Settings').click()
  await button(page, `Remove the guard from ${file}`).click()
  await button(page, 'Remove').click()
  await expect(page.getByRole('banner')).toContainText('No guard installed')
  expect(existsSync(file)).toBe(false)
})
