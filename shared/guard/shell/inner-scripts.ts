import { commandsInCode, inlineCode } from './inline-code'
import { Options } from './options'
import { SHELL } from './programs'
import { quoteWords, UNKNOWN_OUTPUT } from './words'

/** Somewhere whose files are not this machine's. */
export interface Remote {
  /** For a sentence: "the host db1", "a container". */
  place: string
  /** A new container that has no volume, so nothing in it outlives the command. */
  isDisposable?: boolean
}

/** A command line that a program is given to run. */
export interface InnerScript {
  script: string
  remote?: Remote
  /** It is written for PowerShell or cmd. */
  isWindows?: boolean
  /** Its unknown arguments are what the outer program finds. */
  takesOutput?: boolean
}

type Reader = (args: string[], stdin: string) => InnerScript[]

const lineIf = (script: string | undefined, more?: Omit<InnerScript, 'script'>) =>
  script ? [{ script, ...more }] : []

const behind =
  (names: string, otherValues = ''): Reader =>
  (args) =>
    lineIf(new Options(args, `${names} ${otherValues}`).value(names))

const shell: Reader = (args, stdin) => {
  const options = new Options(args, '-o -O --rcfile', true)
  if (options.has('-c')) return lineIf(options.operands[0])
  // With -n it only checks the syntax, and with a script file the input is that script's data.
  const readsInput = options.has('-s') || /^(?:-|\/dev\/stdin)?$/.test(options.operands[0] ?? '')
  return readsInput && !options.has('-n') ? lineIf(stdin) : []
}

export const SSH_VALUES = '-b -B -c -D -E -e -F -I -i -J -L -l -m -O -o -p -Q -R -S -W -w'

const ssh: Reader = (args, stdin) => {
  const [destination = '', ...rest] = new Options(args, SSH_VALUES, true).operands
  const command = new Options(rest, SSH_VALUES, true).operands.join(' ')
  const host = destination.replace(/^.*@/s, '')
  return lineIf(command || stdin, { remote: { place: `the host ${host}` } })
}

export const DOCKER_VALUES =
  '-H -c -f -p --host --context --config --file --project-name --project-directory --profile --env-file'
export const DOCKER_RUN_VALUES =
  '-a -c -e -h -l -m -p -u -v -w --add-host --cap-add --cap-drop --cpus --device --dns --entrypoint --env --env-file --gpus --hostname --index --ipc --label --link --memory --mount --name --net --network --pid --platform --publish --pull --restart --security-opt --shm-size --tmpfs --ulimit --user --userns --volume --volumes-from --workdir'

const container: Reader = (args, stdin) => {
  const [verb, ...rest] = new Options(args, DOCKER_VALUES, true).operands
  // A service of a compose file can have volumes that the command does not show.
  if (verb === 'compose') return compose(rest, stdin)
  if (verb === 'container') return container(rest, stdin)
  if (verb !== 'exec' && verb !== 'run') return []
  const options = new Options(rest, DOCKER_RUN_VALUES, true)
  const isDisposable = verb === 'run' && !options.has('-v --volume --mount --volumes-from')
  const words = [...options.values('--entrypoint'), ...options.operands.slice(1)]
  return lineIf(quoteWords(words), { remote: { place: 'a container', isDisposable } })
}

const compose: Reader = (args, stdin) =>
  container(args, stdin).map(({ script }) => ({ script, remote: { place: 'a container' } }))

const pod: Reader = (args) => {
  const dashes = args.indexOf('--')
  if (dashes === -1 || !args.slice(0, dashes).some((arg) => /^(?:exec|run|debug)$/.test(arg)))
    return []
  return lineIf(quoteWords(args.slice(dashes + 1)), { remote: { place: 'a pod' } })
}

const ON_PLATFORM = { remote: { place: 'a hosted machine' } }

/** `fly ssh console -C LINE` and its like. */
const behindSsh =
  (names: string): Reader =>
  (args) =>
    args.includes('ssh') ? lineIf(new Options(args, names).value(names), ON_PLATFORM) : []

const heroku: Reader = (args) => {
  const [verb, ...words] = new Options(args, '-a -r -s -e --app --remote --size --env').operands
  return /^run(?::detached)?$/.test(verb ?? '') ? lineIf(words.join(' '), ON_PLATFORM) : []
}

