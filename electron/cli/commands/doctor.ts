import type { Command } from 'commander'
import type { Call } from '#shared/api/contract'
import { PRESET_WORDS } from '#shared/features/policy/api'
import { NOT_CONFIRMED, protectionInWords, type Protection } from '#shared/features/protection/api'
import { UNTRIED } from '#shared/agents/coverage'
import { AGENT_NAMES, AGENTS, guardedWith } from '#shared/agents/kinds'
import { printable } from '#shared/util/printable'
import { localTime, toJson } from '#shared/util/plain-output'
import { EXIT, print } from '../output'
import { withSession } from '../session'
import { diagnosticLog, lastFaultAt } from '#electron/platform/diagnostic-log'
import { dataFolder } from '#electron/platform/places'

function describe(check: Protection): string[] {
  const { tool, state, installs, passedTest, lastCalledAt, problems } = check
  const details =
    state === 'not-installed'
      ? [
          `${check.isFound ? 'It is on this machine. ' : ''}Install it with \`perch install ${tool}\`.`,
        ]
      : [
          ...installs.map(
            ({ file, isConfirmed }) =>
              `Hook in ${file}${isConfirmed || lastCalledAt === null ? '' : ` (${NOT_CONFIRMED})`}`,
          ),
          ...(passedTest === null
            ? []
            : [`Test event: ${passedTest ? 'blocked, as it should be' : 'FAILED'}`]),
          ...guardedWith(tool)
            .filter((kind) => AGENTS[kind].capabilities.measuredWith === null)
            .map((kind) => `${AGENT_NAMES[kind]}: ${UNTRIED}`),
          `Last called by the agent: ${lastCalledAt === null ? 'never' : localTime(lastCalledAt)}`,
        ]
  return [
    `${AGENT_NAMES[tool]}: ${protectionInWords(check)}`,
    ...[...details, ...problems.map((problem) => `PROBLEM: ${problem}`)].map(
      (line) => `  ${printable(line)}`,
    ),
  ]
}

/** A repository's damaged file is named, but the hook still protects without it. */
async function examinePolicy(call: Call) {
  const here = await call('policy.risks', { project: process.cwd() })
  const known = (await call('policy.projects', {})).flatMap(({ policies }) => policies)
  const problems = [...here.repositories, ...known].flatMap(({ problem }) => problem ?? [])
  const own = here.problem
    ? [`Perch ${here.problem}. Repair the file, or run \`perch policy reset\`.`]
    : []
  return {
    preset: here.problem ? null : here.effectivePreset,
    problems: [...own, ...new Set(problems)],
  }
}

function describePolicy({ preset, problems }: Awaited<ReturnType<typeof examinePolicy>>): string[] {
  return [
    `Policy in this folder: ${preset ? `${preset}, which ${PRESET_WORDS[preset]}` : 'unreadable'}`,
    ...problems.map((problem) => `  PROBLEM: ${printable(problem)}`),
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
        const policy = await examinePolicy(call)
        const home = dataFolder(process.env)
        const path = diagnosticLog(home)
        const faultAt = lastFaultAt(home)
        const diagnostics = { path, lastFaultAt: faultAt && new Date(faultAt).toISOString() }
        const logState = faultAt === null ? 'empty' : `last fault ${localTime(faultAt)}`
        await print(
          json
            ? toJson({ ok, agents, policy, diagnostics })
            : [
                ...checks.flatMap(describe),
                ...describePolicy(policy),
                `Diagnostic log: ${printable(path)} (${logState})`,
              ],
        )
        if (!ok) process.exitCode = EXIT.failed
      }),
    )
}
