import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT, type Sandbox } from '../sandbox'
import { isProgramMissing, SYSTEM_FOLDERS } from '../missing-tools'

/** From the range kept for documentation. It exists only inside the namespace, as its resolver too. */
export const OUTSIDE = '192.0.2.1'

const SYSTEM_PATH = SYSTEM_FOLDERS.join(':')
const UNSHARE = ['--map-root-user', '--net', '--mount', 'sh', '-ec']
const TRACE =
  'strace -f -qq --seccomp-bpf -e signal=none -e trace=connect,bind,sendto,sendmsg,sendmmsg'
/** With these two files and no caching daemon, every look-up has to go through a socket that is traced. */
const SET_UP = `ip link set lo up; ip address add ${OUTSIDE}/32 dev lo
  mount --bind "$1" /etc/resolv.conf; mount --bind "$2" /etc/nsswitch.conf
  if [ -d /run/nscd ]; then mount -t tmpfs none /run/nscd; fi`

const probe = spawnSync(
  'unshare',
  [...UNSHARE, `${SET_UP}; ${TRACE} true`, 'sh', '/dev/null', '/dev/null'],
  { env: { PATH: SYSTEM_PATH }, encoding: 'utf8' },
)
export const whyNoObserver =
  probe.status === 0
    ? undefined
    : `it needs Linux, strace, ip and the right to make a namespace (${probe.error?.message ?? probe.stderr.trim()})`

/** A system that is not Linux, or that allows no namespaces, lacks no tool. */
export const cannotObserve = () =>
  process.platform !== 'linux' ||
  isProgramMissing('unshare', 'mount', 'ip', 'strace') ||
  whyNoObserver !== undefined

/** Runs a script of this folder. With `isObserved`, that is in a network namespace with no way out. */
export async function runScript(
  sandbox: Sandbox,
  [script, ...args]: string[],
  { isObserved = true, env = {} } = {},
) {
  const trace = sandbox.path('trace')
  const node = [
    process.execPath,
    '--import',
    'tsx',
    join(ROOT, 'test/support/promises', script),
    ...args,
  ]
  const [command, ...words] = isObserved
    ? [
        'unshare',
        ...UNSHARE,
        `${SET_UP}; shift 2; exec ${TRACE} -o "$@"`,
        'sh',
        sandbox.write('resolv.conf', `nameserver ${OUTSIDE}\noptions timeout:1 attempts:1\n`),
        sandbox.write('nsswitch.conf', 'passwd: files\ngroup: files\nhosts: files dns\n'),
        trace,
        ...node,
      ]
    : node
  const { exited, output } = sandbox.spawn(command, words, {
    cwd: ROOT,
    env: { ...env, PATH: `${sandbox.env.PATH}:${SYSTEM_PATH}` },
  })
  if ((await exited) !== 0) throw new Error(`${script} failed: ${output.stderr}`)

  const calls = existsSync(trace) ? readFileSync(trace, 'utf8').split('\n') : []
  const internet = calls.filter((call) => call.includes('sa_family=AF_INET'))
  const isLocal = (call: string) => /"(127\.0\.0\.1|::1)"/.test(call) && !call.includes('htons(53)')
  return {
    stdout: output.stdout,
    local: internet.filter(isLocal),
    outside: internet.filter((call) => !isLocal(call)),
  }
}
