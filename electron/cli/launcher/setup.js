// Makes a checkout ready to run. It is plain JavaScript because it runs before anything is
// installed, and it writes only to stderr because stdout belongs to the command that follows.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, openSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { sqliteLoads } from './sqlite.cjs'

const root = fileURLToPath(new URL('../../..', import.meta.url))
const stamp = join(root, 'out', '.built')
const logPath = join(root, 'setup.log')
/** @type {number | undefined} */
let log
const SOURCES = ['electron', 'renderer', 'shared']
const CONFIGS = [
  'package.json',
  'package-lock.json',
  'electron.vite.config.ts',
  'vite.node.config.ts',
]

/** @param {string} message @returns {never} */
function fail(message) {
  console.error(`perch: ${message}`)
  process.exit(1)
}

/** Its output goes to the log, and a terminal sees the seconds pass. @param {string} what @param {string} command @param {string[]} args */
async function run(what, command, args) {
  const shell = process.platform === 'win32' && command === 'npm'
  log ??= openSync(logPath, 'w')
  const child = spawn(command, args, { cwd: root, stdio: ['ignore', log, log], shell })
  const started = Date.now()
  const show = (/** @type {string} */ text) =>
    process.stderr.isTTY && process.stderr.write(`\r\x1b[K${text}`)
  const timer = setInterval(
    () => show(`  ${Math.round((Date.now() - started) / 1000)} s; the details go to setup.log`),
    1000,
  )
  const [status] = await once(child, 'exit').catch((error) => [error])
  clearInterval(timer)
  show('')
  if (status === 0) return
  console.error(
    status instanceof Error
      ? status.message
      : readFileSync(logPath, 'utf8').split('\n').slice(-40).join('\n'),
  )
  fail(`${what} failed; the cause is above, and all of the output is in ${logPath}.`)
}

/** @param {string} lockFile @returns {Record<string, { version?: string, optional?: boolean }>} */
function packagesIn(lockFile) {
  const path = join(root, lockFile)
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {}
}

function isInstalled() {
  const installed = packagesIn('node_modules/.package-lock.json')
  return Object.entries(packagesIn('package-lock.json')).every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
  )
}

function isBuilt() {
  if (!existsSync(stamp)) return false
  const builtAt = statSync(stamp).mtimeMs
  const files = SOURCES.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).map((name) =>
      join(folder, name),
    ),
  )
  return [...files, ...CONFIGS].every((file) => statSync(join(root, file)).mtimeMs <= builtAt)
}

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number)
if (major < 20 || (major === 20 && minor < 19))
  fail(`Node 20.19 or later is needed; this is ${process.version}.`)

if (!existsSync(join(root, 'shared')))
  fail('This copy was installed without being built. Install it again without --ignore-scripts.')

// During `npm install -g`, npm's settings would send these packages to the global folder.
const HERE = ['--global=false', '--location=project', '--loglevel=error']
// Only SQLite needs its install script, and that is run by name: npm's script policy cannot tell its two versions apart.
const INSTALL = ['ci', '--include=dev', '--ignore-scripts', ...HERE]
// npm's `prepare` needs the build tools only, and it must not set itself off again.
if (process.argv.includes('--prepare')) {
  // Preparing a git URL for a global install, npm links its temporary clone over the package that it is unpacking.
  const {
    _PACOTE_NO_PREPARE_: isGitClone,
    npm_config_global,
    npm_config_install_links,
  } = process.env
  if (isGitClone && npm_config_global === 'true' && npm_config_install_links !== 'true')
    fail('npm can install a git URL globally only with --install-links. Add it, and try again.')
  if (!existsSync(join(root, 'node_modules', 'electron-vite')))
    await run('Installing', 'npm', INSTALL)
} else {
  if (!isInstalled()) {
    console.error('Installing dependencies…')
    await run('Installing', 'npm', INSTALL)
  }
  if (!sqliteLoads()) {
    console.error(
      `Setting up SQLite for Node ${process.version}. If no prebuilt one can be fetched it is compiled, which takes two or three minutes.`,
    )
    await run('Setting up SQLite', 'npm', [
      'run',
      'install',
      '--prefix',
      'node_modules/better-sqlite3',
      ...HERE,
    ])
    if (!sqliteLoads()) fail('SQLite was set up, but its native module does not load.')
  }
}
if (process.argv.includes('--force') || !isBuilt()) {
  console.error('Building Perch…')
  const quiet = ['--logLevel', 'warn']
  await run('The build', process.execPath, [
    'node_modules/electron-vite/bin/electron-vite.js',
    'build',
    ...quiet,
  ])
  for (const mode of ['production', 'status', 'guard', 'libraries'])
    await run('The build', process.execPath, [
      'node_modules/vite/bin/vite.js',
      'build',
      '-c',
      'vite.node.config.ts',
      '--mode',
      mode,
      ...quiet,
    ])
  writeFileSync(stamp, '')
}
