import { rmSync } from 'node:fs'
import { hook, payload, shellCall } from '../support/hooks'
import { finding } from '../support/logs'
import { appendActivity, manyCalls, newToken, saveSession } from '../support/sessions'
import { button, expect, expectAccessible, feedRows, openApp, test } from './fixtures'

const steps = (page) => page.getByRole('list', { name: 'Steps', exact: true }).getByRole('listitem')

test('an alert leads to its call, its spot in the session and a report', async ({
  sandbox,
  page,
}) => {
  await openApp(sandbox, page)
  const output = `GITHUB_TOKEN=${newToken()}`
  const transcript = saveSession(sandbox, 'agent-one', [
    'Find the <b>settings</b>',
    ['ls', '', 'one'],
    ['grep TOKEN app.env', output, 'two'],
  ])
  hook(sandbox, 'claude-code', payload('claude-code', 'UserPromptSubmit'))
  for (const [tool_use_id, command] of Object.entries({ one: 'ls', two: 'grep TOKEN app.env' }))
    hook(sandbox, 'claude-code', shellCall('claude-code', { tool_use_id, tool_input: { command } }))
  const result = { tool_use_id: 'two', tool_response: { stdout: output } }
  hook(sandbox, 'claude-code', payload('claude-code', 'PostToolUse-Bash', result))

  await feedRows(page).click()
  const context = page.getByRole('region', { name: 'What the agent did' })
  await expect(context.getByRole('listitem')).toHaveText([
    /Prompt 1/,
    /ls/,
    /grep … app\.env/,
    /GitHub token/,
  ])
  await context.getByText('Full call, prompt and result').click()
  await expect(context).toContainText(
    /Find the <b>settings<\/b>.*grep TOKEN app\.env.*GITHUB_TOKEN=\[masked/,
  )
  await expectAccessible(page)

  await button(page, 'Show it in the session').click()
  await expect(steps(page).locator('[aria-current]')).toContainText('GitHub token')
  await expect(steps(page).first()).toContainText('Prompt 1Find the <b>settings</b>')
  await page.reload()
  await expect(steps(page).locator('[aria-current]')).toContainText('GitHub token')
  await expectAccessible(page)
  await page.goBack()
  await expect(page.getByRole('heading', { name: 'Live' })).toBeVisible()
  await expect(context).toBeVisible()

  await button(page, 'Report…').click()
  await expect(page.getByRole('textbox', { name: 'Report' })).toHaveValue(/Call: `grep … app\.env`/)
  await page.getByRole('textbox', { name: 'File to write' }).fill(sandbox.path('incident.md'))
  await button(page, 'Save').click()
  await expect(page.getByText(/^Saved to/)).toBeVisible()
  await button(page, 'Close').click()

  await button(page, 'Agents').click()
  const row = page.getByRole('list', { name: 'Agents' }).getByRole('listitem')
  await expect(row).toContainText(/AskedFind the <b>settings<\/b>Lastgrep … app\.env/)
  rmSync(transcript)
  await button(page, /^Claude Code/).click()
  await steps(page).nth(1).click()
  await expect(page.getByRole('complementary')).toContainText(/transcript/)
  await expect(page.getByRole('complementary')).not.toContainText('settings')
})

test('a session of 50,000 calls draws few rows, follows the agent, and holds still while read', async ({
  sandbox,
  page,
}) => {
  hook(sandbox, 'claude-code', payload('claude-code', 'SessionStart', { session_id: 'long' }))
  appendActivity(sandbox, 'long', manyCalls(50_000))
  sandbox.run(['agents'])
  const { url } = await sandbox.serve()
  await page.goto(url)
  await button(page, 'Agents').click()
  await button(page, /^Claude Code/).click()
  await expect(page.getByText('Read src/file-49999.ts')).toBeInViewport()
  expect(await steps(page).count()).toBeLessThan(60)
  appendActivity(sandbox, 'long', manyCalls(40, 50_000))
  await expect(page.getByText('Read src/file-50039.ts')).toBeInViewport()

  await page.getByText('Read src/file-50039.ts').hover()
  await page.mouse.wheel(0, -30 * 25_500)
  await expect(page.getByText('Read src/file-25030.ts')).toBeInViewport()
  appendActivity(sandbox, 'long', manyCalls(1, 50_040))
  await expect(page.getByText('50,041 calls')).toBeVisible()
  await expect(page.getByText('Read src/file-25030.ts')).toBeInViewport()
  await expect(button(page, /^Halt Claude Code/)).toBeInViewport()
  await button(page, 'Latest').click()
  await expect(page.getByText('Read src/file-50040.ts')).toBeInViewport()

  await page.getByRole('searchbox').fill('file-777.ts')
  await expect(steps(page)).toHaveText([/file-777\.ts/])
  await button(page, 'History').click()
  await button(page, 'Tool calls').click()
  await page.getByRole('searchbox').fill('file-12345.ts')
  await button(page, /file-12345\.ts/).click()
  await expect(steps(page).locator('[aria-current]')).toContainText('file-12345.ts')
  await expect(steps(page).locator('[aria-current]')).toBeInViewport()
  await page.keyboard.press('j')
  await expect(page.getByRole('complementary')).toContainText('file-12346.ts')
})

test('screens, selections and filters survive a reload and come back with Back', async ({
  sandbox,
  page,
}) => {
  const { origin } = await openApp(sandbox, page, finding('apples') + finding('pears'))
  await button(page, 'History').click()
  await page.getByRole('searchbox').pressSequentially('pears')
  await expect(feedRows(page)).toHaveCount(1)
  await feedRows(page).click()
  await page.reload()
  await expect(page.getByRole('searchbox')).toHaveValue('pears')
  await expect(page.getByRole('complementary')).toContainText('pears')

  await button(page, /^Watching 2 sources/).click()
  await expect(page.getByRole('heading', { name: 'Sources' })).toBeInViewport()
  await page.goBack()
  await expect(page.getByRole('complementary')).toContainText('pears')
  await page.goBack()
  await expect(page.getByRole('complementary')).toBeHidden()
  await page.goBack()
  await expect(page.getByRole('heading', { name: 'Live' })).toBeVisible()

  await page.goto(`${origin}/#/history?event=x&from=soon&range=never&tab=none`)
  await expect(feedRows(page)).toHaveCount(2)
  await page.goto(`${origin}/#/nowhere`)
  await expect(page.getByText('Perch has no screen at that address')).toBeVisible()
})

test('the check-up opens each finding at its step, and tells Policy what a preset would do', async ({
  sandbox,
  page,
}) => {
  saveSession(sandbox, 'past', [
    'Ship it',
    ['npm test', 'ok'],
    ['git push --force origin main', 'forced'],
  ])
  await openApp(sandbox, page)
  await button(page, 'Check-up').click()
  await button(page, 'Run the check-up').click()
  await expect(
    page.getByRole('heading', { name: /^In 1 session your agents ran 1 command/ }),
  ).toBeVisible()
  await button(page, /Force push/).click()
  await expect(page.getByRole('complementary')).toContainText(
    /npm test.*Ship it.*git push --force origin main.*forced/,
  )
  await expectAccessible(page)
  await expect(button(page, 'No open alerts')).toBeVisible()
  await button(page, 'Policy').click()
  await expect(button(page, 'Strict')).toContainText('Would have interrupted 1 of 2 past calls')
  await expect(button(page, 'Watch')).toContainText('none of 2')
})
