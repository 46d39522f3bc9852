import { ask, forcePush } from '../support/asking'
import { githubToken } from '../support/leaks'
import { monitorPidOf } from '../support/sandbox'
import { button, expect, expectAccessible, openApp, recordNotifications, test } from './fixtures'

const prompt = (page) => page.getByRole('complementary', { name: 'Approval needed' })
const request = (page) => page.getByRole('article', { name: 'Request' })
const armed = (page) => expect(button(page, 'Deny')).toBeEnabled()

test.beforeEach(({ sandbox }) => void sandbox.run(['policy', 'preset', 'standard']))

test('a waiting call shows on any screen without taking focus or moving anything', async ({
  sandbox,
  page,
}) => {
  await recordNotifications(page, 'granted')
  const { call } = await openApp(sandbox, page)
  await ask(sandbox, 'ls').outcome
  await button(page, 'Agents').click()
  const row = page.getByRole('list', { name: 'Agents' })
  await expect(row).toContainText('Working')
  await call('agents.rename', { id: 'agent-one', nickname: 'Mover' })
  const places = () => Promise.all([row.boundingBox(), button(page, 'Agents').boundingBox()])
  const before = await places()

  const secret = githubToken()
  const { outcome } = ask(sandbox, `TOKEN=${secret} ${forcePush()} # <b>\u202egnp\u001b`)
  await expect(prompt(page)).toContainText(/Mover.*Waiting, \d+ \w+ left.*Codex in \S+shop/)
  await expect(prompt(page)).toContainText('Would overwrite the history of main')
  await expect(prompt(page)).toContainText('# <b>\\u{202e}gnp\\u{1b}')
  await expect(prompt(page)).not.toContainText(secret)
  await expect(row).toContainText('Waiting for your approval')
  await expect(page).toHaveTitle(/^1 to approve/)
  await expect(button(page, 'Agents')).toBeFocused()
  expect(await places()).toEqual(before)
  await expect
    .poll(() => page.evaluate(() => window['shown'].filter((text) => /^Approval/.test(text))))
    .toEqual(['Approval needed: Force push|Mover · agent-one is waiting for your answer.'])
  await armed(page)
  await expectAccessible(page)

  await button(page, 'Deny').click()
  expect(await outcome).toBe('refused')
  await expect(prompt(page)).toBeHidden()
  await expect(button(page, 'Nothing to approve')).toBeVisible()
})

test('a double click or a held key answers one request', async ({ sandbox, page }) => {
  const { call } = await openApp(sandbox, page)
  for (const branch of ['one', 'two', 'three', 'four', 'five']) ask(sandbox, forcePush(branch))
  await button(page, '5 to approve').click()
  const left = async () => (await call('approvals.list', {})).length

  await armed(page)
  await button(page, 'Allow once').dblclick({ delay: 120 })
  await expect(button(page, '4 to approve')).toBeVisible()
  await armed(page)
  expect(await left()).toBe(4)

  // The repeats begin only once the next request takes answers.
  await page.keyboard.down('1')
  await expect(button(page, '3 to approve')).toBeVisible()
  await armed(page)
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down('1')
  await page.keyboard.up('1')
  expect(await left()).toBe(3)

  await button(page, 'Deny').focus()
  await page.keyboard.down('Enter')
  await expect(button(page, '2 to approve')).toBeVisible()
  await expect(request(page).getByRole('heading', { level: 2 })).toBeFocused()
  await armed(page)
  await button(page, 'Deny').focus()
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down('Enter')
  await page.keyboard.up('Enter')
  expect(await left()).toBe(2)
  await expectAccessible(page)
})

test('a refused call is let through once, and a grant holds until it is revoked', async ({
  sandbox,
  page,
}) => {
  expect(await ask(sandbox, forcePush()).outcome).toBe('refused')
  await openApp(sandbox, page)
  await page.keyboard.press('i')
  await expect(request(page)).toContainText(/Refused for now.*when the agent tries it again/)
  await button(page, 'Allow once').click()
  await expect(page.getByRole('heading', { name: 'Nothing to approve' })).toBeVisible()
  await expectAccessible(page)
  expect(await ask(sandbox, forcePush()).outcome).toBe('passed')

  const again = ask(sandbox, forcePush())
  await expect(button(page, 'Allow for this project')).toHaveAccessibleDescription(
    /^Every “git push --force to main at origin” by any agent in \S+shop until you revoke it/,
  )
  await button(page, 'Allow for this project').click()
  expect(await again.outcome).toBe('passed')
  expect(await ask(sandbox, forcePush(), 'agent-two').outcome).toBe('passed')

  await button(page, 'Policy and grants').click()
  await expect(page.getByRole('list', { name: 'Grants' })).toContainText(/every agent in \S+shop/)
  await expectAccessible(page)
  await button(page, /^Revoke git push/).click()
  await expect(page.getByText('Nothing is granted.')).toBeVisible()
  const last = ask(sandbox, forcePush())
  await prompt(page).getByRole('button', { name: 'Halt' }).click()
  expect(await last.outcome).toBe('refused')
  expect(sandbox.json('agents').find(({ id }) => id === 'agent-one').halt).not.toBeNull()
})

test('the inbox works while the monitor is stuck', async ({ sandbox, page }) => {
  const { child } = await openApp(sandbox, page)
  const monitor = monitorPidOf(child.pid!)
  process.kill(monitor, 'SIGSTOP')
  try {
    await page.reload()
    await expect(button(page, 'Nothing to approve')).toBeVisible()
    const { outcome } = ask(sandbox, forcePush())
    await button(page, '1 to approve').click()
    await button(page, 'Allow for this session').click()
    expect(await outcome).toBe('passed')
  } finally {
    process.kill(monitor, 'SIGCONT')
  }
})

test('the demo has a call that waits', async ({ sandbox, page }) => {
  await page.goto((await sandbox.serve(['demo', '--port', '0'])).url)
  await expect(prompt(page)).toContainText(
    /Waiting.*injected instructions from issues.example.*paste.example/,
  )
  await button(page, 'Answer later').click()
  await expect(prompt(page)).toBeHidden()

  await button(page, '1 to approve').click()
  await expect(page.getByRole('article')).toContainText('Waiting')
  await button(page, 'Leaks').click()
  await expect(page.getByRole('heading', { name: 'Credentials', exact: true })).toBeVisible()
  await expect(prompt(page)).toBeHidden()
})
