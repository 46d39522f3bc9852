import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { desktopEnv, launchDesktop, lacksDesktop, whyNoDesktop } from '../support/desktop'
import { hook, isDenied, shellCall } from '../support/hooks'
import { finding, sampleLine } from '../support/logs'
import { BIN, monitorPidOf, ROOT } from '../support/sandbox'
import { button, expect, feedRows, headline, test } from './fixtures'

test.skip(lacksDesktop, whyNoDesktop)

async function watching(sandbox) {
  const log = sandbox.write('logs/findings.jsonl', '')
  sandbox.run(['sources', 'add', log])
  const desktop = await launchDesktop(sandbox)
  await expect(desktop.page.getByText('No violations so far')).toBeVisible()
  return { ...desktop, log }
}

test('sample lines appear in the window and can be acknowledged', async ({ sandbox }) => {
  const { page, log } = await watching(sandbox)
  sandbox.append(log, sampleLine('fullsend/hooks.jsonl', 'canary_exfil'))
  sandbox.append(
    `${sandbox.home}/.sonomos/leaks.jsonl`,
    sampleLine('sonomos/current/leaks.jsonl', 'us_ssn'),
  )
  await expect(feedRows(page)).toHaveText([/US Social Security number/, /canary token/])
  await expect(headline(page, 'Events')).toHaveText('2')
  await expect(page.locator('.histogram .bars path').first()).toBeVisible()
  await button(page, /^Acknowledge: Agent tried/).click()
  await expect(button(page, 'No open alerts')).toBeVisible()
  expect(sandbox.json('events').map(({ acknowledged }) => acknowledged)).toEqual([false, true])
})

test('the page is sandboxed and can reach nothing', async ({ sandbox }) => {
  const { app, page } = await watching(sandbox)
  let connections = 0
  const server = createServer((_request, response) => response.end()).on(
    'connection',
    () => connections++,
  )
  await once(server.listen(0, '127.0.0.1'), 'listening')
  sandbox.onDispose(() => server.close())
  const outside = `http://127.0.0.1:${(server.address() as { port: number }).port}/`

  expect(
    await app.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents['getLastWebPreferences'](),
    ),
  ).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false })
  const seen = await page.evaluate(async (url) => {
    const script = Object.assign(document.createElement('script'), {
      textContent: 'window.ran = true',
    })
    document.head.append(script)
    return {
      node: typeof window['require'],
      ran: 'ran' in window,
      fetched: await fetch(url, { mode: 'no-cors' }).then(
        () => true,
        () => false,
      ),
      opened: window.open(url) !== null,
      notifications: await Notification.requestPermission(),
      unknownMethod: await window['perch'].call('constructor', {}),
      badInput: await window['perch'].call('events.get', { id: 'one' }),
    }
  }, outside)
  expect(seen).toMatchObject({
    node: 'undefined',
    ran: false,
    fetched: false,
    opened: false,
    notifications: 'denied',
    unknownMethod: { ok: false },
    badInput: { ok: false },
  })

  // The main process has no content policy, so this shows the session's own block.
  expect(
    await app.evaluate(
      ({ net }, url) =>
        net.fetch(url).then(
          () => true,
          () => false,
        ),
      outside,
    ),
  ).toBe(false)
  const fromStranger = await app.evaluate(async ({ BrowserWindow }, preload) => {
    const stranger = new BrowserWindow({ show: false, webPreferences: { preload } })
    await stranger.loadURL('perch://app/')
    return stranger.webContents.executeJavaScript(
      `perch.call('status', {}).then(() => 'answered', (error) => error.message)`,
    )
  }, `${ROOT}/out/preload/index.cjs`)
  expect(fromStranger).toContain('Refused')

  // This listener runs after the app's own, and so sees what that one decided.
  await app.evaluate(({ webContents }) => {
    for (const contents of webContents.getAllWebContents())
      contents.once('will-navigate', (event) => (globalThis['wasStopped'] = event.defaultPrevented))
  })
  await page.evaluate((url) => location.assign(url), outside)
  await expect.poll(() => app.evaluate(() => globalThis['wasStopped'])).toBe(true)
  expect(await page.evaluate(() => location.href)).toBe('perch://app/')
  expect(connections).toBe(0)
})

