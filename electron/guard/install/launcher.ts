import { chmodSync, existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import writeFileAtomic from 'write-file-atomic'
import { dataFolder, makePrivateFolder, type Environment } from '../../system/places'
import { quietly } from '../state/files'
import { LAUNCHER_NAME, launcherPath, shellQuote } from './launcher-path'

const installedGuard = (env: Environment) => join(dataFolder(env), 'bin', 'guard.cjs')

export interface Runtimes {
  node: string
  /** The installed app's executable, which can run as Node. */
  app: string
}

export function launcherScript({ node, app }: Runtimes): string {
  return `#!/bin/sh
# Agents run this for each hook event: ${LAUNCHER_NAME} AGENT EVENT. Perch rewrites it on upgrade.
node=${shellQuote(node)}
app=${shellQuote(app)}
bin=\${0%/*}
PERCH_HOME=\${bin%/*}
export PERCH_HOME
# The agent's own Node settings could break the guard or slow its start.
unset NODE_OPTIONS NODE_EXTRA_CA_CERTS

[ -x "$node" ] || node=$(command -v node) || node=
if [ -z "$node" ] && [ -x "$app" ]; then
  node=$app
  export ELECTRON_RUN_AS_NODE=1
fi

if [ -z "$node" ]; then
  fault='no Node.js was found'
elif [ ! -s "$bin/guard.cjs" ]; then
  fault='its program file is missing'
else
  "$node" "$bin/loader.cjs" "$@"
  status=$?
  case $status in 0 | 2) exit $status ;; esac
  fault="it ended with status $status"
fi

echo "Perch's guard could not run: $fault. Tell the user: to repair it, install Node.js 20 or later and run \\\`perch install $1\\\`. To remove it, run \\\`perch uninstall $1\\\`, or delete the hooks that name ${LAUNCHER_NAME} from the agent's settings (~/.claude/settings.json, ~/.codex/hooks.json, ~/.gemini/settings.json, or the project's own)." >&2
# Exit 2 blocks a tool. On other events it would refuse prompts, or keep the agent from stopping.
case \${2-PreToolUse} in PreToolUse | BeforeTool | PostToolUse | AfterTool) exit 2 ;; esac
exit 1
`
}

function currentRuntimes(env: Environment): Runtimes {
  const isApp = process.versions.electron !== undefined
  return {
    node: env.PERCH_NODE ?? (isApp ? '' : process.execPath),
    app: isApp && !env.PERCH_NODE ? process.execPath : '',
  }
}

function writeIfChanged(path: string, content: string, mode: number): void {
  if (quietly(() => readFileSync(path, 'utf8')) !== content)
    writeFileAtomic.sync(path, content, { mode })
  if ((statSync(path).mode & 0o777) !== mode) chmodSync(path, mode)
}

/** Copies the guard into the data folder, so that the hook does not depend on where Perch is. */
export function writeLauncher(env: Environment, guardBundle: string): void {
  makePrivateFolder(join(dataFolder(env), 'bin'))
  // The guard comes last, so that it never runs beside older libraries.
  const others = readdirSync(dirname(guardBundle)).filter(
    (name) => name.endsWith('.cjs') && name !== basename(guardBundle),
  )
  for (const name of [...others, basename(guardBundle)])
    writeIfChanged(
      join(dataFolder(env), 'bin', name),
      readFileSync(join(dirname(guardBundle), name), 'utf8'),
      0o600,
    )
  writeIfChanged(launcherPath(env), launcherScript(currentRuntimes(env)), 0o700)
}

/** Brings an installed guard up to date. If that fails, `perch doctor` says that it is old. */
export function refreshLauncher(env: Environment, guardBundle: string): void {
  if (existsSync(join(dataFolder(env), 'bin'))) quietly(() => writeLauncher(env, guardBundle))
}

export function isGuardCurrent(env: Environment, guardBundle: string): boolean {
  return quietly(() => readFileSync(installedGuard(env)).equals(readFileSync(guardBundle))) ?? false
}
