import { hook, shellCall } from '../support/hooks'
import { finding, leak } from '../support/logs'
import { button, expect, expectAccessible, feedRows, headline, openApp, test } from './fixtures'

const hoursAgo = (hours: number) => ({
  timestamp: new Date(Date.now() - hours * 3_600_000).toISOString(),
})
const history = () =>
  finding('early', { ...hoursAgo(20), severity: 'low', name: 'zero_width' }) +
  finding('midday', { ...hoursAgo(10), severity: 'medium' }) +
  finding('recent', hoursAgo(2))

const bar = (page, severity) => page.locator(`.histogram path[fill="var(--${severity})"]`)
const tooltip = (page) => page.getByRole('tooltip')

async function centreOf(locator) {
  // A redraw can replace the element while it is being measured.
  let box
  await expect.poll(async () => (box = await locator.boundingBox())).not.toBeNull()
  const { x, y, width, height } = box
  return [x + width / 2, y + height / 2] as const
}

test('the histogram has axes and a tooltip, and zooms with the mouse', async ({
  sandbox,
  page,
}) => {
  await openApp(sandbox, page, history())
  await expect(page.locator('.histogram .recharts-yAxis-tick-labels text')).toHaveText([
    '0',
    '1',
    '2',
  ])
  const times = page.locator('.histogram .recharts-xAxis-tick-labels text')
  await expect(times).toContainText([/^\d\d:00$/, /^\d\d:00$/])

  await page.mouse.move(...(await centreOf(bar(page, 'low'))))
  await expect(tooltip(page)).toHaveText(/\d\d:\d\d – .*Low 1$/)
  await expect(tooltip(page)).toBeVisible()
  await expectAccessible(page)
  await page.mouse.down()
  await page.mouse.move(...(await centreOf(bar(page, 'medium'))), { steps: 3 })
  await expect(tooltip(page)).toHaveText(/Medium 1Low 1$/)
  await page.mouse.up()
  await expect(feedRows(page)).toHaveText([/midday/, /early/])
  await expect(bar(page, 'critical')).toHaveCount(0)

  await page.mouse.click(...(await centreOf(bar(page, 'medium'))))
  await expect(feedRows(page)).toHaveText([/midday/])
  await page.mouse.move(5, 5)
  await expect(tooltip(page)).toHaveCount(0)
})

for (const screen of ['Live', 'History']) {
  test(`the keyboard reads and zooms the histogram in ${screen}`, async ({ sandbox, page }) => {
    await openApp(sandbox, page, history())
    await button(page, new RegExp(`^${screen}`))
      .first()
      .click()
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(screen)
    await expect(bar(page, 'critical')).toHaveCount(1)
    await expect(page.locator('.histogram .recharts-xAxis-tick-labels')).toContainText(/\d:00/)
    const slider = page.getByRole('slider')
    await slider.press('Home')
    await expect(slider).toHaveAttribute('aria-valuenow', '0')
    await expect(tooltip(page)).toBeVisible()
    while (!(await slider.getAttribute('aria-valuetext'))!.includes('medium'))
      await page.keyboard.press('Shift+ArrowRight')
    await expect(tooltip(page)).toHaveText(/Medium 1Low 1$/)
    await page.keyboard.press('Enter')
    await expect(feedRows(page)).toHaveText([/midday/, /early/])
  })
}

test('lanes line up with the bars, and lanes and rules have tooltips', async ({
  sandbox,
  page,
}) => {
  await openApp(sandbox, page, history())
  await expect(headline(page, 'Events')).toHaveText('3')
  await button(page, 'All events').click()
  const [x, y] = await centreOf(page.locator('.lanes path[fill="var(--low)"]'))
  expect(Math.abs(x - (await centreOf(bar(page, 'low')))[0])).toBeLessThan(1.5)

  await page.getByRole('region', { name: 'Top rules' }).getByText('Zero-width characters').hover()
  await expect(tooltip(page)).toHaveText(/zero_width.*Events 1Worst Low$/)
  await page.mouse.move(x, y)
  await expect(tooltip(page)).toHaveText(/fullsend.*Events 1Worst Low$/)
  await expect(tooltip(page)).toBeInViewport({ ratio: 1 })
  await page.mouse.click(x, y)
  await expect(feedRows(page)).toHaveText([/early/])
})

test('the leak trend has axes, and a tooltip for the mouse and the keyboard', async ({
  sandbox,
  page,
}) => {
  const app = await openApp(sandbox, page)
  sandbox.append(app.leaks, leak({ type: 'github_pat' }))
  await expect(feedRows(page)).toHaveCount(1)
  await page.keyboard.press('e')
  const trend = page.getByRole('application', { name: 'Score per day' })
  await expect(trend.locator('.recharts-xAxis-tick-labels text').last()).toHaveText('Today')
  await expect(trend.locator('.recharts-yAxis-tick-labels text')).toHaveCount(3)
  await trend.press('ArrowRight')
  await expect(tooltip(page)).toHaveText(/Leaks 0Score 0$/)
  await trend.blur()
  await page.mouse.move(...(await centreOf(trend.locator('.recharts-bar path'))))
  await expect(tooltip(page)).toHaveText(/Leaks 1Score [1-9]/)
  await page.getByRole('group', { name: 'By type' }).getByRole('button').hover()
  await expect(tooltip(page)).toHaveText(/^GitHub token.*Leaks 1/)
  await expectAccessible(page)
})

test('an agent’s sparkline tells the calls in each minute', async ({ sandbox, page }) => {
  await openApp(sandbox, page)
  hook(sandbox, 'claude-code', shellCall('claude-code'))
  await button(page, 'Agents').click()
  const bars = page.locator('.sparkline .recharts-bar path')
  await expect(bars).toHaveCount(15)
  await page.mouse.move(...(await centreOf(bars.first())))
  await expect(page.locator('.chart-tooltip')).toHaveText('14 min agoCalls 0')
})
