import { Options } from './options'

/** A program that runs the rest of its arguments as a command. */
interface Wrapper {
  /** Its options that take a value. */
  values?: string
  /** How many operands of its own come before the command. */
  skips?: number
  /** The options that name a folder to run in. */
  folder?: string
  /** The options with which it runs nothing. */
  inert?: string
}

const WRAPPERS = new Map<string, Wrapper>(
  Object.entries({
    sudo: {
      values: '-u -g -C -D -h -p -R -T -U --user --group --chdir --host --prompt',
      folder: '-D --chdir',
      inert: '-l --list',
    },
    doas: { values: '-u -C' },
    env: { values: '-u -C --unset --chdir', folder: '-C --chdir' },
    command: { inert: '-v -V' },
    builtin: {},
    exec: { values: '-a' },
    nohup: {},
    time: { values: '-f -o --format --output' },
    timeout: { values: '-s -k --signal --kill-after', skips: 1 },
    nice: { values: '-n --adjustment' },
    setsid: {},
    stdbuf: { values: '-i -o -e' },
    xargs: { values: '-a -d -E -I -J -L -n -P -s --arg-file --delimiter --max-args --max-procs' },
    npx: { values: '-p --package' },
    bunx: { values: '-p --package' },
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
  const options = new Options(args, wrapper.values, true)
  const rest = options.operands.slice(wrapper.skips)
  const start = rest.findIndex((word) => !/^(?:\w+=|--?$)/.test(word))
  if (start === -1 || (wrapper.inert && options.has(wrapper.inert))) return null
  return { words: rest.slice(start), folder: wrapper.folder && options.value(wrapper.folder) }
}

/** The shell line that `program` would run, if it is given one. */
export function innerScript(program: string, args: string[], stdin: string): string | undefined {
  if (program === 'eval') return args.join(' ')
  if (!/^(?:ba|da|z|k)?sh$/.test(program)) return undefined
  const options = new Options(args, '-o -O --rcfile', true)
  return options.has('-c') ? options.operands[0] : stdin || undefined
}
