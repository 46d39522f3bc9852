import { execSync, spawnSync } from 'node:child_process'
import { chmodSync, cpSync, existsSync, readdirSync, realpathSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { PLATFORM } from '#electron/platform/platform'
import { shellQuote } from '#electron/platform/shell'
import { expect, test } from '../e2e/fixtures'
import { desktopEnv, electronFolder, lacksDesktop, whyNoDesktop } from '../support/desktop'
import { hook, shellCall } from '../support/hooks'
import { ROOT, Sandbox } from '../support/sandbox'
import { callHook, expectHaltToWork, succeed } from './support'

test.skip(PLATFORM === 'windows', 'These stand in for the SQLite build with a POSIX script.')

const BINARY = 'build/Release/better_sqlite3.node'
const NPM_SETTINGS = ['registry', 'cache', 'cafile']

let stage: Sandbox
let npmEnv: {}
const sources = { tarball: '', 'git URL': '' }

/** npm runs install scripts with this. SQLite's takes minutes, so it gets the checkout's result. */
function scriptShell() {
  const path = stage.write(
    'script-shell',
    `#!/bin/sh
[ "$npm_package_name" = better-sqlite3 ] || exec /bin/sh "$@"
mkdir -p ${dirname(BINARY)}
cp ${shellQuote(join(ROOT, 'node_modules/better-sqlite3', BINARY))} ${BINARY}
`,
  )
  chmodSync(path, 0o700)
  return path
}

/** A repository that holds the working tree, with whatever is not committed yet. */
function snapshot() {
  const options = { env: stage.env, cwd: stage.path('repository') }
  const names = execSync('git ls-files -z --cached --others --exclude-standard', { cwd: ROOT })
  for (const name of String(names).split('\0'))
    if (name && existsSync(join(ROOT, name))) cpSync(join(ROOT, name), join(options.cwd, name))
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid']
  for (const args of [['init'], ['add', '.'], [...identity, 'commit', '-m', 'Snapshot']])
    succeed('git', args, options)
  return `git+${pathToFileURL(options.cwd).href}`
}

test.beforeAll(() => {
  stage = new Sandbox()
  const settings = NPM_SETTINGS.map((name) => [
    `npm_config_${name}`,
    String(execSync(`npm config get ${name}`)).trim(),
  ]).filter(([, value]) => value !== 'null')
  npmEnv = {
    ...stage.env,
    ...Object.fromEntries(settings),
    npm_config_prefer_offline: 'true',
    npm_config_logs_dir: stage.path('logs'),
    npm_config_audit: 'false',
    npm_config_update_notifier: 'false',
    npm_config_script_shell: scriptShell(),
  }
  // Leaves a code cache in out/, which must not be packed.
  hook(stage, 'claude-code', shellCall('claude-code'))
  succeed('npm', ['pack', '--pack-destination', stage.root], { env: npmEnv, cwd: ROOT })
  sources.tarball = stage.path(readdirSync(stage.root).find((name) => name.endsWith('.tgz'))!)
  sources['git URL'] = snapshot()
})
test.afterAll(() => stage.dispose())

function install(sandbox: Sandbox, source: string, isGlobal: boolean, flags: string[] = []) {
  const cwd = dirname(sandbox.write('my project/package.json', '{}'))
  const prefix = sandbox.path('my prefix')
  const where = isGlobal ? ['-g', '--prefix', prefix] : []
  succeed('npm', ['install', ...where, ...flags, source], { env: npmEnv, cwd })
  const bin = isGlobal ? join(prefix, 'bin/perch') : join(cwd, 'node_modules/.bin/perch')
  const options = { env: sandbox.env, cwd: sandbox.root }
  return {
    bin,
    folder: join(realpathSync(bin), '../../../..'),
    perch: (...args: string[]) => succeed(bin, args, options),
    failing: (...args: string[]) => spawnSync(bin, args, { ...options, encoding: 'utf8' }),
  }
}

for (const source of ['tarball', 'git URL'] as const) {
  for (const isGlobal of [false, true]) {
    test(`the ${source} installs ${isGlobal ? 'globally' : 'in a project'}`, async ({
      sandbox,
      page,
    }) => {
      const flags = isGlobal && source === 'git URL' ? ['--install-links'] : []
      const { bin, folder, perch } = install(sandbox, sources[source], isGlobal, flags)
      const files = readdirSync(sandbox.root, { recursive: true, encoding: 'utf8' })
      expect(
        files.filter((name) => /\/out\/.*\.cache|node_modules\/(vite|tsx)$/.test(name)),
      ).toEqual([])
      expect(existsSync(join(folder, 'shared'))).toBe(false)

      const demo = sandbox.spawn(bin, ['demo'])
      await expect.poll(() => demo.output.stdout + demo.output.stderr).toContain('http://')
      expect(demo.output.stderr).toContain('No window, because there is no display')
      await page.goto(demo.output.stdout.trim())
      await expect(page.getByTestId('count-Events')).toHaveText(/[1-9]/)
      await demo.stop()

      perch('install', 'claude-code')
      expectHaltToWork(sandbox, perch)
      rmSync(folder, { recursive: true })
      expect(callHook(sandbox)).toBe('allowed')
    })
  }
}

test('a global install of the git URL names the flag that npm needs', ({ sandbox }) => {
  expect(() => install(sandbox, sources['git URL'], true)).toThrow(/only with --install-links/)
})

test('the installed command opens the window', async ({ sandbox }) => {
  test.skip(PLATFORM !== 'linux' || lacksDesktop(), whyNoDesktop)
  const { bin } = install(sandbox, sources.tarball, true)
  const env = { ...desktopEnv, ELECTRON_OVERRIDE_DIST_PATH: electronFolder }
  const { output } = sandbox.spawn(bin, [], { env })
  await expect.poll(() => existsSync(join(sandbox.env.PERCH_HOME, 'host.json'))).toBe(true)
  expect(existsSync(join(sandbox.env.PERCH_HOME, 'desktop'))).toBe(true)
  expect(output).toEqual({ stdout: '', stderr: '' })
})

test('without SQLite’s binary, halting works and the repair that is named works', ({ sandbox }) => {
  const { perch, failing } = install(sandbox, sources.tarball, true, ['--ignore-scripts'])
  test.skip(
    failing('stats').status === 0,
    'This version of better-sqlite3 needs no install script.',
  )
  perch('install', 'claude-code')
  expectHaltToWork(sandbox, perch)
  for (const args of [[], ['demo'], ['stats']])
    expect(failing(...args)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("SQLite's native module is missing"),
    })
  const repair = failing().stderr.trim().split('\n').at(-1)!
  succeed('sh', ['-c', repair], { env: npmEnv, cwd: sandbox.root })
  perch('stats')
})
