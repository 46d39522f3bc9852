import { isRecord } from '#shared/util/records'

const CHAIN_START = '0'.repeat(64)
const HASH_FIELDS = /"prev_hash":"([0-9a-f]{64})","hash":"([0-9a-f]{64})",/
const RECORD_START = '{"trace_id"'
const MAX_LISTED = 100

export const CHAIN_FAULTS = {
  edited: 'it does not match its hash, so it was edited',
  malformed: 'its hash fields are not as fullsend writes them, so it was edited or reformatted',
  unlinked:
    'it does not follow the chained line before it, so lines were removed, added or reordered',
  headless: 'it continues a chain that is not in this file, so earlier lines were removed',
} as const

export interface FileVerdict {
  status: 'verified' | 'broken' | 'empty'
  chained: number
  /** Records without a hash, such as all that hooks write. Nothing vouches for them. */
  unchained: number
  /** Lines that are no JSON object, apart from a half-written last one. */
  unreadable: number
  firstUnreadableLine: number | null
  /** How often the chain started again after an unchained line, as fullsend's writer does. */
  restarts: number
  halfWrittenLine: number | null
  faultCount: number
  faults: { line: number; type: keyof typeof CHAIN_FAULTS }[]
}

function recordOf(text: string): Record<string, unknown> | null {
  try {
    const value: unknown = JSON.parse(text)
    return isRecord(value) ? value : null
  } catch {
    return null
  }
}

/**
 * Checks the hash chain of a fullsend findings log. It hashes each line as written, because
 * encoding it again would hide an added key and change a masked character's escape. So lines, and
 * what `sha256Hex` takes, have one character for each byte.
 */
export class FullsendChain {
  private readonly found: Omit<FileVerdict, 'status'> = {
    chained: 0,
    unchained: 0,
    unreadable: 0,
    firstUnreadableLine: null,
    restarts: 0,
    halfWrittenLine: null,
    faultCount: 0,
    faults: [],
  }
  private lastHash: string | null = null
  private mayRestart = true
  private line = 0

  constructor(private readonly sha256Hex: (bytes: string) => string) {}

  /** `isEnded` is false for a last line without a newline. */
  add(bytes: string, isEnded = true): void {
    this.line++
    const text = bytes.replace(/^\xef\xbb\xbf/, '').trim()
    if (text === '') return
    const record = recordOf(text)
    if (record) return this.addRecord(text, record)

    // A writer that died mid-line leaves a fragment, and the next record is appended to it.
    const glued = text.slice(Math.max(0, text.lastIndexOf(RECORD_START)))
    const gluedRecord = recordOf(glued)
    if (!gluedRecord && HASH_FIELDS.test(text) && /"Position":-?\d+\}$/.test(text))
      return this.addChained(text)
    this.mayRestart = true
    if (!isEnded && !gluedRecord && text.startsWith('{')) this.found.halfWrittenLine = this.line
    else {
      this.found.unreadable++
      this.found.firstUnreadableLine ??= this.line
    }
    if (gluedRecord) this.addRecord(glued, gluedRecord)
  }

  verdict(): FileVerdict {
    const { faultCount, chained } = this.found
    return { status: faultCount ? 'broken' : chained ? 'verified' : 'empty', ...this.found }
  }

  private addRecord(text: string, record: Record<string, unknown>): void {
    if (record.hash || record.prev_hash) return this.addChained(text, record.hash)
    this.found.unchained++
    this.mayRestart = true
  }

  private addChained(text: string, statedHash?: unknown): void {
    const { lastHash, mayRestart } = this
    const [, previous, hash] = HASH_FIELDS.exec(text) ?? []
    this.found.chained++
    this.mayRestart = false
    this.lastHash = hash ?? (typeof statedHash === 'string' ? statedHash : 'unreadable')
    if (!previous) this.fail('malformed')
    else if (this.sha256Hex(previous + text.replace(HASH_FIELDS, '')) !== hash) this.fail('edited')
    else if (previous === CHAIN_START && mayRestart) this.found.restarts += lastHash ? 1 : 0
    else if (previous !== lastHash) this.fail(lastHash ? 'unlinked' : 'headless')
  }

  private fail(type: keyof typeof CHAIN_FAULTS): void {
    if (++this.found.faultCount <= MAX_LISTED) this.found.faults.push({ line: this.line, type })
  }
}
