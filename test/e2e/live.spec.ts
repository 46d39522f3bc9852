import { finding, leak, sampleLine, sampleLines } from '../support/logs'
import { button, expect, expectAccessible, feedRows, headline, openApp, test } from './fixtures'

const minutesAgo = (minutes: number) => ({
  timestamp: new Date(Date.now() - minutes * 60_000).toISOString(),
})

test('sample lines appear, move the charts, are explained and can be acknowledged', async ({
  sandbox,
  page,
}) => {
  const app = await openApp(sandbox, page)
  await expect(page.getByText('No violations so far')).toBeVisible()
  await expectAccessible(page)

  sandbox.append(app.findings, sampleLine('fullsend/hooks.jsonl', 'canary_exfil'))
  sandbox.append(app.leaks, sampleLine('sonomos/v1.3/leaks.jsonl', 'Larkspur'))
  await button(page, 'All events').click()
  await expect(feedRows(page)).toHaveText([
    /Street Address.*14••ne/,
    /send out the canary token.*Alert.*Blocked/,
  ])
  await expect(headline(page, 'Events')).toHaveText('2')
  await expect(page.locator('.histogram .bars path[fill="var(--critical)"]')).toHaveCount(1)
  await expect(
    page.getByRole('list', { name: 'Timeline by agent' }).getByRole('listitem'),
  ).toHaveText([/fullsend · 3f6c/, /Unknown agent/])
  await expect(page).toHaveTitle('(1) Perch')
  await expect(page.getByRole('region', { name: 'Open trip' })).toBeVisible()

  await feedRows(page).last().click()
  const details = page.getByRole('complementary', { name: 'Event details' })
  await expect(details).toContainText(
    /No honest task needs that token.*The hook refused the call.*What to do/,
  )
  await expectAccessible(page)
  await details.getByLabel('Note').fill('my own test')
  await details.getByRole('button', { name: 'Acknowledge' }).click()
  await expect(button(page, 'No open alerts')).toBeVisible()

  await app.stop()
  await expect(page.getByText('Connection lost')).toBeVisible()
  await page.goto((await sandbox.serve()).url)
  await feedRows(page).last().click()
  await expect(details).toContainText(/from a browser.*my own test/)
  await expectAccessible(page)
})

test('repeats are one row; one, the group, or all shown can be acknowledged and undone', async ({
  sandbox,
  page,
}) => {
  const app = await openApp(sandbox, page)
  sandbox.append(app.findings, finding('other', minutesAgo(1)) + finding('again').repeat(3))
  await expect(feedRows(page)).toHaveText([/×3.*again/, /other/])
  const open = headline(page, 'Open alerts')

  await page.keyboard.press('j')
  await page.getByRole('list', { name: 'Occurrences' }).getByRole('button').first().click()
  await expect(open).toHaveText('3')
  await page.getByLabel('Note').fill('typed first')
  await page.keyboard.press('Escape')
  await page.keyboard.press('a')
  await expect(open).toHaveText('1')
  expect(sandbox.run(['audit']).stdout).toContain('typed first')
  await expect(page.getByText('Acknowledged 2 events')).toBeVisible()
  await button(page, 'Undo').click()
  await expect(open).toHaveText('3')

  await page.keyboard.press('Escape')
  await button(page, 'Acknowledge all shown').click()
  await expect(page.getByRole('dialog')).toContainText('Acknowledge 3 events?')
  await expectAccessible(page)
  sandbox.append(app.findings, finding('unseen'))
  await expect(open).toHaveText('4')
  await page.keyboard.press('Enter')
  await expect(open).toHaveText('1')
  expect(sandbox.json('events', '--open').map(({ detail }) => detail)).toEqual(['unseen'])

  sandbox.run(['ack', '5'])
  await expect(open).toHaveText('0')
})

test('open alerts can be worked through by keyboard alone', async ({ sandbox, page }) => {
  const app = await openApp(sandbox, page, finding('history', minutesAgo(9)))
  sandbox.append(app.findings, finding('first', minutesAgo(2)) + finding('second', minutesAgo(1)))
  await expect(feedRows(page)).toHaveCount(3)
  await page.keyboard.press('o')
  await expect(feedRows(page)).toHaveCount(2)
  await page.keyboard.press('j')
  await page.keyboard.press('a')
  await expect(page.getByRole('complementary')).toContainText('first')
  await page.keyboard.press('a')
  await expect(page.getByRole('heading', { name: /No open alerts/ })).toBeVisible()
  await page.keyboard.press('u')
  await expect(feedRows(page)).toHaveText([/first/])
  await page.keyboard.press('?')
  await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toBeVisible()
})

test('the feed is virtual, pages on, and holds still while it is read', async ({
  sandbox,
  page,
}) => {
  const app = await openApp(
    sandbox,
    page,
    Array.from({ length: 900 }, (_, n) => finding(`row ${n}.`, minutesAgo(n + 1))).join(''),
  )
  await expect(feedRows(page).first()).toContainText('row 0.')
  await feedRows(page).first().hover()
  await expect(async () => {
    await page.mouse.wheel(0, 20_000)
    await expect(page.getByText('row 899.')).toBeInViewport({ timeout: 300 })
  }).toPass()
  expect(await feedRows(page).count()).toBeLessThan(30)

  const place = await page.getByText('row 899.').boundingBox()
  sandbox.append(
    app.findings,
    Array.from({ length: 12 }, (_, n) => finding(`fresh ${n}.`)).join(''),
  )
  await expect(button(page, '12 new')).toBeVisible()
  expect(await page.getByText('row 899.').boundingBox()).toEqual(place)
  await button(page, '12 new').click()
  await expect(feedRows(page).first()).toContainText('fresh 11.')
})

