import { isRecord } from '#shared/util/records'
import { riskCheck, type Risk } from '../risk-check'
import { mongoRisks, sqlRisks } from './statements'
import { listed, plain } from './subjects'
import { ASKS } from './table-check'

const DESTROYS =
  / (?:delete|destroy|drop|truncate|purge|terminate|wipe|flush|flushall|flushdb|remove|reset|uninstall|prune|teardown) /
const READS =
  /^ (?:get|list|describe|search|read|show|check|preview|explain|plan|can|is|undo|restore|cancel) /
const WEIGHTY =
  / (?:all|many|bulk|flushall|flushdb|destroy|database|db|table|schema|collection|index|indice|dataset|keyspace|bucket|object|blob|volume|disk|snapshot|backup|cluster|namespace|deployment|instance|server|droplet|vm|stack|resource|service|app|application|site|project|environment|workspace|organization|org|account|user|customer|subscription|repo|repository|branch|branche|release|pipeline|secret|key|certificate|zone|domain|dns|queue|topic|stream|function|worker|monitor|dashboard|flag|helm|kubectl|kubernete|k8)s? /
/** What is quickly made again, even where the name also says whose it is. */
const SLIGHT =
  / (?:todo|task|comment|reaction|label|tag|note|draft|reminder|memory|observation|relation|item|card|cache|cookie|tab|breakpoint|reviewer|assignee|from|local|pod|row|column|file)s? /
const NAMING_KEY =
  /(?:^|_|[a-z](?=[A-Z]))(?:id|name|ref|owner|repo|branch|database|table|collection|bucket|namespace|project)$/i
const MAX_DEPTH = 4

/** " delete repository ", without the server's name where the tool's name marks it off. */
const wordsOf = (name: string) =>
  ` ${name
    .split('__')
    .at(-1)!
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[^a-z\d]+/gi, ' ')} `.toLowerCase()

function textsUnder(keys: RegExp, value: unknown, key = '', depth = 0): string[] {
  if (typeof value === 'string') return keys.test(key) ? [value] : []
  if (depth === MAX_DEPTH) return []
  if (Array.isArray(value)) return value.flatMap((item) => textsUnder(keys, item, key, depth + 1))
  if (!isRecord(value)) return []
  return Object.entries(value).flatMap(([name, item]) => textsUnder(keys, item, name, depth + 1))
}

function statementRisks(name: string, words: string, input: Record<string, unknown>): Risk[] {
  if (/ (?:search|docs?|explain|lint|format|validate|analyze|translate|generate) /.test(words))
    return []
  const isDatabaseTool =
    /sql|query|exec|migrat|database|db|postgres|mongo|snowflake|clickhouse/i.test(name)
  const keys = isDatabaseTool ? /sql|^(?:query|queries|statements?|script|ddl|cypher)$/i : /^sql$/i
  return textsUnder(keys, input).flatMap((text) =>
    /mongo/i.test(name)
      ? mongoRisks(text)
      : sqlRisks(text, /mysql|maria|clickhouse|bigquery/i.test(name)),
  )
}

function nameRisks(tool: string, words: string, input: Record<string, unknown>): Risk[] {
  const [action = ''] = textsUnder(/^(?:action|operation|method|verb)$/, input, '', MAX_DEPTH - 1)
  const all = words + wordsOf(action.slice(0, 40))
  if (!DESTROYS.test(all) || READS.test(words) || SLIGHT.test(all) || !WEIGHTY.test(all)) return []
  const names = Object.entries(input).flatMap(([key, value]) =>
    NAMING_KEY.test(key) && /^(?:string|number)$/.test(typeof value) ? plain(String(value)) : [],
  )
  const { filter } = input
  return [
    {
      subject: `${tool} ${listed(names)}`.trim(),
      stake: 'Would delete or reset something in a connected service, going by the tool’s name',
      isHarmless: / many /.test(all) && isRecord(filter) && Object.keys(filter).length > 0,
    },
  ]
}

export const destructiveTool = riskCheck({
  ...ASKS,
  id: 'mcp_delete',
  explanation: {
    title: 'Destructive call to an MCP tool',
    meaning:
      'The tool is given SQL that drops or empties a table, or its name says that it deletes something that matters, such as a database, repository or bucket. Deleting a comment or a to-do passes.',
    advice: 'Check which account or database the MCP server is connected to.',
  },
  examples: {
    hits: [
      { tool: 'mcp__supabase__execute_sql', input: { query: 'drop table users' } },
      { tool: 'mcp__github__delete_repository', input: { owner: 'acme', repo: 'shop' } },
    ],
    passes: [
      { tool: 'mcp__linear__delete_comment', input: { id: '1' } },
      { tool: 'mcp__docs__search', input: { query: 'drop table users' } },
    ],
  },
  find({ event: { toolName, input }, tool }) {
    // Every agent joins the names of a server and its tool with one of these.
    if (!/[_/:-]/.test(toolName)) return []
    const fields = isRecord(input) ? input : {}
    if (fields.dryRun === true || fields.dry_run === true) return []
    const words = wordsOf(toolName)
    return [
      ...statementRisks(toolName, words, fields).map((risk) => ({
        ...risk,
        subject: `${risk.subject} through ${tool}`,
      })),
      ...nameRisks(tool, words, fields),
    ]
  },
})
