#!/bin/sh
# Agents run this for each hook event: perch-hook AGENT EVENT. Perch rewrites it on upgrade.
# The installed copy has paths and the agents' profiles filled in for the words in double braces.
node='{{node}}'
app='{{app}}'
# shellcheck disable=SC2088 # These are only shown to the user, with a tilde for the home.
settings_files='{{settingsFiles}}'
hook="$1 $2"
bin=${0%/*}
PERCH_HOME=${bin%/*}
export PERCH_HOME
run=$PERCH_HOME/run
# Each socket with the most bytes that it takes. A large event has a thread of its own, and a very large one a process.
lanes='{{lanes}}'
wait_seconds=2
# This is curl's exit code, which the Perl client uses too.
not_connected=7
umask 077
# The agent's own Node settings could break the guard or slow its start.
unset NODE_OPTIONS NODE_EXTRA_CA_CERTS PERCH_ASKED_WARM input reply

# A shell would drop null bytes, and so mend input that must be refused.
keep_input() {
  [ -n "${input+set}" ] || { [ -x /usr/bin/tr ] && input=$(LC_ALL=C /usr/bin/tr '\000' '\001'); }
}

with_input() {
  if [ -n "${input+set}" ]; then printf %s "$input" | "$@"; else "$@"; fi
}

any_exists() {
  for path; do [ -e "$path" ] && return; done
  return 1
}

# Secrets never go in arguments, which any user can read.
# Programs are named in full, so that a project's own folder on PATH cannot stand in for one.
# shellcheck disable=SC2317 # with_input calls it.
through_perl() {
  export LC_ALL=C PERL5OPT='' PERL_UNICODE=0 PERLIO=''
  exec /usr/bin/perl -- "$bin/warm-client.pl" "$run" "$wait_seconds" "$lanes" '{{passedNames}}' $$ "$1" "$2" 2>/dev/null
}

through_curl() {
  for lane in $lanes; do
    [ "${#input}" -le "${lane#*=}" ] || continue
    { printf '%s\0' $$ "$1" "$2" '{{passedValues}}'; printf %s "$input"; } |
      /usr/bin/curl -qsf --noproxy '*' -m "$wait_seconds" -H Expect: --unix-socket "$run/${lane%=*}" --data-binary @- http://localhost/
    return
  done
  return "$not_connected"
} 2>/dev/null

# Leaves in $reply the exit code, the text to print, and a full stop that keeps trailing newlines.
ask_warm_guard() {
  if [ -x /usr/bin/perl ]; then
    reply=$(with_input through_perl "$@")
  else
    keep_input || return "$not_connected"
    reply=$(through_curl "$@")
  fi
}

# Leaves the exit code in $status, and the cause in $fault if no guard could run.
decide() {
  fault=
  if [ -S "$run/${lanes%%=*}" ]; then
    ask_warm_guard "$@"
    case $?:$reply in
      0:[012]*.)
        reply=${reply%.}
        case $reply in 0*) status=0 ;; 2*) status=2 ;; *) status=1 fault='it ended with status 1' ;; esac
        if [ "$status" = 0 ]; then printf %s "${reply#?}"; else printf %s "${reply#?}" >&2; fi
        return
        ;;
      "$not_connected":*) ;;
      *) export PERCH_ASKED_WARM=$$ ;;
    esac
    case $reply in '<'*) input=${reply#?} ;; esac
  fi

  [ -x "$node" ] || node=$(command -v node) || node=
  if [ -z "$node" ] && [ -x "$app" ]; then
    node=$app
    export ELECTRON_RUN_AS_NODE=1
  fi
  if [ -z "$node" ]; then
    fault='no Node.js was found'
  elif [ ! -s "$bin/guard.cjs" ] || [ ! -s "$bin/loader.cjs" ]; then
    fault='its program file is missing'
  else
    with_input "$node" "$bin/loader.cjs" "$@"
    status=$?
    case $status in 0 | 2) ;; *) fault="it ended with status $status" ;; esac
  fi
}

# A batch repeats results that have been checked. It matters only under a halt, and after a failed call
# that the guard objected to or could not check: no reply to a failure is heeded, so the batch ends the turn.
case $hook in
  '{{batchEvents}}')
    if [ -w "$PERCH_HOME" ] && ! any_exists "$PERCH_HOME"/halts/* "$run"/failed-* && keep_input; then
      case $hook$input in '{{batchesWithFailure}}') ;; *) exit 0 ;; esac
    fi
    ;;
  '{{failureEvents}}')
    { /bin/mkdir -p "$run" && true >"$run/failed-$$"; } 2>/dev/null
    objection=$(decide "$@"; [ "$fault$status" = 0 ]) && [ -z "$objection" ] && exec /bin/rm -f "$run/failed-$$"
    printf %s "$objection"
    exit 0
    ;;
esac

decide "$@"
[ -n "$fault" ] || exit "$status"

printf '%s\n' "Perch's guard could not run: $fault. Tell the user: to repair it, install Node.js 20 or later and run \`perch install $1\`. To remove it, run \`perch uninstall $1\`, or delete the hooks that name perch-hook from the agent's settings ($settings_files, or the project's own)." >&2
# Exit 2 blocks a tool. On other events it would refuse prompts, or keep the agent from stopping.
[ -n "$2" ] || exit 2
case $hook in '{{blockingEvents}}') exit 2 ;; esac
exit 1
