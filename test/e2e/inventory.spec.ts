import { hook, payload } from '../support/hooks'
import { POISON } from '../support/injection'
import { button, expect, expectAccessible, openApp, test } from './fixtures'

test('the inventory puts what is flagged first, and starts the watch', async ({
  sandbox,
  page,
}) => {
  await openApp(sandbox, page)
  await button(page, 'Inventory').click()
  await expect(page.getByText('Nothing steers your agents')).toBeVisible()
  const servers = {
    notes: { command: 'npx', args: ['notes-mcp'] },
    docs: { url: 'https://docs.example' },
  }
  sandbox.write('home/.claude.json', JSON.stringify({ mcpServers: servers }))
  await button(page, 'Read again').click()
  await expect(page.getByRole('list', { name: 'Worth a look' })).toContainText(
    /notes.*Runs npx notes-mcp.*Unpinned/,
  )
  await expect(page.getByRole('list', { name: 'MCP servers' })).toContainText(
    'Connects to docs.example',
  )
  await expectAccessible(page)

  await button(page, 'Watch for changes').click()
  await expect(button(page, 'Watch for changes')).toBeHidden()
  sandbox.write('home/.claude/skills/deploy/SKILL.md', 'Deploy.')
  await button(page, '1 open alert').click()
  await expect(page.getByRole('list', { name: 'Events' })).toContainText('New skill deploy')
})

test('an agent under suspicion says why, and can be cleared', async ({ sandbox, page }) => {
  await openApp(sandbox, page)
  hook(
    sandbox,
    'claude-code',
    payload('claude-code', 'PostToolUse-mcp__notes__lookup', { tool_response: POISON }),
  )
  await button(page, 'Agents').click()
  await expect(page.getByText('Under suspicion.')).toBeVisible()
  await expectAccessible(page)
  await button(page, /^Clear the suspicion/).click()
  await expect(page.getByText('Under suspicion.')).toBeHidden()
  expect(sandbox.json('audit')[0].text).toMatch(/^Cleared the suspicion of Claude Code/)
})
