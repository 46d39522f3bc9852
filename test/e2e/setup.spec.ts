import { existsSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { button, expect, expectAccessible, feedRows, openApp, test } from './fixtures'

const finding = (detail: string) =>
  `${JSON.stringify({ trace_id: 'run', timestamp: new Date(), scanner: 'ssrf_pretool', name: 'ssrf_blocked', severity: 'high', detail, action: 'block' })}\n`

test('the first run protects the agents that are there, and ends in a real alert', async ({
  sandbox,
  page,
}) => {
  sandbox.env.PATH = `${sandbox.path('bin')}:/bin`
  for (const folder of ['.gemini', '.pi/agent'])
    mkdirSync(join(sandbox.home, folder), { recursive: true })
  await page.goto((await sandbox.serve()).url)
  const step = (title: string) =>
    page.getByRole('list', { name: 'Set-up steps' }).locator('> li').filter({ hasText: title })
  await button(page, 'Send a test alert').click()
  await expect(page.getByText('No hook is installed yet')).toBeVisible()
  await expectAccessible(page)

  await button(page, /^Protect all/).click()
  await button(page, 'Mask credentials').click()
  await button(page, 'Start watching').click()
  await button(page, 'Skip: Plant a decoy').click()
  for (const title of [
    'Protect your agents',
    'Choose how strict',
    'Keep credentials',
    'Watch what steers',
  ])
    await expect(step(title)).toContainText('Done')
  expect(existsSync(join(sandbox.home, '.pi/agent/extensions/perch.js'))).toBe(true)
  await button(page, 'Send a test alert').click()
  await expect(feedRows(page)).toContainText(['Test alert'])
  expect(sandbox.json('agents')).toEqual([])

  await button(page, 'Set up').click()
  await expect(step('Plant a decoy')).toContainText('Skipped')
  await button(page, 'Show: Plant a decoy').click()
  await expect(button(page, 'Plant a decoy…')).toBeVisible()
})

test('the palette goes to a page of Settings, and searches History, by the keyboard alone', async ({
  sandbox,
  page,
}) => {
  await openApp(sandbox, page, finding('quince') + finding('medlar'))
  async function run(text: string) {
    await page.keyboard.press('Control+k')
    await page.getByRole('combobox', { name: 'Command' }).fill(text)
    await expectAccessible(page)
    await page.keyboard.press('Enter')
  }
  await run('notif')
  await expect(page.getByRole('heading', { level: 2 })).toHaveText(['Notifications'])
  await run('quince')
  await expect(feedRows(page)).toContainText(['quince'])
  await expect(feedRows(page)).toHaveCount(1)
})

test('the charts fold in a short window, and keep the user’s choice', async ({ sandbox, page }) => {
  await openApp(sandbox, page, finding('one'))
  const timeline = page.getByRole('region', { name: 'Violations over time' })
  await expect(timeline).toBeVisible()
  await page.setViewportSize({ width: 900, height: 600 })
  await expect(timeline).toBeHidden()
  await page.keyboard.press('f')
  await page.reload()
  await expect(timeline).toBeVisible()
})

test('results name their subject, and fold away on another screen', async ({ sandbox, page }) => {
  const { call } = await openApp(sandbox, page)
  const jobs = page.getByRole('region', { name: 'Jobs' })
  for (const name of ['first.jsonl', 'second.jsonl']) {
    await call('history.import', { paths: [sandbox.write(name, `${finding(name)}broken\n`)] })
    await expect(jobs.getByRole('status')).toHaveText([
      new RegExp(`Import of ${name}: Imported 1 event`),
    ])
  }
  await button(page, 'Agents').click()
  await expect(jobs.getByRole('status')).toHaveCount(0)
  await button(page, /^Show \d earlier result/).click()
  await expect(jobs).toContainText('second.jsonl')
  await button(page, 'Clear').click()
  await expect(jobs).toBeHidden()
})

test('Canary’s decoys are imported from a typed path, and a test’s result goes with its text', async ({
  sandbox,
  page,
}) => {
  await openApp(sandbox, page)
  const value = 'quince-medlar-damson-4711'
  const file = sandbox.write(
    'elsewhere/canaries.jsonl',
    JSON.stringify({ type: 'custom', status: 'armed', label: 'Old decoy', value }),
  )
  await button(page, 'Tripwires').click()
  await button(page, 'Import Canary’s decoys…').click()
  await page.getByRole('dialog').getByRole('textbox').fill(file)
  await button(page, 'Import').click()
  await page.getByRole('list', { name: 'Tripwires' }).getByText('Old decoy').click()
  await button(page, 'Test…').click()
  const [field, result] = [
    page.getByLabel('The value, plain or encoded'),
    page.getByRole('dialog').getByRole('status'),
  ]
  await field.fill(value)
  await button(page, 'Run test').click()
  await expect(result).toContainText('It trips')
  await field.fill('something else')
  await expect(result).toBeHidden()
})
