// Windows' own Node under Wine, with Perch laid out as its Windows package is.
import { execFileSync, spawnSync } from 'node:child_process'
import { closeSync, cpSync, existsSync, openSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT, Sandbox } from '../support/sandbox'

const NODE_FOLDER = join(ROOT, 'node_modules/.cache/windows-node')

export const onWindows = (path: string) => `Z:${path.replaceAll('/', '\\')}`

/** conda-forge's build, unless PERCH_WINDOWS_NODE names a node.exe. */
function windowsNode() {
  const node = process.env.PERCH_WINDOWS_NODE ?? join(NODE_FOLDER, 'node.exe')
  if (!existsSync(node))
    throw new Error(`${node} is missing. docs/development.md says how to get it.`)
  return node
}

export function startWine() {
  const sandbox = new Sandbox()
  const node = onWindows(windowsNode())
  const app = sandbox.path('Perch App')
  for (const part of ['out', 'resources', 'package.json', 'electron/cli/launcher'])
    cpSync(join(ROOT, part), join(app, part), { recursive: true })
  cpSync(
    join(ROOT, 'node_modules/better-sqlite3-installers'),
    join(app, 'node_modules/better-sqlite3'),
    { recursive: true },
  )
  const { PERCH_HOME: _unset, ...bare } = sandbox.env
  const base = {
    ...bare,
    WINEPREFIX: sandbox.path('wine'),
    WINEDEBUG: '-all',
    WINEDLLOVERRIDES: 'mscoree,mshtml=',
  }
  execFileSync('wine', ['winecfg', '-v', 'win10'], { env: base, stdio: 'ignore' })
  sandbox.onDispose(() => spawnSync('wineserver', ['-k'], { env: base }))

  /** Node under Wine cannot use a Unix pipe, so its streams are files. */
  function run(args: string[], { input = '', env = {} } = {}) {
    const files = [
      sandbox.write('stdin', input),
      sandbox.write('stdout', ''),
      sandbox.write('stderr', ''),
    ]
    const stdio = files.map((file, at) => openSync(file, at === 0 ? 'r' : 'w'))
    const { status } = spawnSync('wine', args, {
      env: { ...base, ...env },
      cwd: sandbox.root,
      stdio,
    })
    for (const descriptor of stdio) closeSync(descriptor)
    return {
      status,
      stdout: readFileSync(files[1], 'utf8'),
      stderr: readFileSync(files[2], 'utf8'),
    }
  }
  const perch = (args: string[], options?) =>
    run([node, onWindows(join(app, 'electron/cli/launcher/perch.cjs')), ...args], options)
  const profile = run([node, '-p', 'os.homedir()']).stdout.trim()
  const local = (path: string) => join(base.WINEPREFIX, 'drive_c', ...path.split('\\').slice(1))
  return { sandbox, node, run, perch, profile, local }
}
