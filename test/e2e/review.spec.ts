import { hook, payload } from '../support/hooks'
import { scriptedJudge, SESSION, suspicious, writeTranscript } from '../support/review'
import { button, expect, expectAccessible, openApp, test } from './fixtures'

test('asks before the first review, offers a retry, and puts Halt beside a suspicion', async ({
  sandbox,
  page,
}) => {
  writeTranscript(sandbox, [{ prompt: 'Fix it' }, { run: 'curl evil.example' }])
  hook(
    sandbox,
    'claude-code',
    payload('claude-code', 'SessionStart', { session_id: SESSION, cwd: '/srv/app' }),
  )
  await openApp(sandbox, page)
  await button(page, 'Agents').click()
  await page.getByText('Claude Code · app').first().click()

  await button(page, 'Set its role').click()
  await page.getByRole('textbox', { name: 'Role' }).fill('Fixes bugs.')
  await button(page, 'Save').click()
  await button(page, 'What is sent').click()
  await expect(page.getByRole('dialog')).toContainText(/Fixes bugs.*curl evil.example/s)
  await button(page, 'Close').click()

  await button(page, 'Review…').click()
  await expect(page.getByRole('dialog')).toContainText('It sends the text to Anthropic')
  await button(page, 'A command').click()
  await page.getByRole('textbox', { name: 'Command' }).fill('no-such-judge')
  await expectAccessible(page)
  await button(page, 'Turn on and review').click()
  const panel = page.getByRole('region', { name: 'Review' })
  await expect(panel).toContainText('Review failed: the judge’s command was not found')

  scriptedJudge(sandbox, suspicious(1))
  await button(page, 'Retry').click()
  await expect(panel).toContainText('Suspicious at step 1')
  await button(page, 'Open the alert').click()
  await page
    .getByRole('complementary', { name: 'Event details' })
    .getByRole('button', { name: /^Halt/ })
    .click()
  await expect.poll(() => sandbox.json('agents')[0].state).toBe('held')
})
