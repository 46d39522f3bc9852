import { ask, forcePush } from '../support/asking'
import { launchDesktop, lacksDesktop, whyNoDesktop } from '../support/desktop'
import { button, expect, test } from './fixtures'

test.skip(lacksDesktop, whyNoDesktop)

test('a request is announced and counted in the tray, and a click opens the inbox', async ({
  sandbox,
}) => {
  sandbox.run(['policy', 'preset', 'standard'])
  const { app, page: first } = await launchDesktop(sandbox)
  await expect(button(first, 'No open alerts')).toBeVisible()
  // A test display has no notification server or tray, so the last steps are recorded instead.
  await app.evaluate(({ BrowserWindow, Notification, Tray }) => {
    globalThis['shown'] = []
    Notification.isSupported = () => true
    Notification.prototype.show = function () {
      globalThis['shown'].push(this)
    }
    Tray.prototype.setToolTip = (text) => (globalThis['trayText'] = text)
    Tray.prototype.setContextMenu = (menu) => (globalThis['trayMenu'] = menu)
    BrowserWindow.getAllWindows()[0].close()
  })
  const shown = () => app.evaluate(() => globalThis['shown'].map((n) => `${n.title}|${n.body}`))
  const trayItem = () => app.evaluate(() => globalThis['trayMenu']?.items[0].label)

  const { outcome } = ask(sandbox, forcePush('private-words'))
  await expect
    .poll(shown)
    .toEqual(['Approval needed: Force push|Codex · shop · agent-one is waiting for your answer.'])
  await expect.poll(trayItem).toBe('1 call to approve')
  expect(await app.evaluate(() => globalThis['trayText'])).toMatch(/^Perch: 1 call to approve/)
  expect(app.windows()).toEqual([])

  const reopened = app.waitForEvent('window')
  await app.evaluate(() => globalThis['shown'][0].emit('click'))
  const page = await reopened
  await expect(page.getByRole('heading', { name: 'Approvals', level: 1 })).toBeVisible()
  await button(page, 'History').click()
  await app.evaluate(() => globalThis['trayMenu'].items[0].click())
  await expect(page.getByRole('heading', { name: 'Approvals', level: 1 })).toBeVisible()

  await button(page, 'Allow once').click()
  expect(await outcome).toBe('passed')
  await expect.poll(trayItem).toBe('Nothing to approve')
})
