import { lastPathPart } from '#shared/util/paths'
import { parseShell, type ShellCommand } from './parse'

export interface Invocation extends Omit<ShellCommand, 'words'> {
  program: string
  args: string[]
}

const PREFIX =
  /^(?:sudo|doas|env|command|builtin|exec|nohup|time|timeout|nice|setsid|stdbuf|xargs|npx|bunx|if|then|else|elif|do|while|until|!|\{)$/
const PREFIX_ARGUMENT = /^(?:-|\w+=|(?:\d+\.?|\d*\.\d+)[smhd]?$)/
/** Options of those prefixes that take the next word as their value. */
const PREFIX_OPTION = /^(?:-[ugsCI]|--user|--signal)$/
const SHELL = /^(?:ba|da|z|k)?sh$/
const MAX_NESTING = 3

function withoutPrefixes(words: string[]): string[] {
  const isLookUp = words[0] === 'command' && /^-[vV]/.test(words[1] ?? '')
  const start = isLookUp
    ? -1
    : words.findIndex(
        (word, at) =>
          !PREFIX.test(lastPathPart(word)) &&
          !PREFIX_ARGUMENT.test(word) &&
          !PREFIX_OPTION.test(words[at - 1] ?? ''),
      )
  return start === -1 ? [] : words.slice(start)
}

function innerScript({ program, args, fed }: Invocation): string | undefined {
  if (program === 'eval') return args.join(' ')
  if (!SHELL.test(program)) return undefined
  const flag = args.findIndex((arg) => /^-\w*c$/.test(arg))
  return flag === -1 ? fed || undefined : args[flag + 1]
}

/** The programs that a shell line runs, seen through `sudo`, `env`, `sh -c` and the like. */
export function invocationsOf(line: string, nesting = 0): Invocation[] {
  return parseShell(line).flatMap(({ words, ...command }, at) => {
    const [program = '', ...args] = withoutPrefixes(words)
    const invocation = { ...command, program: lastPathPart(program), args }
    const script = nesting < MAX_NESTING ? innerScript(invocation) : undefined
    if (script === undefined) return [invocation]
    const inner = invocationsOf(script, nesting + 1).map((nested) => ({
      ...nested,
      pipeline: command.pipeline,
      scope: [...command.scope, -1 - at, ...nested.scope],
    }))
    return [...inner, { ...invocation, args: [], fed: '' }]
  })
}
