import { isRandom } from '../randomness'
import type { GeneralRule } from '../rule'
import { ARGUMENT, judged, judgePassword, judgeToken, textBefore } from './candidates'
import { readIfSecret } from './unnamed'

/** The command that a flag belongs to, over continued lines. */
const commandOf = (match: RegExpExecArray) =>
  textBefore(match, 300)
    .split(/[|;]|&&|(?<!\\\r?)\n/)
    .at(-1)!

/** The programs in which a short flag gives a password. */
const TAKES_PASSWORD: Record<string, RegExp | undefined> = {
  '-p': /\b(?:mysql\w*|mariadb[\w-]*|sshpass|7z|unrar)\b(?!.* -p)/s,
  '-p ':
    /\bsshpass(?: -\w+)*$|\blogin\b|\b(?:mongo(?:sh|dump|restore|import|export)?|p[sa]exec(?:64)?|cqlsh|cypher-shell|evil-winrm|ncftp\w*|rdesktop|unlock-keychain|create-keychain|couchbase-cli|Connect-\w+)(?:\.exe)?(?: |$)/i,
  '-pw ': /\b(?:plink|pscp|psftp|putty)\b/i,
  '-P ': /\b(?:sqlcmd|[io]sql|bcp|mosquitto_[ps]ub|zip|unzip|ipmitool) /,
  '-N ': /\bssh-keygen\b/,
  '-a ': /\b(?:redis|valkey)-cli\b/,
  '-w ': /\b(?:ldap(?:search|add|modify|delete|whoami|passwd)|add-\w+-password)\b/,
  '-b ': /\bcurl\b/,
  '--cookie ': /\bcurl\b/,
}

export const COMMAND_RULES: GeneralRule[] = [
  {
    type: 'generic_secret',
    keywords: [' -u', '--user', '--proxy-user'],
    pattern:
      /(?: -u ?|--(?:proxy-)?user[ =])["']?(?<user>[^\s:"']{1,128}):(?<value>[^\s"'`]{0,512})/y,
    read: (match) => {
      const isRequest = /\b(?:curl|wget)\b/.test(commandOf(match))
      const password = judged((value) => (isRequest ? judgePassword(value) : null))(match)
      // Some APIs take their key as the user's name.
      const user = match.groups!.user!
      const isKey = isRequest && !isRandom(match.groups!.value!, 8) && judgeToken(user) === 'high'
      if (password.end > password.start && !isKey) return password
      const end = password.start - 1
      return { start: end - user.length, end, confidence: isRequest ? judgeToken(user) : null }
    },
    examples: {
      yes: [
        'curl -s \\\n -u bob:«hunter2» corp.io',
        'curl corp.io --user "«{alnum:32}»:"',
        'curl -u «{hex:32}»:X corp.io',
      ],
      no: ['docker run -u 1000:1000 app', 'curl -u "$USER:$PASSWORD" corp.io'],
    },
  },
  {
    type: 'generic_secret',
    keywords: [' -p', ' -a ', ' -n ', ' -w ', ' -b ', ' --cookie '],
    pattern: new RegExp(String.raw` (?<flag>-[pPawbN] |-pw |-p|--cookie )(?!-)${ARGUMENT}`, 'y'),
    read: (match) => {
      const flag = match.groups!.flag!
      if (!TAKES_PASSWORD[flag]?.test(commandOf(match))) return null
      const isCookie = flag === '-b ' || flag === '--cookie '
      return judged((value) => {
        if (isCookie) return value.includes('=') && judgeToken(value) ? 'medium' : null
        return /^[\d:]+$/.test(value) && value.length < 12 ? null : judgePassword(value)
      })(match)
    },
    examples: {
      yes: [
        'mysql -u root -p«hunter2» app',
        "sshpass -p '«two words»' ssh -p 2222 corp.io",
        'docker login -u bob -p «{alnum:24}»',
        'PsExec.exe \\\\srv -u bob -p «hunter2» cmd',
        'ssh-keygen -t ed25519 -N "«hunter2»" -f id',
        'plink bob@corp.io -pw «hunter2»',
        'redis-cli -h cache -a «hunter2» ping',
      ],
      no: [
        'mysql -u root -p app',
        'mkdir -p build/output',
        'mysql -p"$PASSWORD"',
        'curl -b jar.txt',
      ],
    },
  },
  {
    type: 'generic_secret',
    keywords: [' -k ', ' -t '],
    pattern: / -[kt] ["']?(?<value>[\w+/=.~-]{16,512})/y,
    read: (match) =>
      /\b(?:login|auth|nuget push)\b/.test(commandOf(match)) ? readIfSecret(match) : null,
    examples: {
      yes: ['acme login -t «{alnum:32}»', 'dotnet nuget push a.nupkg -k «{uuid}»'],
      no: ['docker build -t {hex:40} .'],
    },
  },
  {
    type: 'generic_secret',
    keywords: ['--password-stdin', '--with-token'],
    pattern: /--(?:password-stdin|with-token)/y,
    read: (match) => {
      const before = textBefore(match, 700)
      const piped = /(?<=\becho (?:-n )?["']?)[^\s"'|]+(?=["']? ?\|[^|\n]*$)/.exec(before)
      if (!piped) return null
      const start = match.index - before.length + piped.index
      return { start, end: start + piped[0].length, confidence: judgePassword(piped[0]) }
    },
    examples: {
      yes: ['echo «{alnum:24}» | docker login -u bob --password-stdin'],
      no: ['echo "$TOKEN" | gh auth login --with-token'],
    },
  },
  {
    type: 'generic_secret',
    keywords: ['identified by '],
    pattern: new RegExp(String.raw`identified by (?=["'])${ARGUMENT}`, 'iy'),
    read: (match) =>
      /\b(?:user|grant) /i.test(commandOf(match)) ? judged(judgePassword)(match) : null,
    examples: {
      yes: ["CREATE USER app IDENTIFIED BY '«hunter2»';"],
      no: ["CREATE USER app IDENTIFIED BY 'password';", 'a node identified by "parent"'],
    },
  },
]
