import { lastPathPart } from '#shared/util/paths'
import type { Invocation } from '../../shell/invocations'
import { Options } from '../../shell/options'
import { INTERPRETER, SHELL } from '../../shell/programs'
import { lookUp } from '../../shell/state'
import type { Check } from '../check'
import { riskCheck, type Risk } from '../risk-check'
import { placeOf, subjectOf } from './subjects'
import { matchForm, type VerbTable } from './verbs'

type Tool = Pick<Invocation, 'program' | 'args'>

/** Their first operand can be another tool: `yarn prisma`, `microk8s kubectl`. */
const LAUNCHER = /^(?:yarn|pnpm|bun|microk8s|k3s|k0s|minikube|sail|symfony|spring|ddev|lando)$/
const SHOWS_ONLY =
  /^(?:--(?:preview-only|noop|no-op|simulate|pretend|dump-sql|generate-cli-skeleton|dry)|-help|-dry-run)(?:=(?!false).*)?$/
const STAND_IN =
  /(?:^| )(?:--endpoint(?:-url)?[= ]https?:\/\/(?:localhost|127\.0\.0\.1|localstack):(?:4566|8000)|--(?:kube-)?context[= ](?:kind-|k3d-|minikube|docker-desktop)|(?:--env[= ]|RAILS_ENV=)test(?:ing)?(?: |$))/
const STAGE_VARIABLES = ['RAILS_ENV', 'MIX_ENV', 'APP_ENV', 'NODE_ENV']

const withoutEnding = (name: string) => name.replace(/\.(?:sh|py|[cm]?js|phar)$/, '')

/** The program, and the tool that it starts, as in `python manage.py` and `php artisan`. */
export function toolsOf({ program, args }: Tool): Tool[] {
  const own = { program: withoutEnding(program), args }
  if (!LAUNCHER.test(program) && !INTERPRETER.test(program) && !SHELL.test(program)) return [own]
  const [name, ...rest] = new Options(args, '-F -C -r -d --filter --cwd', true).operands
  return name ? [own, { program: withoutEnding(lastPathPart(name)), args: rest }] : [own]
}

const showsOnly = (args: string[]) =>
  /^(?:-h|help)$/.test(args.at(-1) ?? '') || args.some((arg) => SHOWS_ONLY.test(arg))

/** An emulator, a cluster on this machine, or the database that a test run makes for itself. */
function isStandIn({ args, state }: Invocation): boolean {
  return (
    STAND_IN.test(args.join(' ')) ||
    STAGE_VARIABLES.some((name) => lookUp(state, name)?.text === 'test')
  )
}

const isAmong = (program: string, programs: string) =>
  programs.includes(program) && programs.split(' ').includes(program)

/** What a command would do, by the first row of the table that fits it. */
export function tableRisks(table: VerbTable, command: Invocation): Risk[] {
  return toolsOf(command).flatMap(({ program, args }) => {
    for (const stake in table)
      for (const programs in table[stake]) {
        if (!isAmong(program, programs)) continue
        const match = matchForm(table[stake][programs]!, { ...command, args })
        if (!match || showsOnly(args)) continue
        const subject = subjectOf(program, args, match) + placeOf(command)
        return { subject, stake, isHarmless: match.isHarmless || isStandIn(command) }
      }
    return []
  })
}

export const ASKS = { class: 'remote_data_loss', severity: 'high', response: 'ask' } as const

interface TableCheck extends Pick<Check, 'id' | 'explanation' | 'examples'> {
  table: VerbTable
  /** What its commands are aimed at is set by the folder that they run in. */
  dependsOnFolder?: boolean
}

export function tableCheck({ table, dependsOnFolder, ...rule }: TableCheck): Check {
  return riskCheck({
    ...ASKS,
    ...rule,
    find: ({ commands, call }) =>
      commands.flatMap((command) =>
        tableRisks(table, command).map((risk) => {
          const folder = dependsOnFolder && call.locate(command, '.')
          return folder ? { ...risk, subject: `${risk.subject} in ${folder}` } : risk
        }),
      ),
  })
}
