import { hasLetterAndDigit, isRandom } from '../randomness'
import type { Candidate, GeneralRule } from '../rule'
import { judged, judgePassword, judgeToken, textBefore } from './candidates'
import { isSample } from './samples'

const DATABASE =
  /(?:postgres(?:ql)?|postgis|mysql\d?|mariadb|mongodb|rediss?|valkey|amqps?|mssql|sqlserver|oracle|cockroachdb|clickhouse|cassandra|couchbase|couchdb|neo4j|bolt|snowflake|redshift|db2)(?:\+\w+)?$/i
const EXAMPLE_HOST = /^@(?:[\w.-]*example\b|host(?:name)?\b|(?:my)?(?:server|domain|proxy)\b)/
const DEFAULT_PASSWORD = /^(?:postgres|root|guest|admin|mysql|redis|user)$/

const readPassword = judged((value, match) => {
  const confidence = judgePassword(value)
  if (confidence !== 'medium') return confidence
  if (/^pserver:|^[a-z_.]+[([]|^\+|^\d+[,)]|\[\^|\\[wdsS]/i.test(value)) return null
  const host = match.input.slice(match.index + match[0].length).slice(0, 80)
  const isWord = /^[a-z]+$/i.test(value)
  if (isWord && (value === match.groups!.user || DEFAULT_PASSWORD.test(value))) return 'low'
  if (isWord && EXAMPLE_HOST.test(host)) return 'low'
  if (isRandom(value, 12)) return 'high'
  const isLiteral = /["'`][\w+]+$/.test(textBefore(match, 24))
  return isLiteral && isSample(match.input, match.index) ? 'low' : 'medium'
})

const CONNECTION =
  /jdbc:|(?:^|[;"'\s=])(?:server|data source|host|dsn|driver|database|initial catalog|dbname|uid|user id) ?=/i

function readProperty(match: RegExpExecArray): Candidate | null {
  const candidate = judged(judgePassword)(match)
  const before = textBefore(match, 200).split('\n').at(-1)!
  const after = match.input.slice(candidate.end, candidate.end + 100).split('\n', 1)[0]!
  const isListed = /[;?&] ?$/.test(before) || /^;\w/.test(after)
  if (!isListed || !CONNECTION.test(before + after)) return null
  if (before.includes('jdbc:') && /[?&]$/.test(before)) {
    const value = match.groups!.value!.split('&', 1)[0]!
    return { ...candidate, end: candidate.start + value.length, confidence: judgePassword(value) }
  }
  return candidate
}

export const URL_RULES: GeneralRule[] = [
  {
    type: 'url_credentials',
    keywords: ['://', ':\\/'],
    // Unless a clear host follows, the password runs to the last @: people leave @, / and # unescaped.
    pattern:
      /:\\?\/\\?\/(?<user>[^\s:/?#"[]{0,256}):(?!\d{1,5}[/?\s"'])(?<value>[^\s"/]{1,512}(?=@[\w-]{1,63}[.:][\w.:-]{1,255}[/?])|(?:(?!:\/\/|'[,;)])[^\s"]){1,512}(?=@))/y,
    read: (match) => ({
      ...readPassword(match),
      type: DATABASE.test(textBefore(match, 32)) ? 'db_url_credentials' : 'url_credentials',
    }),
    examples: {
      yes: [
        'https://bob:«{alnum:20}»@git.corp.io/@scope/name',
        'ftp://bob@corp.io:«Tr0ub@dor/3»@files',
        '"https:\\/\\/bob:«hunter2»@corp.io"',
      ],
      no: [
        'https://user:password@host/',
        'https://ci:${TOKEN}@corp.io',
        'vault://:key_1234@corp.io/app',
        'http://localhost:4873/@scope/name',
        '["http://a.io:80","bob@corp.io"]',
        'https://bob:••@corp.io',
      ],
    },
  },
  {
    type: 'url_credentials',
    keywords: ['://'],
    pattern: /:\/\/(?<value>[^\s:/?#@"']{16,512})(?=(?::[xX]?|:x-oauth-basic)?@)/y,
    read: judged((value) => (hasLetterAndDigit(value) && judgeToken(value) ? 'medium' : null)),
    examples: {
      yes: ['git clone https://«{hex:40}»@git.corp.io/app.git'],
      no: ['ssh://continuous-integration@corp.io/app'],
    },
  },
  {
    type: 'db_url_credentials',
    keywords: ['password=', 'pwd='],
    pattern:
      /p(?:assword|wd)=(?:["'{](?=[^;\r\n]))?(?<value>(?<=\{)[^}\r\n]{1,256}(?=\};)|(?<=["'])[^"'\r\n]{1,256}(?=["'];)|(?<==)[^\s;"'`]{1,256})/iy,
    read: readProperty,
    examples: {
      yes: [
        'Server=db;Database=app;User Id=sa;Password=«Tr0ub4dor&3»;',
        'Driver={ODBC};Uid=sa;Pwd={«a;b7 c9d»};',
        'jdbc:mysql://db/app?user=app&password=«hunter2»&ssl=true',
      ],
      no: ['Server=db;Password={0};', 'Server=db;Password=$(DB_PASSWORD);'],
    },
  },
  {
    type: 'db_url_credentials',
    keywords: ['jdbc:oracle:', '@tcp('],
    pattern:
      /jdbc:oracle:\w{3,4}:\w{1,64}\/(?<value>[^\s@]{1,128})(?=@)|(?<=\w:[^\s:"']{1,128})@tcp\(/y,
    read: (match) => {
      if (match.groups!.value) return judged(judgePassword)(match)
      const value = textBefore(match, 128).split(':').at(-1)!
      const end = match.index
      return { start: end - value.length, end, confidence: judgePassword(value) }
    },
    examples: {
      yes: ['jdbc:oracle:thin:app/«hunter2»@db:1521:x', 'app:«hunter2»@tcp(db:3306)/app'],
      no: ['%s:%s@tcp(%s)/%s'],
    },
  },
]
