// The guard's process: one hook event on stdin, one answer, and out.
import { AGENT_TOOLS, isAgentTool } from '#shared/guard/agent-tools'
import { FULLSEND_HOOKS, runFullsendHook } from './fullsend-mode'
import { runGuard } from './guard'
import { MAX_INPUT, readInput, writeAll, type Answer } from './stdio'

function answer([target, name, ...rest]: string[]): Answer {
  if (isAgentTool(target)) return runGuard(target, name, () => readInput(MAX_INPUT), process.env)

  const hook = FULLSEND_HOOKS.find((known) => known === name)
  const [flag, logPath, ...extra] = rest.flatMap((word) =>
    word.startsWith('--log=') ? ['--log', word.slice(6)] : word,
  )
  const hasValidOptions = flag === undefined || (flag === '--log' && logPath && extra.length === 0)
  if (target === 'fullsend' && hook && hasValidOptions)
    return runFullsendHook(hook, logPath, process.env)

  const usage = `perch hook ${AGENT_TOOLS.join('|')}\n       perch hook fullsend ${FULLSEND_HOOKS.join('|')} [--log PATH]`
  return { exitCode: 2, stderr: `Usage: ${usage}\n` }
}

// Whatever goes wrong from here on, the exit code blocks.
let exitCode = 2
try {
  const result = answer(process.argv.slice(2))
  writeAll(1, result.stdout)
  writeAll(2, result.stderr)
  exitCode = result.exitCode
} finally {
  process.exit(exitCode)
}
