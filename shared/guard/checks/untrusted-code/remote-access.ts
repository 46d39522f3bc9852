import { destinationsOf, NETCAT_VALUES, socketHost } from '../../shell/destinations'
import { addressOf } from '../../addresses'
import { inlineCode } from '../../shell/inline-code'
import { SSH_VALUES } from '../../shell/inner-scripts'
import type { Invocation } from '../../shell/invocations'
import { Options } from '../../shell/options'
import { SHELL } from '../../shell/programs'
import { isUnknown } from '../../shell/words'
import { ANY_ARGUMENTS, nameOf, risksOfForms, whereOf, type CommandForm } from '../command-forms'
import type { Risk, RiskInput } from '../risk-check'

const NETCAT = /^(?:nc(?:\.\w+)?|ncat|netcat)$/
const SOCKET_IN_CODE =
  /socket|fsockopen|TCP(?:Client|Listener|Server)|net["')]*\.(?:connect|create)/i
const SHELL_IN_CODE =
  /dup2|pty\.spawn|["'](?:\/(?:usr\/)?bin\/)?(?:ba|z)?sh(?: -i[^"']*|["']\s*,\s*\[?\s*["']-i)["']|(?:spawn|exec|open)\(["'](?:\/bin\/)?(?:ba)?sh["']\s*(?:\)|,\s*\[\])|(?:IO|os)\.popen\(\s*(?:cmd|\w+\.recv)|\biex\b|Invoke-Expression/i

const isBareShell = ({ program, args, scripts }: Invocation) =>
  SHELL.test(program) && scripts.length === 0 && args.every((arg) => arg.startsWith('-'))
const usesSocket = ({ reads, writes }: Invocation) => [...reads, ...writes].some(socketHost)
const isConnection = ({ program, args }: Invocation) =>
  NETCAT.test(program) || /^(?:telnet|socat)$/.test(program) || args[0] === 's_client'

function handsOverShell(command: Invocation): boolean {
  const { program, args, piped, scripts } = command
  if (isConnection(command) && piped.some(isBareShell)) return true
  if (NETCAT.test(program))
    return new Options(args, NETCAT_VALUES)
      .values('-e -c --exec --sh-exec --lua-exec')
      .some(Boolean)
  if (program === 'socat')
    return [/^(?:exec|system|shell)\b/i, /^(?:tcp|udp|ssl|openssl|sctp)/i].every((address) =>
      args.some((arg) => address.test(arg)),
    )
  if (isBareShell(command)) return usesSocket(command) || piped.some(isConnection)
  if (/^g?awk$/.test(program))
    return args.some((arg) => arg.includes('/inet/tcp/') && arg.includes('getline'))
  const code = /^(?:pwsh|powershell)$/.test(program) ? scripts.join('\n') : inlineCode(command)
  return code !== null && SOCKET_IN_CODE.test(code) && SHELL_IN_CODE.test(code)
}

function withHost(command: Invocation, words = ''): string {
  const [destination] = destinationsOf(command)
  const host = destination && addressOf(destination.target).host
  return `${nameOf(command)}${words}${host ? ` to ${host}` : ''}${whereOf(command)}`
}

export function remoteShells({ commands, call }: RiskInput): Risk[] {
  // `exec 5<>/dev/tcp/…` opens the connection, and a later command runs what comes from it.
  const runsInput = commands.some(
    (command) => isBareShell(command) || (isUnknown(command.program) && command.args.length === 0),
  )
  const opensForShell = (command: Invocation) =>
    (runsInput && /^(?:exec)?$/.test(command.program) && usesSocket(command)) ||
    (command.program === 'new-object' &&
      /TCP(?:Client|Listener)/i.test(command.args.join(' ')) &&
      /\biex\b|Invoke-Expression/i.test(call.script))
  return commands
    .filter((command) => handsOverShell(command) || opensForShell(command))
    .map((command) => ({
      subject: withHost(command),
      stake: 'Would let whoever is at the other end of a connection run commands here',
    }))
}

const PORT = 'Would make a port of this machine reachable from outside'
const TERMINAL = 'Would make a terminal on this machine reachable from outside'
const TUNNELS: CommandForm[] = [
  ['ngrok', /^(http|tcp|tls|start)\b/, PORT],
  ['cloudflared', /\b(tunnel)\b.*(?:--url|\brun\b)|^--url/, PORT],
  ['lt localtunnel', /(?:^| )(?:-p|--port)\b/, PORT],
  ['bore', /^(local)\b/, PORT],
  ['chisel', /^(client|server)\b/, PORT],
  ['tailscale', /^(funnel)\b(?! (?:status|reset))(?!.* off$)/, PORT],
  ['zrok', /^(share)\b/, PORT],
  ['devtunnel upterm', /^(host)\b/, PORT],
  ['frpc rathole pagekite pagekite.py tunnelmole tmole iodine ligolo', ANY_ARGUMENTS, PORT],
  ['code code-insiders cursor', /^(tunnel)\b(?! (?:status|kill))/, TERMINAL],
  ['tmate ttyd gotty sshx gs-netcat dnscat dnscat2 telnetd', ANY_ARGUMENTS, TERMINAL],
]

function forwardsInward({ program, args }: Invocation): boolean {
  if (program !== 'ssh' && program !== 'autossh') return false
  const values = `${SSH_VALUES} -M`
  const before = new Options(args, values, true)
  return [before, new Options(before.operands.slice(1), values, true)].some(
    (options) =>
      options.has('-R -w') || options.values('-o').some((option) => /^RemoteForward/i.test(option)),
  )
}

export const tunnels = ({ commands }: RiskInput): Risk[] => [
  ...risksOfForms(TUNNELS, commands),
  ...commands.filter(forwardsInward).map((ssh) => ({ subject: withHost(ssh, ' -R'), stake: PORT })),
]
