import { createInterface } from 'node:readline'
import { Help, type Command } from 'commander'
import { AGENT_NAMES, NEXT_STEPS } from '#shared/agents/kinds'
import { headline, interruptionsInWords } from '#shared/features/checkup/words'
import { PRESET_WORDS } from '#shared/features/policy/api'
import { SETUP_STEPS, setupProgress, type SetupStep } from '#shared/features/setup/steps'
import { PRESETS } from '#shared/guard/risk-policy'
import { UserError } from '#shared/util/errors'
import { listInWords } from '#shared/util/lists'
import { plural } from '#shared/util/plural'
import { printable } from '#shared/util/printable'
import { runCheckup } from '#electron/monitor/features/checkup/index'
import { fullPath } from '../arguments'
import { EXIT, print, warn } from '../output'
import { cancellably } from '../stop-signal'
import { withSession, type Session } from '../session'

/** Gives what was typed, or `usual` for an empty line. Null at the end of the input. */
type Ask = (question: string, usual: string) => Promise<string | null>

const INDENT = '   '

/** A terminal would break a long line in the middle of a word. A pipe gets it whole. */
function wrap(text: string): string[] {
  const { columns } = process.stdout
  return columns ? new Help().boxWrap(text, columns - INDENT.length).split('\n') : [text]
}

const say = (...lines: string[]) =>
  print(lines.flatMap((line) => wrap(printable(line))).map((line) => INDENT + line))

/** Asks a person again after a slip. Piped answers are one to a question, so there it cannot. */
async function choose(
  ask: Ask,
  question: string,
  usual: string,
  choices: readonly string[],
): Promise<string | undefined> {
  for (;;) {
    const answer = (await ask(question, usual))?.toLowerCase()
    if (answer === undefined || choices.includes(answer) || !process.stdin.isTTY) return answer
    await say(`Type ${listInWords([...choices], 'or')}.`)
  }
}

async function agrees(ask: Ask, question: string, usual = 'y'): Promise<boolean> {
  const hint = usual === 'y' ? '[Y/n]' : '[y/N]'
  const answer = await choose(ask, `${question} ${hint}`, usual, ['y', 'yes', 'n', 'no'])
  return answer === 'y' || answer === 'yes'
}

const STEPS: Record<SetupStep, (session: Session, ask: Ask) => Promise<unknown>> = {
  async agents({ call }, ask) {
    const open = (await call('protection.check', {})).filter(
      ({ isFound, state }) => state === 'broken' || (isFound && state === 'not-installed'),
    )
    if (open.length === 0) return say('No agent was found. `perch install` takes an agent’s name.')
    if (
      !(await agrees(
        ask,
        `Protect ${listInWords(
          open.map(({ tool }) => AGENT_NAMES[tool]),
          'and',
        )}?`,
      ))
    )
      return undefined
    for (const { tool, repair } of open)
      await reportingFaults(async () => {
        await call('protection.install', {
          target: { tool, project: repair?.project ?? null },
          isDryRun: false,
        })
        await say(`${AGENT_NAMES[tool]} has the hook. ${NEXT_STEPS[tool]}`)
      })
    return undefined
  },

  async checkup(session, ask) {
    const { conversations } = await session.call('conversations.status', {})
    if (conversations === 0) return say('No agent has saved a session yet.')
    if (!(await agrees(ask, `Read ${plural(conversations, 'saved session')} now?`, 'n')))
      return undefined
    const { failures } = await cancellably((control) => runCheckup(session, control))
    const report = await session.call('checkup.report', { preset: null, limit: 0 })
    return say(...failures, headline(report), '`perch checkup` lists them.')
  },

  async preset({ call }, ask) {
    const { presets, calls } = await call('checkup.report', { preset: null, limit: 0 })
    const { preset: current } = await call('policy.risks', {})
    for (const name of PRESETS)
      await say(
        `- ${name} ${PRESET_WORDS[name]}.${calls > 0 ? ` ${interruptionsInWords(presets[name], calls)}` : ''}`,
      )
    const usual = current ?? 'standard'
    const answer = await choose(ask, `Which one? [${usual}]`, usual, PRESETS)
    if (answer === undefined || answer === current) return undefined
    const preset = PRESETS.find((name) => name === answer)
    if (!preset)
      throw new UserError(
        `That is none of ${listInWords([...PRESETS], 'and')}, so the preset stays as it is.`,
      )
    await call('policy.setPreset', { preset })
    return say(`The preset is now ${preset}.`)
  },

  async masking({ call }, ask) {
    if (!(await agrees(ask, 'Mask credentials?'))) return undefined
    await call('leaks.respond', { responses: { secret: 'mask' } })
    return say('Credentials are now masked.')
  },

  async decoy({ call }, ask) {
    const folder = await ask('In which project folder? Leave it empty to skip.', '')
    if (!folder) return undefined
    const { path } = await call('tripwires.create', { kind: 'env', path: `${fullPath(folder)}/` })
    return say(`Planted ${path}.`)
  },

  async watch({ call }, ask) {
    if (!(await agrees(ask, 'Watch them?'))) return undefined
    await call('tripwires.watchAgentFiles', {})
    return say('They are now watched.')
  },

  async test({ call }, ask) {
    if (!(await agrees(ask, 'Send it?'))) return undefined
    await call('setup.testAlert', {})
    return say('The hook blocked it, and the alert has arrived. `perch events --open` shows it.')
  },
}

/** A step that fails does not end the others. */
async function reportingFaults(work: () => Promise<unknown>): Promise<void> {
  try {
    await work()
  } catch (error) {
    if (!(error instanceof Error)) throw error
    warn(error.message)
    process.exitCode = EXIT.failed
  }
}

async function runSetup(session: Session, ask: Ask): Promise<void> {
  const isDone = await setupProgress(session.call)
  for (const [at, { id, title, why }] of SETUP_STEPS.entries()) {
    await print(`${at > 0 ? '\n' : ''}${at + 1}. ${title}${isDone[id] ? ': done' : ''}`)
    if (isDone[id]) continue
    await say(why)
    await reportingFaults(() => STEPS[id](session, ask))
  }
  await print([
    '',
    ...wrap('Run `perch setup` again for a step that you skipped, or `perch` to open the window.'),
  ])
}

export function addSetupCommand(program: Command): void {
  program
    .command('setup')
    .description('get protected, step by step; each step can be skipped')
    .option('--yes', 'take each usual answer, which skips the check-up and the decoy')
    .action(async ({ yes }: { yes?: boolean }) => {
      if (yes) return withSession((session) => runSetup(session, async (_question, usual) => usual))
      const input = createInterface({ input: process.stdin, terminal: false })
      const lines = input[Symbol.asyncIterator]()
      const ask: Ask = async (question, usual) => {
        process.stdout.write(`${INDENT}${question} `)
        const line = await lines.next()
        if (!process.stdin.isTTY || line.done) await print('')
        return line.done ? null : line.value.trim() || usual
      }
      return withSession((session) => runSetup(session, ask)).finally(() => input.close())
    })
}
