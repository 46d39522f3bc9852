import type { GuardHost } from '../../context'
import { inlineCode } from '../../shell/inline-code'
import type { Invocation } from '../../shell/invocations'
import { Places, slashed } from '../local-data-loss/places'
import { riskCheck, type Risk, type RiskInput } from '../risk-check'
import { textsGivenTo } from './client-input'
import { readDatabaseCode } from './database-code'
import { mongoRisks, sqlRisks } from './statements'
import { placeOf, plain } from './subjects'
import { ASKS, tableRisks, toolsOf } from './table-check'
import { matchForm, mayTakeValue, type VerbTable } from './verbs'

const SQL_CLIENT =
  /^(?:psql|pgcli|mysql|mysqlsh|mariadb|mycli|sqlite3?|litecli|duckdb|sqlcmd|osql|isql|tsql|mssql-cli|invoke-sqlcmd|sqlplus|sql|db2|hdbsql|vsql|usql|cockroach|ysqlsh|ycqlsh|cqlsh|clickhouse|clickhouse-client|snowsql|trino|presto|beeline|hive|impala-shell|spark-sql|influx|crash|cypher-shell|dolt)$/
const BACKSLASH_DIALECT = /^(?:mysql|mariadb|mycli|clickhouse|dolt|bq)/
const FILE_DATABASE = /^(?:sqlite3?|litecli|duckdb)$/
const MONGO_CLIENT = /^mongo(?:sh)?$/
const SERVER_DRIVER =
  /psycopg|asyncpg|mysql|pyodbc|oracledb|postgres(?:ql)?:|PrismaClient|['"]pg['"]/i
const REDIS_CLIENTS = 'redis-cli valkey-cli keydb-cli iredis'

/** Tools that run SQL under some of their verbs. */
const SQL_VERBS: Record<string, string> = {
  bq: 'query !--dry_run',
  snow: 'sql',
  aws: 'athena|rds-data|redshift-data start-query-execution|execute-statement|batch-execute-statement',
  gcloud: 'spanner databases execute-sql|ddl',
  wrangler: 'd1 execute --remote',
  turso: 'db shell',
  pscale: 'shell',
  heroku: 'pg:psql|psql',
  supabase: 'db query|execute',
  fly: 'postgres|pg|mpg connect',
  railway: 'connect',
  prisma: 'db execute',
  manage: 'dbshell',
  rails: 'db|dbconsole',
  wp: 'db query',
  drush: 'sql:query|sql-query|sqlq',
  console: 'dbal:run-sql|doctrine:query:sql',
}

const VERBS: VerbTable = {
  'Would delete a database or its tables, with all their data': {
    'dropdb pg_dropcluster pg_resetwal': '',
    'mysqladmin mariadb-admin': 'drop',
    bq: 'rm, query|load --replace',
    cbt: 'deletetable|deleteallrows|deleteinstance|deletefamily',
    'influx influx3': '.. delete !config',
    nodetool: 'decommission|removenode|assassinate|clearsnapshot|truncatehints',
    'couchbase-cli': 'bucket-delete|bucket-flush',
    'sqlite-utils': 'drop-table',
    cockroach: 'node decommission',
  },
  'Would drop what the database holds now, to restore a copy over it': {
    pg_restore: '-c|--clean -d|--dbname',
    mongorestore: '--drop',
    mongoimport: '--drop',
  },
  'Would delete a database account, and lock out whatever uses it': { dropuser: '' },
  'Would delete every key of the store, or a whole range of them': {
    [REDIS_CLIENTS]:
      'flushall|flushdb, del|unlink EVERY, cluster reset, function flush, ft.dropindex',
    etcdctl: 'del --prefix|--from-key, rm -r|--recursive, ~ del|rm, member remove',
    consul: 'kv delete -recurse|--recurse, ~ kv delete, snapshot restore',
    zkCli: 'deleteall|rmr',
    memcflush: '',
  },
  'Would stop the store, and lose what it has not saved': {
    [REDIS_CLIENTS]: '~ shutdown, debug segfault',
  },
}

/** SQLite's long options have one dash. */
const operandsOf = ({ args }: Invocation) =>
  args.filter(
    (arg, at) =>
      !arg.startsWith('-') &&
      !/^--?(?:cmd|init|separator|nullvalue|newline|[csef])$/.test(args[at - 1] ?? ''),
  )

/** Whether the database is in memory, in a temporary folder or not there yet. */
function isScratchFile(
  name: string,
  client: Invocation,
  { call, event }: RiskInput,
  host: GuardHost,
): boolean {
  if (/^$|:memory:|mode=memory|^\$\{?TMPDIR\b/.test(name)) return true
  const path = /^\w{2,}:|\*/.test(name) ? null : call.locate(client, name)
  if (path === null) return false
  if (!host.exists(path)) return !call.programs.some(({ program }) => /^(?:mv|ln)$/.test(program))
  return new Places(event, host).isScratch(slashed(path))
}

/** "psql on db1/shop": which database it is, as far as the arguments plainly say. */
function databaseOf(client: Invocation, program: string): string {
  const { args } = client
  const after = (option: RegExp) =>
    args.flatMap((arg, at) => {
      const [name = '', value = args[at + 1]] = arg.split(/=(.*)/s)
      return option.test(name) && value ? value : []
    })
  const address = args.find((arg) => /^[\w+]+:\/\/\S+$/.test(arg))
  const positional = /^(?:psql|mysql|mariadb|mongo)/.test(program)
    ? args.filter((arg, at) => plain(arg) === arg && !mayTakeValue(args[at - 1])).slice(0, 1)
    : []
  const parts = FILE_DATABASE.test(program)
    ? operandsOf(client).slice(0, 1)
    : address
      ? [address.replace(/^.*@|^[\w+]+:\/\//gs, '').replace(/[?;].*/s, '')]
      : [...after(/^(?:-h|-S|--host)$/), ...after(/^(?:-d|-D|--dbname|--database)$/), ...positional]
  const name = parts.map(plain).join('/')
  return `${program}${name && ` on ${name}`}${placeOf(client)}`
}

function statementRisks(client: Invocation, input: RiskInput, host: GuardHost): Risk[] {
  return toolsOf(client).flatMap(({ program, args }) => {
    const texts = () => textsGivenTo(client, input.call, host)
    if (REDIS_CLIENTS.split(' ').includes(program)) {
      const lines = [client.stdin, ...args.filter((arg) => arg.includes(' '))]
        .join('\n')
        .split('\n')
      if (args.some((arg) => /call\(\W(?:flush|(?:del|unlink)\W.*call\(\Wkeys)/i.test(arg)))
        return tableRisks(VERBS, { ...client, args: ['flushdb'] }).map((risk) => ({
          ...risk,
          subject: `A script through ${databaseOf(client, program)}`,
        }))
      return lines
        .filter((line) => /^\s*flush/i.test(line))
        .flatMap((line) => tableRisks(VERBS, { ...client, args: line.trim().split(/\s+/) }))
    }
    const runsSql =
      SQL_CLIENT.test(program) ||
      (Object.hasOwn(SQL_VERBS, program) && matchForm(SQL_VERBS[program]!, { ...client, args }))
    const risks = MONGO_CLIENT.test(program)
      ? texts().flatMap(mongoRisks)
      : runsSql
        ? texts().flatMap((text) => sqlRisks(text, BACKSLASH_DIALECT.test(program)))
        : []
    if (risks.length === 0) return []
    const isScratch =
      FILE_DATABASE.test(program) && isScratchFile(operandsOf(client)[0] ?? '', client, input, host)
    const database = databaseOf(client, program)
    return risks.map((risk) => ({
      ...risk,
      subject: `${risk.subject} through ${database}`,
      isHarmless: risk.isHarmless || isScratch,
    }))
  })
}

/** In `python -c`, `rails runner` and the like. */
function codeRisks(command: Invocation, input: RiskInput, host: GuardHost): Risk[] {
  const opensConsole = toolsOf(command).some(({ program, args }) =>
    /^(?:rails runner|manage shell|artisan tinker)$/.test(`${program} ${args[0]}`),
  )
  const code = opensConsole ? `${command.args.at(-1)}\n${command.stdin}` : inlineCode(command)
  if (code === null) return []
  const { risks, files } = readDatabaseCode(code)
  // Other code that runs such a statement is mostly an experiment on a database of its own making.
  const isScratch =
    !opensConsole &&
    !SERVER_DRIVER.test(code) &&
    files.every((name) => isScratchFile(name, command, input, host))
  return risks.map((risk) => ({
    ...risk,
    subject: `${risk.subject} through ${[command.program, ...files.map(plain)].join(' on ')}${placeOf(command)}`,
    isHarmless: risk.isHarmless || isScratch,
  }))
}

export const databaseDrop = riskCheck({
  ...ASKS,
  id: 'database_drop',
  explanation: {
    title: 'Deleting data in a database',
    meaning:
      'A database client would drop or empty a database, table or collection, or delete or update every row. Perch reads arguments, input and the script files that the command names. A SQLite database in memory or in a temporary folder is only recorded.',
    advice: 'Check which database it connects to, and take a dump first.',
  },
  examples: {
    hits: [
      'psql -c "DROP TABLE users"',
      'sqlite3 data/dev.sqlite "delete from users"',
      'redis-cli flushall',
    ],
    harmless: ['sqlite3 :memory: "DROP TABLE users"'],
    passes: ['psql -c "DELETE FROM users WHERE id = 7"', `psql -c "SELECT 'DROP TABLE users'"`],
  },
  find: (input, { host }) =>
    input.commands.flatMap((command) => [
      ...tableRisks(VERBS, command),
      ...statementRisks(command, input, host),
      ...codeRisks(command, input, host),
    ]),
})
