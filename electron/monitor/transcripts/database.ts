// An agent that keeps its sessions in SQLite. Each is read as if it were a file of lines, at `DATABASE#SESSION`.
import { basename } from 'node:path'
import Sqlite from 'better-sqlite3'
import { z } from 'zod'
import { AGENT_PROFILES } from '#shared/agents/kinds'
import type { TranscriptLayout } from '#shared/agents/profile'

type Queries = NonNullable<TranscriptLayout['queries']>

const session = z.object({
  id: z.string(),
  parent: z.string().nullable(),
  size: z.number(),
  created: z.number(),
  modified: z.number(),
})

function rowsOf(path: string, sql: string, ...values: string[]): unknown[] {
  const database = new Sqlite(path, { readonly: true, fileMustExist: true })
  try {
    return database
      .prepare(sql)
      .pluck(values.length > 0)
      .all(...values)
  } finally {
    database.close()
  }
}

export const sessionsIn = (path: string, { sessions }: Queries) =>
  z
    .array(session)
    .parse(rowsOf(path, sessions))
    .map((row) => ({ ...row, path: `${path}#${row.id}` }))

/** Undefined for the path of an ordinary file. */
export function linesInDatabase(path: string): Buffer | undefined {
  const [, file, id] = /^(.+)#([\w-]+)$/.exec(path) ?? []
  const layout = AGENT_PROFILES.map(({ transcripts }) => transcripts).find(
    (one) => file && one?.queries && one.partOf([basename(file)]),
  )
  if (!layout?.queries) return undefined
  const lines = z.array(z.string()).parse(rowsOf(file!, layout.queries.lines, id!))
  return Buffer.concat(lines.map((line) => Buffer.from(`${line}\n`)))
}
