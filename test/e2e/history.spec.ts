import { finding, leak } from '../support/logs'
import { button, expect, expectAccessible, feedRows, openApp, test } from './fixtures'

const minutesAgo = (minutes: number) => new Date(Date.now() - minutes * 60_000).toISOString()
const results = (page) => page.getByRole('region', { name: 'Results' }).getByRole('status').first()

test('searches, filters, zooms, scrolls to the end and acknowledges', async ({ sandbox, page }) => {
  const lines = Array.from({ length: 700 }, (_, n) =>
    finding(`call number-${n}.`, { timestamp: minutesAgo(n * 10 + 5) }),
  )
  const { findings } = await openApp(sandbox, page, lines.join('') + leak())
  await button(page, 'History').click()
  await expect(results(page)).toHaveText('701 events')
  await expectAccessible(page)

  await expect(async () => {
    await page.locator('.feed-scroller').evaluate((list) => list.scrollTo(0, list.scrollHeight))
    await expect(feedRows(page).last()).toContainText('number-699.', { timeout: 200 })
  }).toPass({ intervals: [50] })
  sandbox.append(findings, finding('just now'))
  await button(page, '1 new').click()
  await expect(feedRows(page).first()).toContainText('just now')

  await button(page, 'Leak 1').click()
  await expect(feedRows(page)).toHaveCount(1)
  await button(page, 'Remove filter: Leak').click()

  await expect(results(page)).toHaveText('702 events')
  const chart = (await page.getByRole('slider').boundingBox())!
  await page.mouse.move(chart.x + chart.width * 0.3, chart.y + 20)
  await page.mouse.down()
  await page.mouse.move(chart.x + chart.width * 0.5, chart.y + 20)
  await page.mouse.up()
  await expect(results(page)).toHaveText(/^1\d\d events$/)
  await button(page, /^Remove filter/).click()

  await page.keyboard.press('/')
  await page.keyboard.type('NUMBER-42.')
  await page.keyboard.press('Enter')
  await expect(feedRows(page)).toHaveCount(1)
  await page.keyboard.press('j')
  await expect(page.getByRole('complementary', { name: 'Event details' })).toContainText(
    'number-42.',
  )
  await page.getByLabel('Note').fill('typed first')
  await page.keyboard.press('Escape')
  await page.keyboard.press('a')
  await expect(page.getByRole('complementary')).toContainText('typed first')
  await expect(button(page, 'Reopen')).toBeVisible()
  await button(page, 'Audit trail').click()
  await expect(
    page.getByRole('list', { name: 'Audit trail' }).getByRole('listitem').first(),
  ).toContainText(/Acknowledged.*from a browser/)
  await expectAccessible(page)
})

test('opens a run folder, and takes a real drop of one', async ({ sandbox, page }) => {
  await openApp(sandbox, page)
  await button(page, 'History').click()
  await expect(page.getByText('No history yet')).toBeVisible()
  sandbox.write('run-1/security/findings.jsonl', `${finding('opened')}nonsense\n`)
  await button(page, 'Open a log…').click()
  await page.getByLabel('Path of a log file or folder').fill(sandbox.path('run-1'))
  await button(page, 'Import').click()
  await expect(page.getByRole('status', { name: 'Import' })).toContainText(
    /Imported 1 event.*:2: not valid JSON/,
  )

  sandbox.write('run-2/security/findings.jsonl', finding('dropped').repeat(4000))
  sandbox.write('run-2/run-telemetry.jsonl', '{"step":1}\n')
  const browser = await page.context().newCDPSession(page)
  const data = { items: [], files: [sandbox.path('run-2')], dragOperationsMask: 1 }
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await browser.send('Input.dispatchDragEvent', { type, x: 500, y: 400, data })
  await expect(page.getByRole('status', { name: 'Import' })).toContainText(
    'Imported 4,000 events from 1 file. Passed over 1',
  )
  await expect(results(page)).toHaveText('4,001 events')
})
