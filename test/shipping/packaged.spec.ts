import { spawnSync } from 'node:child_process'
import { chmodSync, readdirSync, readFileSync, renameSync, rmSync, symlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses'
import { chromium } from '@playwright/test'
import { generateAppRunScript } from 'app-builder-lib/out/targets/appimage/appImageUtil.js'
import { electronFlags } from '#electron/cli/find-electron'
import { PLATFORM } from '#electron/platform/platform'
import { shellQuote } from '#electron/platform/shell'
import { button, expect, feedRows, test } from '../e2e/fixtures'
import { desktopEnv, electronFolder, lacksDesktop, whyNoDesktop } from '../support/desktop'
import { sampleLine } from '../support/logs'
import { ROOT, Sandbox } from '../support/sandbox'
import { callHook, expectHaltToWork, succeed } from './support'

test.skip(PLATFORM !== 'linux', 'This checks the Linux build.')
test.skip(lacksDesktop, whyNoDesktop)

const EXECUTABLE = 'perch-desktop'
const NO_NODE = { PATH: '/nowhere' }

let stage: Sandbox
let folder: string
/** Null when the app's own runtime can run the monitor. */
let monitorNode: string | null = null

function pack() {
  const electronVersion = readFileSync(join(electronFolder, 'version'), 'utf8').trim()
  const real = readFileSync(join(ROOT, 'electron-builder.yml'), 'utf8')
  // This fuse came with Electron 29.
  const config = parseInt(electronVersion) < 29 ? real.replace(/.*grantFileProtocol.*/, '') : real
  const args = [
    '--linux',
    '--dir',
    `--config=${stage.write('builder.yml', config)}`,
    `-c.electronDist=${electronFolder}`,
    `-c.electronVersion=${electronVersion}`,
    `-c.directories.output=${stage.path('dist')}`,
  ]
  succeed(join(ROOT, 'node_modules/.bin/electron-builder'), args, { env: stage.env, cwd: ROOT })
  return stage.path(
    'dist',
    readdirSync(stage.path('dist')).find((name) => /unpacked$/.test(name))!,
  )
}

function loadsSqlite(runtime: string) {
  const probe = ['-e', 'new (require("better-sqlite3"))(":memory:")']
  const env = { ...stage.env, ELECTRON_RUN_AS_NODE: '1' }
  return spawnSync(runtime, probe, { env, cwd: join(folder, 'resources/app') }).status === 0
}

test.beforeAll(() => {
  stage = new Sandbox()
  folder = pack()
  const sqlite = join(folder, 'resources/node_modules/better-sqlite3')
  expect(JSON.parse(readFileSync(join(sqlite, 'package.json'), 'utf8')).version).toMatch(/^13\./)
  expect(readdirSync(join(sqlite, 'prebuilds'))).toEqual([`linux-${process.arch}.node`])
  if (loadsSqlite(join(folder, EXECUTABLE))) return
  expect(desktopEnv, 'Only a substitute for Electron may fail to load SQLite').toHaveProperty(
    'ELECTRON_OVERRIDE_DIST_PATH',
  )
  monitorNode = process.env.PERCH_NODE ?? process.execPath
  console.log(`This Electron cannot load better-sqlite3 13; the monitor runs on ${monitorNode}.`)
  if (loadsSqlite(monitorNode)) return
  console.log('Nor can that Node; it is given the checkout’s better-sqlite3.')
  rmSync(sqlite, { recursive: true })
  symlinkSync(join(ROOT, 'node_modules/better-sqlite3'), sqlite)
})
test.afterAll(() => stage?.dispose())

function moveApp(name: string) {
  renameSync(folder, stage.path(name))
  folder = stage.path(name)
}

/** The fuses shut out the inspector that Playwright's launcher needs, so this attaches to the page. */
async function start(sandbox: Sandbox, extraEnv = {}) {
  // A link that goes with the app, so that the hook is left without any Node.
  const node = sandbox.path('node')
  if (monitorNode) symlinkSync(monitorNode, node)
  const env = { ...desktopEnv, ...NO_NODE, ...(monitorNode && { PERCH_NODE: node }), ...extraEnv }
  const args = ['--remote-debugging-port=0', ...electronFlags()]
  const { output, stop } = sandbox.spawn(join(folder, EXECUTABLE), args, { env })
  await expect.poll(() => output.stderr).toMatch(/ws:\S+\n/)
  const browser = await chromium.connectOverCDP(/ws:\S+/.exec(output.stderr)![0], {
    noDefaults: true,
  })
  const [context] = browser.contexts()
  await expect.poll(() => context.pages().length).toBe(1)
  const [page] = context.pages()
  await expect(page.getByText(/^Watching \d/)).toBeVisible()
  async function quit() {
    await browser.close()
    await stop()
    rmSync(node, { force: true })
  }
  return { page, quit }
}

const commandIn =
  (sandbox: Sandbox) =>
  (...args: string[]) =>
    succeed(join(folder, 'resources/bin/perch'), args, {
      env: { ...sandbox.env, ...NO_NODE },
      cwd: sandbox.root,
    })

test('it shows an event, installs a hook that needs no Node, and repairs it after a move', async ({
  sandbox,
}) => {
  const leaks = sandbox.write(`${sandbox.home}/.sonomos/leaks.jsonl`, '')
  const { page, quit } = await start(sandbox)
  sandbox.append(leaks, sampleLine('sonomos/current/leaks.jsonl', 'us_ssn'))
  await expect(feedRows(page)).toHaveText([/US Social Security number/])
  await button(page, 'Settings').click()
  await button(page, 'Install: Claude Code').click()
  await button(page, 'Install').click()
  await expect(page.getByRole('banner')).toContainText('Guard not yet called')
  await quit()
  expect(callHook(sandbox, NO_NODE)).toBe('allowed')
  expectHaltToWork(sandbox, commandIn(sandbox), NO_NODE)

  moveApp("Perch's new place")
  expect(callHook(sandbox, NO_NODE)).toMatch(/^exit 2: .*could not run/)
  await (await start(sandbox)).quit()
  expect(callHook(sandbox, NO_NODE)).toBe('allowed')
})

test('as an AppImage, the hook outlives the mount', async ({ sandbox }) => {
  sandbox.write(`${sandbox.home}/.sonomos/leaks.jsonl`, '')
  commandIn(sandbox)('install', 'claude-code')
  commandIn(sandbox)('halt', '--all')
  moveApp('.mount_first')
  const image = sandbox.path('Perch 1.AppImage')
  await (await start(sandbox, { APPIMAGE: image, APPDIR: folder })).quit()

  // In place of the image's FUSE mount: another folder, entered through the real AppRun.
  moveApp('.mount_second')
  const appRun = generateAppRunScript({ ExecutableName: EXECUTABLE } as never)
  sandbox.write(join(folder, 'AppRun'), appRun)
  const mount = `APPDIR=${shellQuote(folder)}; export APPDIR; exec /bin/bash "$APPDIR/AppRun" "$@"`
  chmodSync(sandbox.write(image, `#!/bin/sh\n${mount}\n`), 0o700)
  expect(callHook(sandbox, NO_NODE)).toBe('denied')
})

test('the fuses are set, and nothing is packed that is not needed', async () => {
  const [on, off] = ['1', '0'].map((state) => state.charCodeAt(0))
  expect(await getCurrentFuseWire(join(folder, EXECUTABLE))).toMatchObject({
    [FuseV1Options.RunAsNode]: on,
    [FuseV1Options.EnableNodeOptionsEnvironmentVariable]: off,
    [FuseV1Options.EnableNodeCliInspectArguments]: off,
  })
  const files = readdirSync(join(folder, 'resources/app'), { recursive: true, encoding: 'utf8' })
  expect(files.filter((name) => /\.cache|\.ts$|node_modules/.test(name))).toEqual([])
  expect(files.map(dirname)).toContain('resources/tray')
})
