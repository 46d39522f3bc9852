import { gitCommand } from './git'
import { inlineCode } from './inline-code'
import { SSH_VALUES } from './inner-scripts'
import type { Invocation } from './invocations'
import { Options } from './options'

/** A URL or a host that a program is told to contact, as it is written. */
export interface Destination {
  target: string
  /** In upper case. Null where the protocol is not HTTP. */
  method: string | null
  sendsData: boolean
}

type Reader = (args: string[], invocation: Invocation) => Destination[]

const toEach = (targets: (string | undefined)[], sendsData: boolean, method?: string) =>
  targets.flatMap((target): Destination[] =>
    target ? [{ target, sendsData, method: method?.toUpperCase() ?? null }] : [],
  )

export const hasInput = ({ piped, reads, stdin }: Invocation) =>
  piped.length > 0 || stdin !== '' || reads.some((path) => path !== '/dev/null')

export const isUrl = (word: string) => /^[a-z][a-z\d+.-]*:\/\//i.test(word)

const CURL_BODY =
  '-d -F --data --data-ascii --data-binary --data-raw --data-urlencode --form --form-string --json'
export const CURL_VALUES = `${CURL_BODY} -A -b -c -C -D -e -E -H -K -m -o -P -Q -r -t -T -u -U -w -x -X -y -Y -z --aws-sigv4 --cacert --capath --cert --config --connect-timeout --connect-to --continue-at --cookie --cookie-jar --dump-header --header --interface --key --limit-rate --max-filesize --max-redirs --max-time --netrc-file --noproxy --oauth2-bearer --output --output-dir --proto --proto-redir --proxy --proxy-user --range --referer --request --resolve --retry --retry-delay --retry-max-time --socks5 --socks5-hostname --stderr --trace --trace-ascii --unix-socket --upload-file --url --url-query --user --user-agent --write-out`

const curl: Reader = (args) => {
  const options = new Options(args, CURL_VALUES)
  const [hasBody, uploads] = [options.has(CURL_BODY), options.has('-T --upload-file')]
  const usual = uploads ? 'PUT' : hasBody && !options.has('-G --get') ? 'POST' : 'GET'
  const method = options.value('-X --request') ?? (options.has('-I --head') ? 'HEAD' : usual)
  const urls = [...options.operands, ...options.values('--url')]
  // These send the request somewhere other than where its URL says.
  const detours = [
    ...options.values('-x --proxy'),
    ...options.values('--resolve --connect-to').map((rule) => rule.split(':').slice(2).join(':')),
  ]
  const targets = options.has('--unix-socket')
    ? urls.map((url) => url.replace(/^(?:\w+:\/\/?)?[^/]*/, 'http://localhost'))
    : [...urls, ...detours]
  return toEach(targets, hasBody || uploads, method)
}

const WGET_BODY = '--post-data --post-file --body-data --body-file'
export const WGET_VALUES = `${WGET_BODY} -a -A -B -D -e -i -I -l -o -O -P -Q -R -t -T -U -w -X --accept --directory-prefix --header --input-file --load-cookies --method --output-document --output-file --password --referer --reject --save-cookies --timeout --tries --user --user-agent`

const wget: Reader = (args) => {
  const options = new Options(args, WGET_VALUES)
  const hasBody = options.has(WGET_BODY)
  return toEach(options.operands, hasBody, options.value('--method') ?? (hasBody ? 'POST' : 'GET'))
}

const httpie: Reader = (args, invocation) => {
  const values =
    '-a -A -o -p --auth --auth-type --output --print --raw --session --timeout --verify'
  const options = new Options(args, values)
  const { operands } = options
  const hasMethod = /^(?:get|head|post|put|patch|delete|options)$/i.test(operands[0] ?? '')
  const [url, ...items] = operands.slice(hasMethod ? 1 : 0)
  const hasBody =
    hasInput(invocation) ||
    options.has('--raw') ||
    items.some((item) => /^[^:=@]*(?::=|=(?!=)|@)/.test(item))
  const method = hasMethod ? operands[0] : hasBody ? 'POST' : 'GET'
  return toEach([url?.replace(/^:(?!:)/, 'localhost:')], hasBody, method)
}

export const NETCAT_VALUES =
  '-c -e -i -I -O -p -P -q -s -T -w -W -x -X --exec --sh-exec --lua-exec --proxy --source-port --wait'

const netcat: Reader = (args, invocation) => {
  const options = new Options(args, NETCAT_VALUES)
  if (options.has('-l --listen -U --unixsock')) return []
  return toEach(
    [options.operands[0]],
    hasInput(invocation) || options.has('-e -c --exec --sh-exec'),
  )
}

