// PowerShell and cmd have no grammar here. Their common forms are rewritten as the shell's.
import { UNKNOWN_OUTPUT } from './words'

const VARIABLES: Record<string, string> = {
  userprofile: 'HOME',
  home: 'HOME',
  homepath: 'HOME',
  temp: 'TMPDIR',
  tmp: 'TMPDIR',
  pwd: 'PWD',
  cd: 'PWD',
}
const FOLDERS: Record<string, string> = {
  appdata: '${HOME}/AppData/Roaming',
  localappdata: '${HOME}/AppData/Local',
  systemdrive: 'C:',
  systemroot: 'C:/Windows',
  windir: 'C:/Windows',
  programfiles: 'C:/Program Files',
}

function variable(name: string): string {
  const key = name.toLowerCase()
  if (Object.hasOwn(FOLDERS, key)) return FOLDERS[key]!
  return `\${${Object.hasOwn(VARIABLES, key) ? VARIABLES[key] : name}}`
}

/** Whether a line's own words show that it is written for PowerShell or cmd. */
export function isWindowsCommand([name = '', first = '']: string[]): boolean {
  return (
    /^(?:[A-Z][a-z]+-[A-Z]\w+|(?:remove|get|set|invoke|clear|format|new)-[a-z]+)$/.test(name) ||
    /^(?:iex|iwr|irm|ri|gci|del|erase|rd|reg|cmd|powershell|pwsh)(?:\.exe)?$/i.test(name) ||
    (/^(?:rmdir|type|copy|move|robocopy)$/i.test(name) &&
      /^(?:\/\w$|%|[A-Z]:|\$env)/i.test(first)) ||
    (name === 'rm' && /^-(?:Recurse|Force)$/i.test(first))
  )
}

/** Close enough for the shell's grammar to find the same commands and arguments. */
export function asShell(text: string): string {
  return text
    .replace(/[`^]\r?\n/g, ' ')
    .replace(/`(.)/g, '$1')
    .replace(/\\(?!")|\\(?="(?:\s|$))/g, '/')
    .replace(
      /\(?New-Object\s[\w\s.-]{0,40}WebClient\)?\.Download(?:String|Data)\(([^)]{0,2000})\)/gi,
      '(curl $1)',
    )
    .replace(/(^|[;\n]\s*)\$(\w+)\s*=\s*/g, '$1$2=')
    .replace(/'[^']*'|"[^"]*"|\$\{[^}]*\}|[@$]?\(|[{}]|,\s*/g, (token) => {
      if (token.endsWith('(')) return '$('
      return /^[{}]$/.test(token) ? ' ; ' : token.startsWith(',') ? ' ' : token
    })
    .replace(/\$\{?env:(\w+)\}?|%(\w+)%|\$(home|pwd)\b/gi, (_, ...names: (string | undefined)[]) =>
      variable(names[0] ?? names[1] ?? names[2]!),
    )
    .replace(/(^|[;\n|]\s*)&\s+/g, '$1')
}

const VALUE_PARAMETER =
  /^-(?:fi|in|ex|err|ea$|val|enc|dest|meth|ur|out|body|head|cont|cred|dep|itemt|type)/i

/** Parameters take any case, and any start of their name. */
function parameters(args: string[]) {
  const isFlag = (arg: string) => /^(?:-[a-z]|\/[a-z](?::\S*)?$)/i.test(arg)
  return {
    operands: args.filter((arg, at) => !isFlag(arg) && !VALUE_PARAMETER.test(args[at - 1] ?? '')),
    has: (name: RegExp) => args.some((arg) => name.test(arg)),
    value: (name: RegExp) => args.find((_, at) => name.test(args[at - 1] ?? '')),
  }
}

const RECURSE = /^(?:-r\w*|-fr|\/s)$/i
const option = (name: string, value: string | undefined) => (value ? [name, value] : [])

function remove(args: string[], isPiped: boolean): string[] {
  const { operands, has, value } = parameters(args)
  const paths = operands.length === 0 && isPiped ? [UNKNOWN_OUTPUT] : operands
  const name = value(/^-(?:fi|in)/i)
  if (has(/^-wh/i)) return ['rm', '--dry-run']
  if (name) return ['find', ...paths, '-name', name, '-delete']
  return ['rm', has(RECURSE) ? '-rf' : '-f', '--', ...paths]
}

function list(args: string[]): string[] {
  const { operands, has, value } = parameters(args)
  const name = value(/^-(?:fi|in)/i) ?? operands[1]
  const depth = has(RECURSE) ? [] : ['-maxdepth', '1']
  if (/^env:/i.test(operands[0] ?? '')) return ['printenv']
  return ['find', operands[0] ?? '.', '-mindepth', '1', ...depth, ...option('-name', name)]
}

function request(args: string[], isPiped: boolean): string[] {
  const { operands, value } = parameters(args)
  return [
    'curl',
    ...option('-X', value(/^-meth/i)?.toUpperCase()),
    ...option('-o', value(/^-out/i)),
    ...option('-T', value(/^-inf/i)),
    ...option('--data-raw', value(/^-body/i) ?? (isPiped ? UNKNOWN_OUTPUT : undefined)),
    value(/^-ur/i) ?? operands[0] ?? '',
  ]
}

const transfer = (program: string) => (args: string[]) => {
  const { operands, value } = parameters(args)
  return [program, ...operands, ...option('-t', value(/^-dest/i))]
}

const onPath = (program: string) => (args: string[]) => {
  const { operands, value } = parameters(args)
  return [program, ...[value(/^-filep/i) ?? operands[0] ?? []].flat()]
}

const EQUIVALENTS: [RegExp, (args: string[], isPiped: boolean) => string[]][] = [
  [/^(?:remove-item|ri|rm|del|erase|rd|rmdir)$/, remove],
  [/^(?:get-childitem|gci|dir)$/, list],
  [/^(?:invoke-webrequest|invoke-restmethod|iwr|irm)$/, request],
  [/^(?:copy-item|cpi|copy)$/, transfer('cp')],
  [/^(?:move-item|mi|move)$/, transfer('mv')],
  [/^(?:get-content|gc|type)$/, onPath('cat')],
  [/^(?:set-content|add-content|clear-content|out-file)$/, onPath('tee')],
  [/^(?:set-location|push-location|sl|chdir|cd)$/, onPath('cd')],
  [/^(?:write-host|write-output)$/, (args) => ['echo', ...args]],
  [/^invoke-expression$/, (args) => ['iex', ...args]],
]

/** The shell command that does the same. Any other only gets its name in lower case. */
export function shellEquivalent([name = '', ...args]: string[], isPiped: boolean): string[] {
  const lower = name.toLowerCase()
  const equivalent = EQUIVALENTS.find(([pattern]) => pattern.test(lower))?.[1]
  return equivalent?.(args, isPiped) ?? [name.includes('$') ? name : lower, ...args]
}
