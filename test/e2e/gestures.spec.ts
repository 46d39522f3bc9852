import { hook, isDenied, shellCall } from '../support/hooks'
import { finding } from '../support/logs'
import { button, expect, feedRows, headline, openApp, test } from './fixtures'

const alerts = (count) =>
  Array.from({ length: count }, (_, n) => finding(`alert ${n}`, { name: `rule_${n}` })).join('')

/** The second click comes once the screen has answered the first. */
async function slowDoubleClick(page, target, hasActed) {
  await target.click()
  await hasActed()
  await page.mouse.down({ clickCount: 2 })
  await page.mouse.up({ clickCount: 2 })
}

test('a double click, or a held key, closes one alert', async ({ sandbox, page }) => {
  const app = await openApp(sandbox, page)
  sandbox.append(app.findings, alerts(5))
  const open = headline(page, 'Open alerts')
  await expect(open).toHaveText('5')
  await page.keyboard.press('o')
  await feedRows(page).first().click()
  const acknowledge = page.getByRole('complementary').getByRole('button', { name: /^Acknowledge/ })
  await slowDoubleClick(page, acknowledge, () => expect(open).toHaveText('4'))

  for (const [key, left] of [
    ['a', '3'],
    ['Enter', '2'],
  ]) {
    await acknowledge.focus()
    await page.keyboard.down(key)
    await expect(open).toHaveText(left)
    await acknowledge.focus()
    for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down(key)
    await page.keyboard.up(key)
  }
  await page.reload()
  await expect(open).toHaveText('2')
})

test('a note outlasts a failed request, and goes with the row’s own tick', async ({
  sandbox,
  page,
}) => {
  const app = await openApp(sandbox, page)
  sandbox.append(app.findings, alerts(1))
  await feedRows(page).click()
  await page.getByLabel('Note').fill('it was me')
  await page.route('**/api/events.acknowledge', (route) => route.abort(), { times: 1 })
  await page.keyboard.press('Enter')
  await expect(page.getByText(/Could not acknowledge/)).toBeVisible()
  await expect(page.getByLabel('Note')).toHaveValue('it was me')
  await feedRows(page)
    .getByRole('button', { name: /^Acknowledge/ })
    .click()
  await expect(page.getByRole('complementary')).toContainText(/Acknowledged.*it was me/)
})

test('the sidebar counts held agents, and Resume all keeps a halt of one agent', async ({
  sandbox,
  page,
}) => {
  const isRefused = (session_id) =>
    isDenied(hook(sandbox, 'claude-code', shellCall('claude-code', { session_id })))
  for (const agent of ['one', 'two', 'three']) isRefused(agent)
  sandbox.run(['halt', 'one'])
  await openApp(sandbox, page)
  await button(page, 'Halt all').click()
  await expect(page.getByText(/^3 agents held/)).toBeVisible()
  await expect(button(page, 'Halt all')).toBeHidden()
  sandbox.run(['resume', 'two'])
  await expect(page.getByText(/^2 agents held/)).toBeVisible()
  await expect(button(page, 'Halt all')).toBeVisible()

  await button(page, 'Resume all').click()
  await expect(page.getByText('1 agent stays halted for a reason of its own')).toBeVisible()
  expect(['one', 'three'].map(isRefused)).toEqual([true, false])
})

test('erasing clears the banners and the filters', async ({ sandbox, page }) => {
  const app = await openApp(sandbox, page, finding('damson'))
  await button(page, 'History').click()
  await app.call('archive.verify', {})
  await page.keyboard.press('/')
  await page.keyboard.type('damson')
  await expect(page).toHaveURL(/damson/)
  await expect(page.getByText(/^History check: Verified 1 event/)).toBeVisible()
  sandbox.run(['erase', '--yes'])
  await expect(page.getByText(/^History check: Verified 1 event/)).toBeHidden()
  await expect(page).not.toHaveURL(/damson/)
})
