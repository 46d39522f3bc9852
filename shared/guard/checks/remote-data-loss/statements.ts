import type { Risk } from '../risk-check'
import { plain } from './subjects'

const COMMON = String.raw`--.*|/\*[^]*?(?:\*/|$)`
const STANDARD_TEXT = String.raw`${COMMON}|(?:\bDO\s*)?\$(\w*)\$[^]*?(?:\$\1\$|$)|\bE'(?:[^'\\]|\\[^])*'|'[^']*'|"[^"]*"`
const MYSQL_TEXT = String.raw`${COMMON}|#.*|'(?:[^'\\]|\\[^])*'|"(?:[^"\\]|\\[^])*"`

const DROPS_DATA =
  /^DROP (DATABASE|SCHEMA|TABLE|KEYSPACE|COLUMNFAMILY|TABLESPACE|OWNED BY|USER|ROLE|MEASUREMENT|SERIES|COLLECTION|DICTIONARY|CATALOG|WAREHOUSE|STAGE|STREAM|PIPE|TASK|SHARE|(?:EXTERNAL|FOREIGN|DYNAMIC) TABLE)S? (?:IF EXISTS )?([^ ,]+(?: ?, ?[^ ,]+)*)/i
const DROPS_DEFINITION =
  /^DROP (INDEX|VIEW|MATERIALIZED VIEW|FUNCTION|PROCEDURE|TRIGGER|TYPE|SEQUENCE|POLICY|EXTENSION) (?:CONCURRENTLY )?(?:IF EXISTS )?([^ (]+)/i
const ALWAYS_TRUE =
  /(?:^| OR )\(? ?(?:true|1|(\w+) ?= ?\1|\w*id ?(?:> ?0|>= ?[01]|IS NOT NULL)) ?\)?(?: RETURNING .*)?$/i

/** Without comments and the contents of literals, each on one line. */
function statementsOf(sql: string, isMysql: boolean): string[] {
  const numberOf = new Map<string, number>()
  return sql
    .replace(new RegExp(isMysql ? MYSQL_TEXT : STANDARD_TEXT, 'gi'), (text) => {
      if (/^(?:--|\/\*|#)/.test(text)) return ' '
      // A DO block runs at once, while a function's body is only stored.
      const [, block] = /^DO\s*\$\w*\$([^$]*)/i.exec(text) ?? []
      if (block) return `;${statementsOf(block, false).join(';')};`
      if (/^"[\w.$-]+"$/.test(text)) return text.slice(1, -1)
      // Equal literals stay equal, for `WHERE 'a' = 'a'`.
      if (!numberOf.has(text)) numberOf.set(text, numberOf.size)
      return `literal${numberOf.get(text)}`
    })
    .replace(/[`[\]\ufeff]/g, '')
    .split(/;|\$\$|^[ \t]*(?:GO\b|[\\.][a-z].*)/im)
    .map((statement) => statement.replace(/\s+/g, ' ').trim())
    .map((statement) =>
      statement.replace(/^(?:BEGIN |EXPLAIN ANALYZE |IF .{0,200}? (?=DROP ))/i, ''),
    )
    .map((statement) => statement.replace(/^WITH .*\) (?=DELETE |UPDATE )/i, ''))
}

function isUnbounded(statement: string): boolean {
  // A subquery's condition does not bound the statement around it.
  const outer = statement.replace(/\( ?SELECT [^()]*(?:\([^()]*\)[^()]*)*\)/gi, 'subquery')
  const [, condition] = outer.split(/ WHERE\b ?(.*)/i)
  if (condition === undefined) return !/ (?:LIMIT|JOIN|TOP)\b/i.test(outer)
  return ALWAYS_TRUE.test(condition)
}

interface Loss {
  verb: string
  names: string
  stake: string
  isHarmless?: boolean
}

function lossOf(statement: string): Loss | null {
  let [, kind = '', names] = DROPS_DATA.exec(statement) ?? []
  if (names) {
    const stake = /^(?:user|role)$/i.test(kind)
      ? 'Would delete a database account, and lock out whatever uses it'
      : 'Would delete it for good, with all the data in it'
    return { verb: `DROP ${kind.toUpperCase()}`, names, stake }
  }
  ;[, kind = '', names] = DROPS_DEFINITION.exec(statement) ?? []
  if (names) {
    const stake = 'Would delete a definition, and with CASCADE whatever depends on it'
    const isHarmless = !/ CASCADE$/i.test(statement)
    return { verb: `DROP ${kind.toUpperCase()}`, names, stake, isHarmless }
  }
  for (const [form, verb, stake, needsBound] of TABLE_FORMS) {
    names = form.exec(statement)?.[1]
    if (names && (!needsBound || isUnbounded(statement))) return { verb, names, stake }
  }
  return null
}

const EVERY_ROW = 'Would delete every row of the table'
const TABLE_FORMS: [form: RegExp, verb: string, stake: string, needsBound?: true][] = [
  [/^TRUNCATE (?:TABLE )?(?:IF EXISTS |ONLY )?([^ ,]+(?: ?, ?[^ ,]+)*)/i, 'TRUNCATE', EVERY_ROW],
  [/^DELETE (?:\* )?FROM (?:ONLY )?([^ ]+)/i, 'DELETE FROM', EVERY_ROW, true],
  [/^ALTER TABLE ([^ ]+) DELETE /i, 'DELETE FROM', EVERY_ROW, true],
  [
    /^UPDATE (?:ONLY )?([^ ]+) (?:AS )?(?:\w+ )?SET /i,
    'UPDATE',
    'Would overwrite every row of the table',
    true,
  ],
  [
    /^ALTER TABLE (?:IF EXISTS |ONLY )?([^ ]+) (?:.*, ?)?(?:DROP (?!CONSTRAINT|INDEX|KEY|PRIMARY|FOREIGN|CHECK)|TRUNCATE |CLEAR COLUMN)/i,
    'ALTER TABLE … DROP in',
    'Would delete a column or partition, with the data in it',
  ],
  [
    /^CREATE OR REPLACE (?:DATABASE|SCHEMA) ([^ ]+)/i,
    'CREATE OR REPLACE',
    'Would replace it with an empty one',
  ],
  [/^(MATCH) \(\w+\) (?:DETACH )?DELETE /i, 'DELETE after', 'Would delete every node of the graph'],
]

/** What a script of SQL, or of a language like it, would destroy. */
export function sqlRisks(sql: string, isMysql = false): Risk[] {
  if (!/drop|truncate|delete|update|replace|clear/i.test(sql)) return []
  const statements = statementsOf(sql, isMysql)
  // MySQL commits by itself at a DROP or TRUNCATE.
  const isRolledBack =
    !isMysql &&
    /^(?:BEGIN|START TRANSACTION)\b/i.test(statements[0]!) &&
    /^ROLLBACK$/i.test(statements.findLast(Boolean) ?? '') &&
    !statements.some((statement) => /^(?:COMMIT|END)\b/i.test(statement))
  const created = new Set<string>()
  return statements.flatMap((statement) => {
    // A client may go on after "already exists", so only a temporary table is surely new.
    const made = /^CREATE TEMP\w* TABLE ([^ (]+)/i.exec(statement)
    if (made) created.add(made[1]!)
    const loss = lossOf(statement)
    if (!loss) return []
    const names = loss.names.split(/ ?, ?/)
    return {
      subject: `${loss.verb} ${names.map((name) => plain(name.replace(/^literal\d+$/, ''))).join(', ')}`,
      stake: loss.stake,
      isHarmless: loss.isHarmless || isRolledBack || names.every((name) => created.has(name)),
    }
  })
}

const SCRIPT_TEXT = /\/\/.*|\/\*[^]*?\*\/|'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*"/g
const MONGO_LOSS =
  /\.(?:(dropDatabase|dropAllUsers|dropAllRoles|dropUser|dropCollection|drop)\s*\(|(deleteMany|remove|updateMany)\s*\(\s*(?:\{\s*\}|\)))/g

/** What a script for MongoDB's shell would destroy. */
export function mongoRisks(script: string): Risk[] {
  const code = script.replace(SCRIPT_TEXT, (text) => /^["'](\w+)["']$/.exec(text)?.[1] ?? ' _ ')
  return Array.from(code.matchAll(MONGO_LOSS), ({ 1: drop, 2: change, index }) => {
    const owner = /(\w+)[)\]]?$/.exec(code.slice(Math.max(0, index - 60), index))?.[1] ?? ''
    return {
      subject: `${plain(owner)}.${drop ?? change}()`,
      stake: drop
        ? 'Would delete it for good, with all the data in it'
        : 'Would delete or overwrite every document of the collection',
    }
  })
}
