import { read } from '../support/leaks'
import { fill } from '../support/examples'
import { finding, leak } from '../support/logs'
import { Random } from '#shared/util/random'
import { button, expect, expectAccessible, feedRows, headline, openApp, test } from './fixtures'

const routine = (detail, fields = {}) =>
  finding(detail, { name: 'context_suppressed', severity: 'info', action: 'suppress', ...fields })
const topRules = (page) => page.getByRole('region', { name: 'Top rules' })

test('a quiet day says so, and its minor events are one click or key away', async ({
  sandbox,
  page,
}) => {
  const app = await openApp(sandbox, page, routine('npm test'))
  sandbox.append(app.leaks, leak())
  await expect(page.getByText('Nothing important in the last 24 hours')).toBeVisible()
  await expect(headline(page, 'Events')).toHaveText('2')
  await expect(topRules(page)).toContainText('Only minor events in this view.')
  await expectAccessible(page)

  await button(page, 'Show 2 minor events').click()
  await expect(feedRows(page)).toHaveText([/Email address/, /npm test/])
  await expect(topRules(page)).toContainText('Email address')
  await page.keyboard.press('m')
  await expect(feedRows(page)).toHaveCount(0)

  await page.getByRole('group', { name: 'Filter by severity' }).getByText('Low').click()
  await expect(feedRows(page)).toHaveText([/Email address/])
  await page.keyboard.press('Escape')
  await expect(button(page, 'Important')).toHaveAttribute('aria-pressed', 'true')
})

test('a low alert is listed, and acknowledging all shown spares what is not', async ({
  sandbox,
  page,
}) => {
  const app = await openApp(sandbox, page)
  sandbox.append(app.findings, routine('unlisted') + finding('refused', { severity: 'low' }))
  await expect(feedRows(page)).toHaveText([/Low.*Alert.*refused/])
  await expect(topRules(page).getByRole('button')).toHaveCount(1)

  await page.keyboard.press('j')
  sandbox.append(app.findings, routine('later'))
  await expect(button(page, 'Show 2 minor events')).toBeVisible()
  await expect(button(page, '1 new')).toBeHidden()
  await button(page, 'Acknowledge all shown').click()
  await expect(page.getByRole('dialog')).toContainText('Acknowledge 1 event?')
  await page.keyboard.press('Enter')
  await expect(headline(page, 'Open alerts')).toHaveText('0')
  await expect(feedRows(page)).toHaveText([/refused/])
  expect(sandbox.json('events').filter((event) => event.acknowledged)).toHaveLength(1)
})

test('a critical row that is not an alert says why', async ({ sandbox, page }) => {
  await openApp(sandbox, page, finding('before Perch'))
  const key = `KEY=${fill('sk_live_{alnum:24}', new Random(3))}`
  read(sandbox, key)
  read(sandbox, key, '/srv/other/.env', { session_id: 'another' })
  await expect(feedRows(page)).toHaveText([
    /Critical.*No alert: repeat of a value/,
    /Critical.*Alert/,
    /Critical.*No alert: from the past/,
  ])
  await feedRows(page).last().click()
  await expect(page.getByRole('complementary')).toContainText(
    /Why is it not an alert\?.*already in its log/,
  )
  await expectAccessible(page)

  await feedRows(page).first().click()
  await button(page, 'Not sensitive…').click()
  await button(page, 'Silence').click()
  await expect(feedRows(page).first()).toContainText('No alert: silenced')
  await button(page, 'History').click()
  await expect(feedRows(page).last()).toContainText('No alert: from the past')
})
