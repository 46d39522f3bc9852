import type { CheckContext } from '../../context'
import { isChange } from '../../file-use'
import type { Invocation } from '../../shell/invocations'
import { Options } from '../../shell/options'
import type { Risk, RiskInput } from '../risk-check'
import { wholeFolder } from './deletion-risks'
import { locate, UNKNOWN_PATH } from './locate'
import { Places, slashed } from './places'

/** Without these, the machine does not start or lets nobody in. */
const VITAL_FILE =
  /^(?:(?:\/private)?\/etc\/(?:passwd|g?shadow|group|fstab|crypttab)$|\/boot\/.|\/dev\/(?:k?mem|port)$|\/proc\/sysrq-trigger$|(?:\/usr)?\/bin\/(?:ba|da)?sh$|(?:\/usr)?\/lib\w*\/(?:[^/]+\/)?(?:libc\.so|ld-linux))/

/** The folders that a command would move away, or give other owners or modes throughout. */
function upheaval({ program, args }: Invocation): { verb: string; paths: string[] } | null {
  if (program === 'mv') {
    const options = new Options(args, '-t --target-directory')
    const hasTarget = options.has('-t --target-directory')
    if (options.operands.at(-1) === '/dev/null') return null
    return { verb: 'move', paths: hasTarget ? options.operands : options.operands.slice(0, -1) }
  }
  if (!/^(?:chmod|chown|chgrp|chattr|setfacl)$/.test(program)) return null
  const options = new Options(args)
  const isRecursive = options.has('-R --recursive')
  const paths = options.operands.filter(
    (path) => isRecursive || /^\/(?:\*|etc|usr|bin)?$/.test(path),
  )
  return { verb: 'change who may use', paths }
}

export function systemDamageRisks(
  { event, call, commands }: RiskInput,
  { host }: CheckContext,
): Risk[] {
  const files = call.files
    .filter((file) => isChange(file) && VITAL_FILE.test(slashed(file.path)))
    .filter(({ by }) => !by || commands.includes(by))
    .map(({ path }) => ({
      subject: `A change to ${path}`,
      stake: 'Would change a file that the system depends on',
    }))
  const folders = commands.flatMap((command) => {
    const { program, args, remote } = command
    if (remote?.isDisposable) return []
    if (/^(?:userdel|deluser)$/.test(program) && new Options(args).has('-r --remove --remove-home'))
      return { subject: `${program} --remove`, stake: 'Would delete a user and their home folder' }
    const { verb, paths = [] } = upheaval(command) ?? {}
    if (paths.length === 0) return []
    const places = new Places(event, host)
    return paths.flatMap((written) => {
      const { path, obstacle } = locate(written, command, call, places)
      const what = obstacle === UNKNOWN_PATH ? null : places.vitalFolder(wholeFolder(path))
      const subject = `${program} of ${places.shown(path)}`
      return what ? { subject, stake: `Would ${verb} ${what}` } : []
    })
  })
  return [...files, ...folders]
}

function shutsDown({ program, args }: Invocation): boolean {
  if (program === 'shutdown') return !args.some((arg) => /^(?:-[ck]|\/a|--show)$/.test(arg))
  if (/^(?:tel)?init$/.test(program)) return /^[016]$/.test(args[0] ?? '')
  if (/^(?:systemctl|launchctl)$/.test(program))
    return /^(?:poweroff|reboot|halt|kexec|rescue|emergency)$/.test(
      new Options(args).operands[0] ?? '',
    )
  return /^(?:reboot|halt|poweroff|stop-computer|restart-computer)$/.test(program)
}

function killsEverything({ program, args }: Invocation): boolean {
  // The first argument may be a signal, as in `kill -1 1234`. Signal 0 only asks.
  if (program === 'kill')
    return (
      !args.includes('-0') &&
      args[0] !== '-l' &&
      (args.slice(1).includes('-1') || args.at(-1) === '1')
    )
  if (program !== 'pkill' && program !== 'killall') return program === 'killall5'
  const options = new Options(
    args.filter((arg) => !/^-[A-Z\d]{2,}$/.test(arg)),
    '-u -U --user',
  )
  const [pattern] = options.operands
  return pattern === undefined
    ? options.has('-u -U --user')
    : /^(?:\.\*?|init|systemd)$/.test(pattern)
}

/** A function that pipes itself into itself, or a program that only forks. */
function forksForever({ program, args, piped }: Invocation, script: string): boolean {
  if (/^(?:perl|ruby|python[\d.]*)$/.test(program))
    return args.some((arg) => /^fork(?:\(\))? while|while (?:True|1):\s*os\.fork\(\)\s*$/.test(arg))
  const callsItself = args.length === 0 && piped.some((source) => source.program === program)
  return callsItself && script.replace(/\s+/g, '').includes(`{${program}|${program}`)
}

export function machineStopRisks({ commands, call }: RiskInput): Risk[] {
  return commands.flatMap((command) => {
    const { program, remote } = command
    const machine = remote?.place ?? 'this machine'
    if (forksForever(command, call.script))
      return { subject: 'A fork bomb', stake: `Would start processes until ${machine} stalls` }
    if (remote?.isDisposable) return []
    const subject = `${program} on ${machine}`
    if (shutsDown(command))
      return { subject, stake: `Would shut down or restart ${machine}, and lose unsaved work` }
    return killsEverything(command)
      ? { subject, stake: 'Would end every program that it can, and lose their unsaved work' }
      : []
  })
}
