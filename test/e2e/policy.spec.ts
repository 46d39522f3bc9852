import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import { hook, shellCall } from '../support/hooks'
import { Sandbox } from '../support/sandbox'
import { button, expect, expectAccessible, openApp, test as base } from './fixtures'

// Every command here is text for the guard to judge. None is run.
const RESET = 'git reset --hard'

/** A user who has installed the hook, with uncommitted work in a repository. */
class Guarded extends Sandbox {
  readonly project = this.path('project')

  constructor() {
    super()
    const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com']
    const git = (...args: string[]) =>
      execFileSync('git', [...identity, ...args], { cwd: this.project, env: this.env })
    this.write('project/app.ts', 'Committed.\n')
    git('init', '--initial-branch=main')
    git('add', '.')
    git('commit', '-m', 'Start')
    this.write('project/app.ts', 'Not committed.\n')
    this.run(['install', 'claude-code'])
  }
}

const test = base.extend<{ guarded: Guarded }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads the fixtures needed from this pattern
  guarded: async ({}, provide) => {
    const guarded = new Guarded()
    await provide(guarded)
    await guarded.dispose()
  },
})

/** What the real hook answers. */
function isStopped(guarded: Guarded, command: string, cwd = guarded.project) {
  const event = shellCall('claude-code', { cwd, tool_input: { command } })
  const { reply } = hook(guarded, 'claude-code', event)
  return ['ask', 'deny'].includes(reply?.hookSpecificOutput?.permissionDecision)
}

/** With the app closed, no call waits for an answer. */
async function withPolicyScreen(guarded: Guarded, page: Page, work: () => Promise<void>) {
  const app = await openApp(guarded, page)
  await page.keyboard.press('p')
  await expect(page.getByRole('heading', { name: 'Policy', level: 1 })).toBeVisible()
  await work()
  await page.goto('about:blank')
  await app.stop()
}

async function chooseFolder(page: Page, folder: string) {
  await button(page, 'Choose a folder…').click()
  await page.getByLabel('Project folder').fill(folder)
  await page.keyboard.press('Enter')
}

const verdict = (page: Page) => page.getByRole('status', { name: 'Verdict' })
const commandBox = (page: Page) => page.getByLabel('Command', { exact: true })
const folderBox = (page: Page) => page.getByLabel('Folder (your home if empty)')
const policyFile = (guarded: Guarded) => `${guarded.env.PERCH_HOME}/risk-policy.json`

test('without a preset risky actions are only watched, and choosing one makes the guard stop them', async ({
  guarded,
  page,
}) => {
  guarded.write(policyFile(guarded), '{"version":1}')
  expect(isStopped(guarded, RESET)).toBe(false)
  await withPolicyScreen(guarded, page, async () => {
    await button(page, 'Live').click()
    await page.getByRole('button', { name: /only watched.*Choose a preset/ }).click()
    await expect(page.getByText('No preset is chosen yet')).toBeVisible()
    await expect(button(page, 'Watch')).toHaveAttribute('aria-pressed', 'false')
    await page.keyboard.press('/')
    await page.keyboard.type(RESET)
    await folderBox(page).fill(guarded.project)
    await expect(verdict(page)).toContainText(/Flag.*Would discard uncommitted changes/)
    await expectAccessible(page)

    await button(page, 'Standard').press('Enter')
    await expect(verdict(page)).toContainText('It would wait for your answer.')
    await expect(page.getByRole('banner')).not.toContainText('only watched')
  })
  expect(isStopped(guarded, RESET)).toBe(true)
})

test('a class and a rule are set for one project, and lead back to the preset', async ({
  guarded,
  page,
}) => {
  const push = 'git push --force origin main'
  const group = page.getByLabel('Response to Remote data loss')
  const rule = page
    .getByRole('list', { name: 'Rules of Remote data loss' })
    .getByRole('listitem')
    .filter({ has: page.getByTitle('force_push') })
  guarded.run(['policy', 'preset', 'standard'])
  await withPolicyScreen(guarded, page, async () => {
    await chooseFolder(page, guarded.path('nowhere'))
    await expect(page.getByRole('dialog')).toContainText('nowhere is not a folder')
    await page.keyboard.press('Escape')
    await chooseFolder(page, guarded.project)
    await expect(page.getByText('so it follows Standard')).toBeVisible()
    await page.getByRole('button', { name: /^Remote data loss/ }).click()
    await expect(rule).toContainText('Standard preset, in all projects')
    await group.selectOption('record')
    await expect(rule).toContainText('Set for its class')
    await rule.getByRole('combobox').selectOption('block')
    await expect(rule).toContainText('Set for this rule')
    await commandBox(page).fill(push)
    await expect(verdict(page)).toContainText(/It would be refused.*force_push/)
    await expectAccessible(page)

    await button(page, 'Back to Standard').dblclick()
    await expect(rule).toContainText('Standard preset')
    await button(page, 'Undo').click()
    await expect(rule.getByRole('combobox')).toHaveValue('block')
    await rule.getByRole('button', { name: /^Reset/ }).click()
    await expect(rule.getByRole('combobox')).toHaveValue('record')
    await expect(rule.getByRole('combobox')).toBeFocused()
  })
  expect([isStopped(guarded, push), isStopped(guarded, push, guarded.home)]).toEqual([false, true])
})

