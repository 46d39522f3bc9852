import { Options } from './options'

/** A program that runs the rest of its arguments as a command, on this machine. */
interface Wrapper {
  /** Its options that take a value. */
  values?: string
  /** The subcommands that run one, if it has subcommands. */
  verbs?: string
  /** How many operands of its own come before the command. */
  skips?: number
  /** The options that name a folder to run in. */
  folder?: string
  /** The options with which it runs nothing. */
  inert?: string
  /** The command comes after `--`, and nowhere else. */
  afterDashes?: boolean
}

const PACKAGE_RUNNER = { values: '-p --package' }
const PYTHON_RUNNER = {
  verbs: 'run',
  values:
    '-p -n --name --prefix --python --with --from --spec --project --extra --group --env-file',
}
const SECRET_RUNNER = { verbs: 'run exec', afterDashes: true }

const WRAPPERS = new Map<string, Wrapper>(
  Object.entries<Wrapper>({
    sudo: {
      values: '-u -g -C -D -h -p -R -T -U --user --group --chdir --host --prompt',
      folder: '-D --chdir',
      inert: '-l --list -e --edit',
    },
    doas: { values: '-u -C' },
    pkexec: { values: '--user' },
    run0: { values: '-u -g -D --user --group --chdir', folder: '-D --chdir' },
    runuser: { afterDashes: true },
    env: {
      values: '-u -C -S --unset --chdir --split-string',
      folder: '-C --chdir',
      inert: '-S --split-string',
    },
    command: { inert: '-v -V' },
    builtin: {},
    exec: { values: '-a' },
    noglob: {},
    nohup: {},
    time: { values: '-f -o --format --output' },
    timeout: { values: '-s -k --signal --kill-after', skips: 1 },
    nice: { values: '-n --adjustment' },
    ionice: { values: '-c -n --class --classdata' },
    chrt: { skips: 1 },
    taskset: { skips: 1 },
    flock: { values: '-w -E --timeout', skips: 1 },
    setsid: {},
    stdbuf: { values: '-i -o -e' },
    unbuffer: {},
    caffeinate: { values: '-t -w' },
    strace: { values: '-e -o -p -s -u' },
    busybox: {},
    sshpass: { values: '-p -f -d -P' },
    proxychains: { values: '-f' },
    proxychains4: { values: '-f' },
    torsocks: {},
    'xvfb-run': { values: '-s -n -f -e --server-args' },
    wsl: { values: '-d -u --distribution --user --cd' },
    xargs: { values: '-a -d -E -I -J -L -n -P -s --arg-file --delimiter --max-args --max-procs' },
    npx: PACKAGE_RUNNER,
    bunx: PACKAGE_RUNNER,
    pnpx: PACKAGE_RUNNER,
    npm: { verbs: 'exec x', values: '-p -w --package --workspace --prefix' },
    pnpm: { verbs: 'exec dlx', values: '-C -F --dir --filter --package', folder: '-C --dir' },
    yarn: { verbs: 'exec dlx', values: '-p --package --cwd', folder: '--cwd' },
    bun: { ...PACKAGE_RUNNER, verbs: 'x' },
    bundle: { verbs: 'exec' },
    uvx: { values: PYTHON_RUNNER.values },
    uv: PYTHON_RUNNER,
    pipx: PYTHON_RUNNER,
    poetry: PYTHON_RUNNER,
    pipenv: PYTHON_RUNNER,
    pdm: PYTHON_RUNNER,
    conda: PYTHON_RUNNER,
    direnv: { verbs: 'exec', skips: 1 },
    dotenv: { values: '-e -f -v -c' },
    dotenvx: SECRET_RUNNER,
    doppler: SECRET_RUNNER,
    infisical: SECRET_RUNNER,
    op: SECRET_RUNNER,
    mise: SECRET_RUNNER,
    'aws-vault': SECRET_RUNNER,
    railway: { verbs: 'run', values: '-s -e --service --environment' },
  }),
)

export interface Wrapped {
  words: string[]
  folder?: string
}

/** The command that `program` would run, or null if it is no wrapper or runs none. */
export function unwrap(program: string, args: string[]): Wrapped | null {
  const wrapper = WRAPPERS.get(program)
  if (!wrapper) return null
  const { values, verbs, skips, folder, inert, afterDashes } = wrapper
  const options = new Options(args, values, true)
  let rest = options.operands
  if (inert && options.has(inert)) return null
  if (verbs && !verbs.split(' ').includes(rest[0] ?? '')) return null
  if (afterDashes) rest = args.includes('--') ? args.slice(args.indexOf('--') + 1) : []
  else if (verbs) rest = new Options(rest.slice(1), values, true).operands
  rest = rest.slice(skips)
  const start = rest.findIndex((word) => !/^(?:\w+=|--?$)/.test(word))
  if (start === -1 || rest[start]!.startsWith('-')) return null
  return { words: rest.slice(start), folder: folder && options.value(folder) }
}