const ansible: Reader = (args) => {
  const options = new Options(args, '-a -m -i -u -e -l --args --module-name')
  const runsLine = /(?:^|\.)(?:command|shell|raw)$/.test(
    options.value('-m --module-name') ?? 'command',
  )
  if (!runsLine || options.has('-C --check')) return []
  return lineIf(options.value('-a --args'), { remote: { place: 'the hosts of an inventory' } })
}

const find: Reader = (args) =>
  args.flatMap((arg, at) => {
    if (!/^-(?:exec|execdir|ok|okdir)$/.test(arg)) return []
    const rest = args.slice(at + 1)
    const end = rest.findIndex((word) => word === ';' || word === '+')
    const words = rest.slice(0, end === -1 ? undefined : end)
    const script = quoteWords(words.map((word) => word.replaceAll('{}', UNKNOWN_OUTPUT)))
    return lineIf(script, { takesOutput: true })
  })

const fd: Reader = (args) => {
  const at = args.findIndex((arg) => /^(?:-[xX]|--exec|--exec-batch)$/.test(arg))
  const words = [...args.slice(at + 1).filter((word) => word !== '{}'), UNKNOWN_OUTPUT]
  return at === -1 ? [] : lineIf(quoteWords(words), { takesOutput: true })
}

const parallel: Reader = (args) => {
  const { operands } = new Options(args, '-j -n -N -I -S --jobs', true)
  const split = operands.indexOf(':::')
  const command = operands.slice(0, split === -1 ? undefined : split).join(' ')
  const values = split === -1 ? [UNKNOWN_OUTPUT] : operands.slice(split + 1)
  if (!command) return lineIf(values.join('\n'))
  return lineIf(`${command.replaceAll('{}', '')} ${quoteWords(values)}`)
}

const powerShell: Reader = (args, stdin) => {
  const flag = args.findIndex((arg) => /^[-/]c(?:om\w*)?$/i.test(arg))
  const hasOptions = args.some((arg) => arg.startsWith('-'))
  const words = flag !== -1 ? args.slice(flag + 1) : hasOptions ? [] : args
  return lineIf(words.join(' ').replace(/^-$/, '') || stdin, { isWindows: true })
}

const cmd: Reader = (args) => {
  const flag = args.findIndex((arg) => /^\/{1,2}[ck]$/i.test(arg))
  return flag === -1 ? [] : lineIf(args.slice(flag + 1).join(' '), { isWindows: true })
}

const READERS = new Map<string, Reader>(
  Object.entries<Reader>({
    eval: (args) => lineIf(args.join(' ')),
    trap: (args) => lineIf(new Options(args).operands[0]),
    watch: (args) => lineIf(new Options(args, '-n --interval', true).operands.join(' ')),
    env: (args) => {
      const options = new Options(args, '-S --split-string -u -C', true)
      const line = options.value('-S --split-string')
      return lineIf(line && `${line} ${quoteWords(options.operands)}`)
    },
    su: behind('-c --command', '-s -g'),
    runuser: behind('-c --command', '-s -g -u'),
    script: behind('-c --command'),
    flock: behind('-c --command'),
    'nix-shell': behind('--run --command'),
    chroot: (args) =>
      lineIf(quoteWords(new Options(args, '', true).operands.slice(1)), {
        remote: { place: 'another root folder' },
      }),
    ssh,
    docker: container,
    podman: container,
    nerdctl: container,
    'docker-compose': compose,
    'podman-compose': compose,
    kubectl: pod,
    oc: pod,
    gcloud: behindSsh('--command'),
    fly: behindSsh('-C --command'),
    flyctl: behindSsh('-C --command'),
    vagrant: behindSsh('-c --command'),
    heroku,
    ansible,
    find,
    fd,
    parallel,
    powershell: powerShell,
    pwsh: powerShell,
    iex: (args, stdin) => lineIf(args.join(' ') || stdin, { isWindows: true }),
    cmd,
  }),
)

/** The command lines that a program is given to run. */
export function innerScripts(program: string, args: string[], stdin: string): InnerScript[] {
  const reader = SHELL.test(program) ? shell : READERS.get(program)
  if (reader) return reader(args, stdin)
  const code = inlineCode({ program, args, stdin })
  return code === null ? [] : commandsInCode(code).map((script) => ({ script }))
}
