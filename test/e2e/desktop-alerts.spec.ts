import { existsSync, readFileSync } from 'node:fs'
import { _electron } from '@playwright/test'
import { desktopEnv, launchDesktop, lacksDesktop, whyNoDesktop } from '../support/desktop'
import { finding } from '../support/logs'
import { expect, test, openSettings } from './fixtures'

test.skip(lacksDesktop, whyNoDesktop)

test('the login entry starts Perch in the tray, where it notifies', async ({ sandbox }) => {
  sandbox.env.PERCH_HOME = sandbox.path('my data')
  const log = sandbox.write('logs/findings.jsonl', '')
  sandbox.run(['sources', 'add', log])
  const entry = `${sandbox.home}/.config/autostart/perch.desktop`
  const first = await launchDesktop(sandbox)
  await openSettings(first.page, 'Notifications')
  await first.page.getByLabel('Start at login').click()
  await expect(first.page.getByLabel('Start at login')).toBeChecked()
  await first.app.close()

  sandbox.append(log, finding('private words').repeat(3))
  const [executablePath, ...args] = readFileSync(entry, 'utf8')
    .match(/"[^"]*"/g)!
    .map((word) => word.slice(1, -1))
  const { PERCH_HOME: _, ...atLogin } = sandbox.env
  const app = await _electron.launch({ executablePath, args, env: { ...atLogin, ...desktopEnv } })
  sandbox.onDispose(() => app.close())
  // A test display has no notification server, so the last step is recorded instead.
  await app.evaluate(({ Notification }) => {
    globalThis['shown'] = []
    Notification.isSupported = () => true
    Notification.prototype.show = function () {
      globalThis['shown'].push(this)
    }
  })
  const shown = () => app.evaluate(() => globalThis['shown'].map((n) => `${n.title}|${n.body}`))
  await expect.poll(shown).toEqual([expect.stringMatching(/^3 alerts.*\|.*fullsend · 3f6c$/)])
  expect(app.windows()).toEqual([])

  await app.evaluate(() => globalThis['shown'][0].emit('click'))
  const page = await app.firstWindow()
  await expect(page.getByRole('heading', { name: 'History', level: 1 })).toBeVisible()
  await openSettings(page, 'Notifications')
  await expect(page.getByLabel('Start at login')).toBeChecked()
  await page.getByLabel('Start at login').click()
  await expect.poll(() => existsSync(entry)).toBe(false)
})
