// The guard's process: one hook event on stdin, one answer, and out. Or the warm guard's thread.
import { AGENT_KINDS, isAgentKind, type AgentKind } from '#shared/agents/kinds'
import { FULLSEND_HOOKS, runFullsendHook } from './fullsend-mode'
import { runGuard } from './guard'
import { readInput, writeAll, type Answer } from './stdio'
import { dataFolder } from '../platform/places'
import { claim, requestId } from './warm/claims'
import { serveWarmGuard } from './warm/server'
import { startDiagnosticLog } from '../platform/diagnostic-log'
import { logError } from '../platform/errors'
import { LANES } from '../install/warm-protocol'

function guard(tool: AgentKind, event: string | undefined): Answer {
  const { env } = process
  // The launcher names itself here when it has reached the warm guard and got no answer.
  const asker = Number(env.PERCH_ASKED_WARM)
  let input = ''
  const mayRecord = () => !asker || claim(dataFolder(env), requestId(asker, input))
  const read = () => (input = readInput())
  return runGuard(tool, event, read, env, { pid: process.ppid, mayWait: true, mayRecord })!
}

function answer([target, name, ...rest]: string[]): Answer {
  if (isAgentKind(target)) return guard(target, name)

  const hook = FULLSEND_HOOKS.find((known) => known === name)
  const [flag, logPath, ...extra] = rest.flatMap((word) =>
    word.startsWith('--log=') ? ['--log', word.slice(6)] : word,
  )
  const hasValidOptions = flag === undefined || (flag === '--log' && logPath && extra.length === 0)
  if (target === 'fullsend' && hook && hasValidOptions)
    return runFullsendHook(hook, logPath, process.env)

  const usage = `perch hook ${AGENT_KINDS.join('|')}\n       perch hook fullsend ${FULLSEND_HOOKS.join('|')} [--log PATH]`
  return { exitCode: 2, stderr: `Usage: ${usage}\n` }
}

function answerOnce(): void {
  process.umask(0o077)
  // Whatever goes wrong from here on, the exit code blocks.
  let exitCode = 2
  try {
    startDiagnosticLog(process.env, 'guard')
    const result = answer(process.argv.slice(2))
    writeAll(1, result.stdout)
    writeAll(2, result.stderr)
    exitCode = result.exitCode
  } catch (error) {
    logError('answer the agent', error)
  } finally {
    process.exit(exitCode)
  }
}

const { PERCH_WARM_BUNDLE: bundle, PERCH_WARM_LANE: lane, PERCH_HOME: home } = process.env
if (process.argv.length === 2 && bundle && home)
  serveWarmGuard(home, bundle, lane === 'large' ? LANES.large : LANES.usual)
else answerOnce()
