import { LAUNCHER_NAME, shellQuote } from './launcher-path'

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
