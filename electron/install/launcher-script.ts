import { QUICK_START } from '../guard/quick-start'
import { PASSED_VARIABLES, SOCKET_NAME } from '../guard/warm/protocol'
import { shellQuote } from '../platform/platform'
import { LAUNCHER_NAME } from './launcher-path'

export interface Runtimes {
  node: string
  /** The installed app's executable, which can run as Node. */
  app: string
}

const WAIT_SECONDS = 2
/** curl's exit code, which the other client uses too. */
const NOT_CONNECTED = 7

/** Perl starts sooner than curl, as long as it loads no module; hence the bare socket numbers. */
const PERL_CLIENT = String.raw`alarm ${WAIT_SECONDS}; undef $/; $_ = <STDIN>;
      socket(S, 1, 1, 0) && connect(S, pack($^O eq "linux" ? "Sa108" : "xCa104", 1, shift)) or exit ${NOT_CONNECTED};
      select S; $| = 1; print "POST / HTTP/1.0\r\nContent-Length: ", length, "\r\n\r\n", $_;
      <S> =~ m{^HTTP/1.. 200 .*?Content-Length: (\d+).*?\r\n\r\n(.*)}s && $1 == length $2 or exit 1; print STDOUT $2`

/** Programs are named in full, so that a project's own folder on PATH cannot stand in for one. */
const ASK_WARM_GUARD = String.raw`# Secrets go through the pipe, since any user can read a program's arguments.
ask() {
  { printf '%s\0' $$ "$1" "$2" ${PASSED_VARIABLES.map((name) => `"\${${name}+=$${name}}"`).join(' ')}; printf %s "$input"; } |
    if [ -x /usr/bin/perl ]; then
      LC_ALL=C PERL5OPT= PERL_UNICODE=0 PERLIO= /usr/bin/perl -e '${PERL_CLIENT}' "$socket"
    else
      /usr/bin/curl -qsf --noproxy '*' -m ${WAIT_SECONDS} -H Expect: --unix-socket "$socket" --data-binary @- http://localhost/
    fi
} 2>/dev/null`

export function launcherScript({ node, app }: Runtimes): string {
  return `#!/bin/sh
# Agents run this for each hook event: ${LAUNCHER_NAME} AGENT EVENT. Perch rewrites it on upgrade.
node=${shellQuote(node)}
app=${shellQuote(app)}
bin=\${0%/*}
PERCH_HOME=\${bin%/*}
export PERCH_HOME
socket=$PERCH_HOME/run/${SOCKET_NAME}
umask 077
# The agent's own Node settings could break the guard or slow its start.
unset NODE_OPTIONS NODE_EXTRA_CA_CERTS PERCH_ASKED_WARM PERCH_CALLER input

# A shell would drop null bytes, and so mend input that must be refused.
keep_input() {
  [ -n "\${input+set}" ] || { [ -x /usr/bin/tr ] && input=$(LC_ALL=C /usr/bin/tr '\\000' '\\001'); }
}

any_exists() {
  for path; do [ -e "$path" ] && return; done
  return 1
}

${ASK_WARM_GUARD}

start_node() {
  if [ -n "\${input+set}" ]; then printf %s "$input" | "$node" "$@"; else "$node" "$@"; fi
  status=$?
}

# Leaves the exit code in $status, and the cause in $fault if no guard could run.
decide() {
  fault=
  if [ -S "$socket" ] && keep_input; then
    reply=$(ask "$@")
    case $?:$reply in
      0:[012]*.)
        reply=\${reply%.}
        case $reply in 0*) status=0 ;; 2*) status=2 ;; *) status=1 fault='it ended with status 1' ;; esac
        if [ "$status" = 0 ]; then printf %s "\${reply#?}"; else printf %s "\${reply#?}" >&2; fi
        return
        ;;
      ${NOT_CONNECTED}:*) ;;
      *) export PERCH_ASKED_WARM=$$ ;;
    esac
  fi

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
    # A Node that does not know these options ends with 9, before it has read anything.
    status=9
    [ "$node" = "$app" ] || start_node ${QUICK_START.join(' ')} "$bin/loader.cjs" "$@"
    [ "$status" != 9 ] || start_node "$bin/loader.cjs" "$@"
    case $status in 0 | 2) ;; *) fault="it ended with status $status" ;; esac
  fi
}

# A batch repeats results that have been checked. It matters only under a halt, and after a failed call
# that the guard objected to or could not check: no reply to a failure is heeded, so the batch ends the turn.
case "$1 $2" in
  'claude-code PostToolBatch')
    if [ -w "$PERCH_HOME" ] && ! any_exists "$PERCH_HOME"/halts/* "$PERCH_HOME"/run/failed-* && keep_input; then
      case $input in *'Exit code '*) ;; *) exit 0 ;; esac
    fi
    ;;
  'claude-code PostToolUseFailure')
    { /bin/mkdir -p "$PERCH_HOME/run" && true >"$PERCH_HOME/run/failed-$$"; } 2>/dev/null
    objection=$(decide "$@"; [ "$fault$status" = 0 ]) && [ -z "$objection" ] && exec /bin/rm -f "$PERCH_HOME/run/failed-$$"
    printf %s "$objection"
    exit 0
    ;;
esac

decide "$@"
[ -n "$fault" ] || exit "$status"

echo "Perch's guard could not run: $fault. Tell the user: to repair it, install Node.js 20 or later and run \\\`perch install $1\\\`. To remove it, run \\\`perch uninstall $1\\\`, or delete the hooks that name ${LAUNCHER_NAME} from the agent's settings (~/.claude/settings.json, ~/.codex/hooks.json, ~/.gemini/settings.json, or the project's own)." >&2
# Exit 2 blocks a tool. On other events it would refuse prompts, or keep the agent from stopping.
case \${2-PreToolUse} in PreToolUse | BeforeTool | PostToolUse | AfterTool) exit 2 ;; esac
exit 1
`
}