test('a row that is pressed just as a flood replaces it still opens', async ({ sandbox, page }) => {
  const app = await openApp(sandbox, page, finding('pressed.', minutesAgo(1)))
  await expect(feedRows(page).first()).toContainText('pressed.')
  // The press falls between the arrival of the new rows and their drawing.
  await page.evaluate(() => {
    Response.prototype.json = async function () {
      const text = await this.text()
      const row = [...document.querySelectorAll('.feed-row-main')].find((one) =>
        one.textContent.includes('pressed.'),
      )
      const press = new PointerEvent('pointerdown', { bubbles: true, pointerType: 'mouse' })
      if (text.includes('flood 149.') && this.url.endsWith('events.feed'))
        setTimeout(() => row?.dispatchEvent(press))
      return JSON.parse(text)
    }
  })
  sandbox.append(
    app.findings,
    Array.from({ length: 150 }, (_, n) => finding(`flood ${n}.`)).join(''),
  )
  await expect(page.locator('.detail')).toContainText('pressed.')
  await expect(button(page, /^15[01] new/)).toBeVisible()
})

test('charts filter the feed', async ({ sandbox, page }) => {
  const history =
    finding('morning', { ...minutesAgo(1200), severity: 'low', name: 'zero_width' }) +
    finding('recent', minutesAgo(30))
  const app = await openApp(sandbox, page, history)
  sandbox.append(app.leaks, leak({ type: 'github_pat', cwd: '/home/dev/billing-api' }))
  await expect(headline(page, 'Events')).toHaveText('3')
  async function expectOnly(text: RegExp) {
    await expect(feedRows(page)).toHaveText([text])
    await page.keyboard.press('Escape')
    await expect(headline(page, 'Events')).toHaveText('3')
  }

  const { x, y, width } = (await page.getByRole('slider').boundingBox())!
  await page.mouse.move(x + 2, y + 20)
  await page.mouse.down()
  await page.mouse.move(x + width / 2, y + 20, { steps: 3 })
  await page.mouse.up()
  await expect(page.getByText('1 open alert is outside this view')).toBeVisible()
  await expectOnly(/morning/)

  // The chart is redrawn after the counts. Back at the whole day, the bar is in its first quarter.
  let bar
  await expect(async () => {
    bar = await page.locator('.histogram .bars path[fill="var(--low)"]').boundingBox()
    expect(bar.x).toBeLessThan(x + width / 4)
  }).toPass({ timeout: 15_000 })
  await page.mouse.click(bar.x + bar.width / 2, bar.y + 2)
  await expectOnly(/morning/)
  await page.getByRole('group', { name: 'Filter by severity' }).getByText('Critical').click()
  await expectOnly(/recent/)
  await button(page, 'All events').click()
  await page.getByRole('region', { name: 'Top rules' }).getByText('Zero-width characters').click()
  await expectOnly(/morning/)
  await page.getByRole('list', { name: 'Timeline by agent' }).getByText('billing-api').click()
  await expectOnly(/GitHub token/)

  await page.keyboard.press('/')
  await page.keyboard.type('allowlist')
  await expect(page.getByRole('option')).toHaveCount(1)
  await expectAccessible(page)
  await page.keyboard.press('Enter')
  await expectOnly(/recent/)
  await button(page, '15m').click()
  await expect(feedRows(page)).toHaveText([/GitHub token/])
})

test('a line with an old time is not hidden by the range', async ({ sandbox, page }) => {
  const app = await openApp(sandbox, page, finding('today'))
  await button(page, 'All events').click()
  await expect(feedRows(page)).toHaveCount(1)
  sandbox.append(app.leaks, leak(minutesAgo(3 * 24 * 60)))
  await expect(feedRows(page)).toHaveCount(2)
  await button(page, '1h').click()
  sandbox.append(app.leaks, leak(minutesAgo(120)))
  await expect(page.getByText('1 new event is older than this range')).toBeVisible()
})

test('markup in a log stays text', async ({ sandbox, page }) => {
  const app = await openApp(sandbox, page)
  const markup = '<img src=x onerror="document.title=1"><b>bold</b>'
  sandbox.append(
    app.findings,
    sampleLines('fullsend/chained.jsonl').join('') +
      finding(markup, { name: markup, trace_id: '__proto__' }),
  )
  await expect(headline(page, 'Events')).toHaveText('9')
  await page.keyboard.press('o')
  await feedRows(page).filter({ hasText: 'onerror' }).click()
  await expect(page.getByRole('complementary').locator('pre')).toHaveText(markup)
  await expect(page.locator('main img, main b, main i')).toHaveCount(0)
})

for (const [fault, body, cause] of [
  ['a refusal', '{"ok":false,"error":"The database is locked."}', 'The database is locked.'],
  ['an unknown shape', '{"ok":true,"value":7}', 'Perch’s answer could not be read.'],
  ['no JSON', 'Bad Gateway', 'Perch’s answer could not be read.'],
])
  test(`after ${fault}, the list stays and says why it is behind`, async ({ sandbox, page }) => {
    const app = await openApp(sandbox, page, finding('first'))
    await expect(feedRows(page)).toHaveCount(1)
    await page.route(/\/api\/.*feed/, (route) => route.fulfill({ body }))
    sandbox.append(app.findings, finding('second'))
    await expect(page.getByText(`This list is out of date. ${cause}`)).toBeVisible()
    await expect(feedRows(page)).toHaveCount(1)
  })
