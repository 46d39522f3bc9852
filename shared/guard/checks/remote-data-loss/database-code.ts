import { STRING } from '../../shell/inline-code'
import type { Risk } from '../risk-check'
import { sqlRisks } from './statements'

const RUNS_SQL = String.raw`(?:\.|->)(?:execute|executescript|exec|query|raw|prepare|\$executeRawUnsafe)\(\s*(?:text\(|f)?(${STRING})`
const EMPTIES_MODEL = String.raw`\b([A-Z]\w{0,60})(\.objects\.all\(\)\.delete|\.delete_all|\.destroy_all|::truncate)\b`
const OPENS_FILE = String.raw`(?:sqlite3\.connect|duckdb\.connect|Database(?:Sync)?)\(\s*(${STRING})`

const unquote = (literal: string) => literal.replace(/^("""|'''|.)(.*)\1$/s, '$2')

export interface DatabaseCode {
  risks: Risk[]
  /** The SQLite or DuckDB files that it opens by a literal name. */
  files: string[]
}

/** What a short program plainly does to a database. */
export function readDatabaseCode(code: string): DatabaseCode {
  // Strings and comments come first, so that a call that they only mention is passed over.
  const calls = new RegExp(`${STRING}|(?:#|//).*|${RUNS_SQL}|${EMPTIES_MODEL}|${OPENS_FILE}`, 'g')
  const found: DatabaseCode = { risks: [], files: [] }
  for (const [, sql, model, method, file] of code.matchAll(calls)) {
    if (sql) found.risks.push(...sqlRisks(unquote(sql)))
    if (file) found.files.push(unquote(file))
    if (model)
      found.risks.push({
        subject: `${model}${method}`,
        stake: 'Would delete every row of the table',
      })
  }
  return found
}
