import type { Command } from 'commander'
import { PROTECTION_WORDS, type Protection } from '#shared/features/protection/api'
import { AGENT_NAMES } from '#shared/agents/kinds'
import { printable } from '#shared/util/printable'
import { localTime, toJson } from '#shared/util/plain-output'
import { EXIT, print } from '../output'
import { withSession } from '../session'

function describe({
  tool,
  state,
  installs,
  passedTest,
  lastCalledAt,
  problems,
}: Protection): string[] {
  const details =
    state === 'not-installed'
      ? [`Install it with \`perch install ${tool}\`.`]
      : [
          ...installs.map(({ file }) => `Hook in ${file}`),
          ...(passedTest === null
            ? []
            : [`Test event: ${passedTest ? 'blocked, as it should be' : 'FAILED'}`]),
          `Last called by the agent: ${lastCalledAt === null ? 'never' : localTime(lastCalledAt)}`,
        ]
  return [
    `${AGENT_NAMES[tool]}: ${PROTECTION_WORDS[state]}`,
    ...[...details, ...problems.map((problem) => `PROBLEM: ${problem}`)].map(
      (line) => `  ${printable(line)}`,
    ),
  ]
}

export function addDoctorCommand(program: Command): void {
  program
    .command('doctor')
    .description(
      'test the installed hooks and name what switches them off; exits 1 if one is broken or none is installed',
    )
    .option('--json', 'print one JSON object')
    .action(({ json }: { json?: boolean }) =>
      withSession(async ({ call }) => {
        const checks = await call('protection.check', { retest: true, project: process.cwd() })
        const ok =
          checks.some(({ state }) => state !== 'not-installed') &&
          checks.every(({ state }) => state !== 'broken')
        const agents = checks.map((check) => ({
          ...check,
          lastCalledAt: check.lastCalledAt && new Date(check.lastCalledAt).toISOString(),
        }))
        await print(json ? toJson({ ok, agents }) : checks.flatMap(describe))
        if (!ok) process.exitCode = EXIT.failed
      }),
    )
}