test('an own rule is tested as it is typed, survives a failed save and binds the guard', async ({
  guarded,
  page,
}) => {
  expect(isStopped(guarded, 'make deploy')).toBe(false)
  await withPolicyScreen(guarded, page, async () => {
    const dialog = page.getByRole('dialog')
    await button(page, 'New rule…').click()
    await dialog.getByLabel('Name').fill('Deploys')
    await dialog.getByLabel('Program or tool').fill('make deploy')
    await expect(dialog.getByRole('status')).toContainText('must be one word')
    await button(page, 'Save').click()
    await expect(dialog.getByRole('alert')).toHaveCount(2)
    await expect(dialog.getByLabel('Name')).toHaveValue('Deploys')

    await dialog.getByLabel('Program or tool').fill('make')
    await dialog.getByLabel('Arguments').fill('deploy*')
    await dialog.getByLabel('Test it').fill('echo make deploy')
    await expect(dialog.getByRole('status')).toHaveText('No match.')
    await dialog.getByLabel('Test it').fill('sudo make deploy-eu')
    await expect(dialog.getByRole('status')).toContainText('Matches')
    await button(page, 'Block').click()
    await expectAccessible(page)
    await button(page, 'Save').click()

    const rules = page.getByRole('list', { name: 'Own rules' })
    await button(page, 'Delete Deploys').click()
    await expect(rules).toContainText('No rules yet')
    await button(page, 'Undo').click()
    await expect(rules).toContainText(/Deploys.*Block.*program make/)
  })
  expect([isStopped(guarded, 'make deploy'), isStopped(guarded, 'make test')]).toEqual([
    true,
    false,
  ])
})

test('arrow keys set a response, and one that could not be saved is not shown as set', async ({
  guarded,
  page,
}) => {
  await withPolicyScreen(guarded, page, async () => {
    const group = page.getByLabel('Response to Local data loss')
    await group.selectOption('ask')
    await group.focus()
    await page.keyboard.press('ArrowUp')
    await page.keyboard.press('ArrowUp')
    await expect
      .poll(() => JSON.parse(readFileSync(policyFile(guarded), 'utf8')).responses)
      .toEqual({ local_data_loss: 'record' })

    await page.route('**/api/policy.setResponse', (route) => route.abort())
    await group.selectOption('block')
    await expect(page.getByText('Could not change the response')).toBeVisible()
    await expect(group).toHaveValue('record')
  })
  expect(isStopped(guarded, RESET)).toBe(false)
})

test('the box never shows an old verdict for new text', async ({ guarded, page }) => {
  await withPolicyScreen(guarded, page, async () => {
    await commandBox(page).fill('ls')
    await expect(verdict(page)).toContainText('Pass')
    const held = page.waitForRequest('**/api/policy.try')
    await page.route('**/api/policy.try', () => {})
    await commandBox(page).fill(RESET)
    expect(await verdict(page).textContent()).toBe('Checking…')
    await held
    expect(await verdict(page).textContent()).toBe('Checking…')

    await page.unroute('**/api/policy.try')
    await folderBox(page).fill(guarded.path('nowhere'))
    await expect(verdict(page).getByRole('alert')).toContainText('nowhere')
    await folderBox(page).fill(guarded.project)
    await expect(verdict(page)).toContainText('Would discard')
  })
})

test('a repository’s file shows what it tightens, or that it is damaged', async ({
  guarded,
  page,
}) => {
  guarded.write('project/perch.policy.json', '{"responses":{"remote_data_loss":"block"}}')
  await withPolicyScreen(guarded, page, async () => {
    await chooseFolder(page, guarded.project)
    const files = page.getByRole('list', { name: 'Repository policies' })
    await expect(files).toContainText('Remote data loss: at least Block')
    await page.getByRole('button', { name: /^Remote data loss/ }).click()
    await expect(page.getByText('Tightened by perch.policy.json').first()).toBeVisible()

    guarded.write('project/perch.policy.json', '{"responses":')
    await page.getByLabel('Scope').selectOption('')
    await chooseFolder(page, guarded.project)
    await expect(files).toContainText('Damaged')
    await expectAccessible(page)
  })
})

for (const name of ['risk-policy.json', 'policy.json']) {
  test(`a damaged ${name} is named, and replaced only after a question`, async ({
    guarded,
    page,
  }) => {
    const file = guarded.write(`${guarded.env.PERCH_HOME}/${name}`, '{"version":')
    expect(isStopped(guarded, 'ls')).toBe(true)
    await withPolicyScreen(guarded, page, async () => {
      await expect(
        page.getByRole('alert').filter({ hasText: 'A damaged policy file' }),
      ).toContainText(name)
      await expectAccessible(page)
      await button(page, 'Replace it with the defaults…').click()
      expect(readFileSync(file, 'utf8')).toBe('{"version":')
      await button(page, 'Replace').click()
      await expect(page.getByText('A damaged policy file')).toHaveCount(0)
    })
    expect(isStopped(guarded, 'ls')).toBe(false)
  })
}

test('the first install says that it chose Standard, and Settings points to the policy', async ({
  sandbox,
  page,
}) => {
  await openApp(sandbox, page)
  await button(page, 'Policy').click()
  await expect(page.getByText('this policy stops nothing yet')).toBeVisible()
  await button(page, 'Set it up').click()
  await button(page, 'Install: Claude Code').click()
  await button(page, 'Install').click()
  await expect(page.getByText(/Installed with the Standard preset/)).toBeVisible()
  await button(page, 'Go to Policy').click()
  await button(page, 'the Policy screen').click()
  await expect(button(page, 'Standard')).toHaveAttribute('aria-pressed', 'true')
})
