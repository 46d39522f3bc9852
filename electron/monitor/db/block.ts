import { z } from 'zod'
import { EVENT_KINDS, type EventKind } from '#shared/events/vocabulary'
import { SEVERITIES, type Severity } from '#shared/util/severity'
import { hashText } from '#shared/util/hash'
import { HOUR_MS } from '#shared/util/time'

/** Event `id` is at position `(id - 1) % BLOCK_SIZE` of block `floor((id - 1) / BLOCK_SIZE)`. */
export const BLOCK_SIZE = 4096

export const blockNumberOf = (id: number) => Math.floor((id - 1) / BLOCK_SIZE)

// The bits of `flags`. Packed blocks hold them, so they must keep their meaning.
export const SEVERITY_BITS = 0b111
export const KIND_SHIFT = 3
export const KIND_BITS = 0b111
export const PRESENT = 1 << 6
export const ALERT = 1 << 7
export const BLOCKED = 1 << 8
export const ACKNOWLEDGED = 1 << 9
export const HARMLESS = 1 << 10
export const FLAG_VALUES = 1 << 11

export function isOpenAlert(flags: number): boolean {
  return (flags & (ALERT | ACKNOWLEDGED)) === ALERT
}

const LOW = SEVERITIES.indexOf('low')

/** An alert is never minor, even once it is acknowledged, so that its row stays where it was. */
export function isMinor(flags: number): boolean {
  return !(flags & ALERT) && ((flags & SEVERITY_BITS) >= LOW || (flags & HARMLESS) !== 0)
}

export interface IndexRow {
  id: number
  time: number
  kind: EventKind
  rule: string
  severity: Severity
  agent: string | null
  detail: string
  alert: number
  action: string | null
  project: string | null
  file: number
  harmless: string | null
}

export interface PackedBlock {
  words: string
  columns: Buffer
}

/** Gives each distinct text a small number. The empty text, 0, stands for "none". */
export class Dictionary {
  readonly words = ['']
  /** Of each word. */
  readonly hashes = [0]
  private readonly codes = new Map([['', 0]])

  find(word: string): number | undefined {
    return this.codes.get(word)
  }

  codeOf(word: string): number {
    let code = this.codes.get(word)
    if (code === undefined) {
      this.codes.set(word, (code = this.words.push(word) - 1))
      this.hashes.push(hashText(word))
    }
    return code
  }
}

const WORDS = z.array(z.string())

function recode(column: Uint32Array, codes: Uint32Array): void {
  for (let at = 0; at < column.length; at++) column[at] = codes[column[at]!] ?? 0
}

/** The fields that filters and charts need, one array each, for a run of consecutive ids. */
export class Block {
  readonly buffer = new ArrayBuffer(BLOCK_SIZE * 34)
  readonly time = new Float64Array(this.buffer, 0, BLOCK_SIZE)
  /** Equal for the repeats that the feed shows as one row. */
  readonly group = new Float64Array(this.buffer, BLOCK_SIZE * 8, BLOCK_SIZE)
  readonly rule = new Uint32Array(this.buffer, BLOCK_SIZE * 16, BLOCK_SIZE)
  readonly agent = new Uint32Array(this.buffer, BLOCK_SIZE * 20, BLOCK_SIZE)
  readonly project = new Uint32Array(this.buffer, BLOCK_SIZE * 24, BLOCK_SIZE)
  readonly file = new Uint32Array(this.buffer, BLOCK_SIZE * 28, BLOCK_SIZE)
  readonly flags = new Uint16Array(this.buffer, BLOCK_SIZE * 32, BLOCK_SIZE)
  readonly firstId: number
  oldest = Infinity
  newest = -Infinity

  constructor(number: number) {
    this.firstId = number * BLOCK_SIZE + 1
  }

  put(row: IndexRow, dictionary: Dictionary): void {
    const at = row.id - this.firstId
    const hour = Math.floor(row.time / HOUR_MS)
    const rank = SEVERITIES.indexOf(row.severity)
    const rule = (this.rule[at] = dictionary.codeOf(row.rule))
    const agent = (this.agent[at] = dictionary.codeOf(row.agent ?? ''))
    const { hashes } = dictionary
    this.time[at] = row.time
    this.group[at] = hashText(row.detail, [hour, rank, hashes[rule]!, hashes[agent]!])
    this.project[at] = dictionary.codeOf(row.project ?? '')
    this.file[at] = row.file
    this.flags[at] =
      PRESENT |
      rank |
      (EVENT_KINDS.indexOf(row.kind) << KIND_SHIFT) |
      (row.alert ? ALERT : 0) |
      (row.harmless ? HARMLESS : 0) |
      (row.action === 'block' ? BLOCKED : 0)
    if (row.time < this.oldest) this.oldest = row.time
    if (row.time > this.newest) this.newest = row.time
  }

  unpack(packed: PackedBlock, dictionary: Dictionary): void {
    new Uint8Array(this.buffer).set(packed.columns)
    const codes = Uint32Array.from(WORDS.parse(JSON.parse(packed.words)), (word) =>
      dictionary.codeOf(word),
    )
    for (const column of [this.rule, this.agent, this.project]) recode(column, codes)
    this.shrink()
  }

  /** Call it after clearing the flags of removed events. False when none is left. */
  shrink(): boolean {
    const { flags, time } = this
    let oldest = Infinity
    let newest = -Infinity
    for (let at = 0; at < BLOCK_SIZE; at++) {
      if (!(flags[at]! & PRESENT)) continue
      if (time[at]! < oldest) oldest = time[at]!
      if (time[at]! > newest) newest = time[at]!
    }
    this.oldest = oldest
    this.newest = newest
    return this.oldest <= this.newest
  }
}

/** A block with a dictionary of its own, on its way to the database. */
export class BlockDraft {
  private readonly block: Block
  private readonly dictionary = new Dictionary()

  constructor(number: number) {
    this.block = new Block(number)
  }

  put(row: IndexRow): void {
    this.block.put(row, this.dictionary)
  }

  pack(): PackedBlock {
    return { words: JSON.stringify(this.dictionary.words), columns: Buffer.from(this.block.buffer) }
  }
}

export function packBlock(number: number, rows: IndexRow[]): PackedBlock {
  const draft = new BlockDraft(number)
  for (const row of rows) draft.put(row)
  return draft.pack()
}
