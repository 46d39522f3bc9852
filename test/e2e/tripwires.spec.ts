import { existsSync, mkdirSync } from 'node:fs'
import { hook, isDenied, shellCall } from '../support/hooks'
import { button, expect, expectAccessible, openApp, test } from './fixtures'

const rowsOf = (page) => page.getByRole('list', { name: 'Tripwires' }).getByRole('listitem')

test('a decoy is made, planted, tested, tripped, changed, paused and revoked without a terminal', async ({
  sandbox,
  page,
}) => {
  await openApp(sandbox, page)
  mkdirSync(sandbox.path('project'))
  await button(page, 'Tripwires').click()
  await button(page, 'Plant your first decoy').click()
  await page.getByLabel('Label').fill('Bait')
  await page.getByLabel(/^Folder or new file/).fill(sandbox.path('project'))
  await expectAccessible(page)
  await button(page, 'Create and plant').click()
  const value = await page.getByRole('textbox', { name: 'Value' }).inputValue()
  await button(page, 'Copy value').click()
  await expect(button(page, 'Copy value')).toHaveText('Copied')
  await button(page, 'Done').click()
  await expect(rowsOf(page)).toHaveText([/Armed.*Bait.*\.env\.production.*No trips.*In place/])
  await expect(page.getByText('decoys cannot trip yet')).toBeVisible()
  expect(await page.content()).not.toContain(value)

  await button(page, 'Test…').click()
  await button(page, 'Run test').click()
  await expect(page.getByRole('dialog')).toContainText('It trips')
  await page.keyboard.press('Escape')
  await page.getByLabel('Sent in a tool’s input').selectOption('Block')
  await expect(page.getByLabel('Sent in a tool’s input')).toHaveValue('block')
  const send = () =>
    hook(
      sandbox,
      'claude-code',
      shellCall('claude-code', { tool_input: { command: `echo ${value}` } }),
    )
  expect(Object.keys(send().reply)).toEqual(['hookSpecificOutput'])
  await expect(rowsOf(page)).toHaveText([/Tripped.*1 trip/])
  await expect(page.getByRole('list', { name: 'Trips' })).toContainText('Blocked.')
  await expectAccessible(page)
  await page
    .getByRole('list', { name: 'Trips' })
    .getByRole('button', { name: /Claude Code/ })
    .click()
  await expect(page.getByRole('list', { name: 'Steps', exact: true })).toBeVisible()

  await button(page, 'Live').click()
  await page.getByRole('group', { name: 'Filter by severity' }).getByText('Low').click()
  const banner = page.getByRole('region', { name: 'Open trip' })
  await expect(banner).toContainText(/send out a tripwire.*Bait/)
  await expectAccessible(page)
  await button(page, 'Acknowledge this trip').click()
  await expect(banner).toHaveCount(0)

  await button(page, 'Tripwires').click()
  await button(page, 'Pause').click()
  await expect(rowsOf(page)).toHaveText([/Paused/])
  expect(isDenied(send())).toBe(false)
  await button(page, 'Revoke…').click()
  await button(page, 'Revoke').click()
  await expect(page.getByText('No tripwires yet')).toBeVisible()
  expect(existsSync(sandbox.path('project/.env.production'))).toBe(false)
})

test('a file is watched and its change accepted, and one click covers what steers agents', async ({
  sandbox,
  page,
}) => {
  await openApp(sandbox, page)
  const file = sandbox.write('project/deploy.sh', 'one')
  await button(page, 'Tripwires').click()
  await button(page, 'Watch a file…').click()
  await page.getByLabel('Path of a file or folder').fill(`${file}x`)
  await button(page, 'Watch').click()
  await expect(page.getByRole('dialog')).toContainText('no such file or folder')
  await page.getByLabel('Path of a file or folder').fill(file)
  await button(page, 'Watch').click()
  await expect(rowsOf(page)).toHaveText([/Armed.*deploy\.sh/])

  sandbox.write(file, 'two')
  await expect(rowsOf(page)).toHaveText([/Tripped.*1 change to accept/])
  await expectAccessible(page)
  await button(page, 'Accept the new state').click()
  await expect(rowsOf(page)).toHaveText([/Armed/])
  await expect(button(page, 'No open alerts')).toBeVisible()

  await button(page, 'Watch what steers agents').click()
  await expect(page.getByRole('list', { name: 'Watched paths' })).toContainText(
    `${sandbox.home}/.claude/CLAUDE.md`,
  )
})

test('a watched folder lists its first 100 changes by their paths inside it', async ({
  sandbox,
  page,
}) => {
  const { call } = await openApp(sandbox, page)
  sandbox.write('project/README', '')
  await call('tripwires.watch', { path: sandbox.path('project') })
  for (let n = 0; n < 101; n++) sandbox.write(`project/src/${n}.ts`, '')
  await button(page, 'Tripwires').click()
  await rowsOf(page).click()
  await expect(page.getByText('Accepting covers all 101')).toBeVisible()
  const changes = page.getByRole('list', { name: 'Changes' }).getByRole('listitem')
  await expect(changes).toHaveCount(100)
  await expect(changes.first()).toHaveText('added src/0.ts')
})
