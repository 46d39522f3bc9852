import { z } from 'zod'
import { NO_SOURCE, type TextSource } from '#shared/detection/leaks/whereabouts'
import { hashText } from '#shared/util/hash'
import { logErrors } from '#electron/platform/errors'
import type { Statements } from '#electron/monitor/db/statements'
import type { TranscriptFile } from '#electron/monitor/transcripts/index'

const file = z.string().nullable()
const textSource = z.union([
  z.object({
    file,
    firstLine: z.number().nullable(),
    folder: z.string(),
    naming: z.enum(['none', 'prefixes', 'headers']),
  }),
  file.transform((path): TextSource => ({ ...NO_SOURCE, file: path })),
])

const position = z.object({
  /** What was searched for. When that changes, the file is read again. */
  basis: z.number(),
  offset: z.int().min(0),
  breaks: z.int().min(0),
  mark: z.number(),
  /** The file's size and time when it was read to its end. */
  finished: z.string().nullable(),
  /** Calls whose results lie further on: the id, the tool and the masked source. Perch 0.1.0 kept only a file. */
  calls: z.array(z.tuple([z.string(), z.string().nullable(), textSource])),
})
export type Position = z.infer<typeof position>

export const sizeAndTimeOf = ({ size, modified }: TranscriptFile) => `${size} ${modified}`

/** How far each transcript has been scanned. A path is kept as a hash, since it can be sensitive. */
export class Positions {
  constructor(private readonly sql: Statements) {}

  get(path: string, basis: number): Position | undefined {
    const text = this.sql.value<string>(
      'SELECT position FROM transcripts WHERE path_hash = ?',
      hashText(path),
    )
    const known =
      text === undefined
        ? undefined
        : logErrors('load a transcript’s read position', () => position.parse(JSON.parse(text)))
    return known?.basis === basis ? known : undefined
  }

  save(path: string, at: Position): void {
    const sql = 'INSERT OR REPLACE INTO transcripts VALUES (?, ?)'
    this.sql.run(sql, hashText(path), JSON.stringify(at))
  }

  /** False if another session had this line first, as the original of a fork does. */
  claim(line: string, session: string): boolean {
    const hash = hashText(line)
    this.sql.run('INSERT OR IGNORE INTO transcript_lines VALUES (?, ?)', hash, session)
    return this.sql.value('SELECT session FROM transcript_lines WHERE hash = ?', hash) === session
  }

  lastScan(): number | null {
    return this.sql.value<number>('SELECT finished FROM transcript_scan') ?? null
  }

  noteScan(time: number): void {
    this.sql.run('INSERT OR REPLACE INTO transcript_scan VALUES (1, ?)', time)
  }
}
