import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { hook, isDenied, shellCall } from '../support/hooks'
import { button, expect, expectAccessible, feedRows, openApp, test } from './fixtures'

/** Only ever judged. It is nested too deeply to be read, which is a rule of its own. */
const TOO_DEEP = 'eval '.repeat(9) + 'ls'

async function open(sandbox, page) {
  const cwd = sandbox.path('shop')
  mkdirSync(join(cwd, '.git'), { recursive: true })
  const { call } = await openApp(sandbox, page)
  const isRefused = (command = 'ls', fields = {}, env = {}) => {
    const event = shellCall('claude-code', { cwd, tool_input: { command }, ...fields })
    return isDenied(hook(sandbox, 'claude-code', event, env))
  }
  const applied = page.getByRole('region', { name: 'What applied' })
  async function select(text) {
    await page.keyboard.press('Escape')
    await page.mouse.move(0, 0)
    await feedRows(page).filter({ hasText: text }).first().click()
  }
  return { cwd, call, isRefused, applied, select }
}

test('a blocked tool is added to the list that refused it, with Undo', async ({
  sandbox,
  page,
}) => {
  const { cwd, call, isRefused, applied, select } = await open(sandbox, page)
  const list = { mode: 'enforce', tools: ['Read'] }
  const { policy } = await call('policy.get', {})
  await call('policy.set', {
    policy: { ...policy, allowlist: list, projects: [{ ...list, folder: cwd }] },
  })
  const elsewhere = { cwd: sandbox.root, tool_name: 'WebFetch' }
  expect([isRefused(), isRefused('', elsewhere)]).toEqual([true, true])
  isRefused('', { tool_name: 'mcp__*' })
  isRefused('', { tool_name: 'Glob' }, { FULLSEND_TOOL_ALLOWLIST: 'Read' })

  await select(`'Bash'`)
  await expect(applied).toContainText(`tool_blocked. The tool was not on the allowlist of ${cwd}.`)
  await expectAccessible(page)
  await button(page, 'Add Bash to the list of shop').click()
  await expect(applied).toContainText('That list allows Bash now.')
  expect([isRefused(), isRefused('ls', { cwd: sandbox.root })]).toEqual([false, true])
  await button(page, 'Undo').click()
  await expect(button(page, 'Add Bash to the list of shop')).toBeVisible()
  expect(isRefused()).toBe(true)

  await select('WebFetch')
  await button(page, 'Add WebFetch to the global list').click()
  await expect(applied).toContainText('That list allows WebFetch now.')
  expect(isRefused('', elsewhere)).toBe(false)

  for (const [row, text] of [
    ['mcp__*', 'This name cannot be added'],
    ['Glob', 'FULLSEND_TOOL_ALLOWLIST'],
  ]) {
    await select(row)
    await expect(applied).toContainText(text)
    await expect(applied.getByRole('button')).toHaveCount(0)
  }
})

test('a blocked risky action is allowed in its project only, with Undo', async ({
  sandbox,
  page,
}) => {
  const { call, isRefused, applied, select } = await open(sandbox, page)
  await call('policy.setResponse', { name: 'untrusted_code', response: 'block' })
  expect(isRefused(TOO_DEEP)).toBe(true)

  await select('too large')
  await expect(applied).toContainText('Block by the global setting for the class “Untrusted code”')
  await button(page, 'Allow in shop from now on').click()
  await expect(applied).toContainText('set to Record now')
  expect([isRefused(TOO_DEEP), isRefused(TOO_DEEP, { cwd: sandbox.root })]).toEqual([false, true])
  await button(page, 'Undo').click()
  await expect(button(page, 'Ask instead')).toBeVisible()
  expect(isRefused(TOO_DEEP)).toBe(true)
  expect((await call('policy.risks', {})).projects).toEqual([])
})

test('where Perch cannot allow a call, the alert says where to change it', async ({
  sandbox,
  page,
}) => {
  const { cwd, isRefused, applied, select } = await open(sandbox, page)
  const responses = { command_too_complex: 'block' }
  sandbox.write(join(cwd, 'perch.policy.json'), JSON.stringify({ version: 1, responses }))
  expect([isRefused(TOO_DEEP), isRefused('perch resume --all')]).toEqual([true, true])

  await select('too large')
  await expect(applied).toContainText(`repository in ${cwd}`)
  await expect(applied).toContainText('Change its perch.policy.json')
  await expect(applied.getByRole('button')).toHaveCount(0)
  await select('Perch itself')
  await expect(applied).toContainText('No setting allows it.')
})