test('a crashed monitor restarts, and the window says so', async ({ sandbox }) => {
  const { app, page, log } = await watching(sandbox)
  process.kill(monitorPidOf(await app.evaluate(() => process.pid)), 'SIGKILL')
  sandbox.append(log, finding('meanwhile'))
  await expect(page.getByText('The monitor crashed and was restarted')).toBeVisible()
  await expect(feedRows(page)).toHaveText([/meanwhile/])
})

test('with the window closed the tray counts alerts, and a second start brings it back at its size', async ({
  sandbox,
}) => {
  const { app, log } = await watching(sandbox)
  await app.evaluate(({ BrowserWindow, dialog, Tray }) => {
    dialog.showMessageBox = async ({ message }) => (globalThis['warning'] = message)
    Tray.prototype.setToolTip = (text) => (globalThis['trayText'] = text)
    Tray.prototype.setContextMenu = (menu) => (globalThis['trayMenu'] = menu)
    const [window] = BrowserWindow.getAllWindows()
    window.setBounds({ x: 10, y: 10, width: 1040, height: 710 })
    window.close()
  })
  sandbox.append(log, finding('one') + finding('two'))
  await expect.poll(() => app.evaluate(() => globalThis['trayText'])).toBe('Perch: 2 open alerts')

  await app.evaluate(() =>
    globalThis['trayMenu'].items.find(({ label }) => label === 'Halt All Agents').click(),
  )
  await expect
    .poll(() => app.evaluate(() => globalThis['trayText']))
    .toContain('guarded agents held')
  expect(await app.evaluate(() => globalThis['warning'])).toContain('nothing enforces it')
  expect(isDenied(hook(sandbox, 'codex', shellCall('codex')))).toBe(true)

  const reopened = app.waitForEvent('window')
  expect(await sandbox.spawn(process.execPath, [BIN], { env: desktopEnv }).exited).toBe(0)
  const page = await reopened
  await expect(button(page, '2 open alerts')).toBeVisible()
  expect(
    await app.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows().map((window) => window.getSize()),
    ),
  ).toEqual([[1040, 710]])
  expect(sandbox.run(['serve'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('in a desktop window'),
  })

  await app.evaluate(({ Menu }) => Menu.getApplicationMenu()!.getMenuItemById('settings')!.click())
  await expect(page.getByRole('heading', { name: 'Guard', exact: true })).toBeVisible()
})

test('perch opens the window, and takes its monitor along when it is stopped', async ({
  sandbox,
}) => {
  const log = sandbox.write('logs/findings.jsonl', finding('a'))
  sandbox.run(['sources', 'add', log])
  const state = () => sandbox.json('sources').find(({ path }) => path === log).state
  const { stop, output } = sandbox.spawn(process.execPath, [BIN], { env: desktopEnv })
  await expect.poll(state).toBe('live')
  expect([await stop(), output.stdout]).toEqual([0, ''])
  await expect.poll(state).toBe('stopped')
})

test('a decoy is planted through the system’s folder picker, and its value copied', async ({
  sandbox,
}) => {
  const { app, page } = await watching(sandbox)
  await app.evaluate(({ dialog }, folder) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [folder] })
  }, sandbox.path('logs'))
  await button(page, 'Tripwires').click()
  await button(page, 'New decoy…').click()
  await button(page, 'Folder…').click()
  await button(page, 'Create and plant').click()
  await button(page, 'Copy value').click()
  const copied = await app.evaluate(({ clipboard }) => clipboard.readText())
  expect(readFileSync(sandbox.path('logs/.env.production'), 'utf8')).toBe(
    `INTERNAL_API_TOKEN=${copied}\n`,
  )
})