const socat: Reader = (args, invocation) => {
  const remote = /^(?:tcp|udp|sctp|ssl|openssl)[46]?(?:-(?:connect|sendto|datagram))?:([^,]+)/i
  const hasSource = args.some((arg) => /^(?:file|g?open|exec|system):/i.test(arg))
  const targets = args.map((arg) => remote.exec(arg)?.[1])
  return toEach(targets, hasSource || hasInput(invocation))
}

const login: Reader = (args, invocation) =>
  toEach([new Options(args, SSH_VALUES, true).operands[0]], hasInput(invocation))

/** `host:path` as a URL. A single letter in front of the colon is a Windows drive. */
function remoteUrl(word: string): string | undefined {
  if (isUrl(word)) return word
  const [, host, path] = /^((?:[^/:@]+@)?(?:\[[^\]]+\]|[^/:\\]{2,}))::?\/?(.*)/s.exec(word) ?? []
  return host && `ssh://${host}/${path}`
}

const copy =
  (takingValue: string): Reader =>
  (args) => {
    const urls = new Options(args, takingValue).operands.map(remoteUrl)
    return [...toEach(urls.slice(0, -1), false), ...toEach(urls.slice(-1), urls.length > 1)]
  }

const git: Reader = (words) => {
  const { subcommand, args } = gitCommand(words)
  if (!/^(?:clone|fetch|pull|push|ls-remote)$/.test(subcommand)) return []
  const values = '-b -c -j -o --branch --config --depth --filter --origin --push-option --reference'
  const [remote = ''] = new Options(args, values).operands
  return toEach([remoteUrl(remote)], subcommand === 'push')
}

const openssl: Reader = (args, invocation) =>
  args[0] === 's_client'
    ? toEach(new Options(args, '-connect').values('-connect'), hasInput(invocation))
    : []

const urlArguments: Reader = (args) => toEach(args.filter(isUrl), false, 'GET')

const READERS = new Map<string, Reader>(
  Object.entries<Reader>({
    curl,
    wget,
    http: httpie,
    https: httpie,
    xh: httpie,
    nc: netcat,
    ncat: netcat,
    netcat,
    telnet: netcat,
    socat,
    ssh: login,
    autossh: login,
    sftp: login,
    ftp: login,
    scp: copy('-c -F -i -J -l -o -P -S'),
    rsync: copy('-e -f --rsh --exclude --include --filter --chown --chmod --rsync-path'),
    git,
    openssl,
    aria2c: urlArguments,
    axel: urlArguments,
    fetch: urlArguments,
    lynx: urlArguments,
    links: urlArguments,
    w3m: urlArguments,
    certutil: urlArguments,
    bitsadmin: urlArguments,
    'start-bitstransfer': urlArguments,
  }),
)

const REQUEST =
  /\b(?:urlopen|urlretrieve|fetch|axios|got|file_get_contents|curl_init|HTTPS?Connection|(?:requests|httpx|aiohttp|urllib3|https?|session|client)["')]{0,2}\.\w+|URI\.open|Net::HTTP[\w.:]*|create_connection|connect)\s*\(|\bLWP\b|\bHTTP::Tiny\b/
const URL_IN_CODE = /["'`]((?:https?|ftp|wss?):\/\/[^\s"'`]+)/gi
const HOST_IN_CODE =
  /(?:Connection|connect|_connection)\s*\(\(?\s*["']([\w.-]+)["']\s*(?:,\s*\d|\)\.)/g
const METHOD_IN_CODE =
  /(?:requests|httpx|axios|got|session|client|HTTP)["')]{0,2}\.(post|put|patch|delete)|(?:method["']?\s*[:=]|request\()\s*["'](post|put|patch|delete)["']/i

/** The code is not parsed, so every address in a program that makes requests counts. */
function inCode(code: string): Destination[] {
  if (code === '') return []
  if (!REQUEST.test(code)) return []
  const [, called, named] = METHOD_IN_CODE.exec(code) ?? []
  const hasBody = /[(,{]\s*(?:(?:data|json|files)\s*=|body\s*:)|\.send(?:all)?\(/.test(code)
  const method = called ?? named ?? (hasBody ? 'POST' : 'GET')
  const found = (pattern: RegExp) => Array.from(code.matchAll(pattern), (match) => match[1])
  return [
    ...toEach(found(URL_IN_CODE), hasBody || /^p/i.test(method), method),
    ...toEach(found(HOST_IN_CODE), hasBody),
  ]
}

/** Bash opens a connection for a redirection to `/dev/tcp/HOST/PORT`. */
export const socketHost = (path: string) => /^\/dev\/(?:tcp|udp)\/([^/]+)\//.exec(path)?.[1]

export function destinationsOf(invocation: Invocation): Destination[] {
  const { program, args, reads, writes } = invocation
  return [
    ...(READERS.get(program)?.(args, invocation) ?? inCode(inlineCode(invocation) ?? '')),
    ...toEach(writes.map(socketHost), true),
    ...toEach(reads.filter((path) => !writes.includes(path)).map(socketHost), false),
  ]
}
