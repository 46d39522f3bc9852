import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { isAgentKind, type AgentKind } from '#shared/agents/kinds'
import type { ApprovalScope } from '#shared/features/approvals/api'
import type { Concern } from '#shared/guard/event'
import { isRecord, nonEmptyString } from '#shared/util/records'
import { HOUR_MS } from '#shared/util/time'
import { builtin } from '../platform/builtin'
import { whileLocked } from '../platform/change-lock'
import { logErrors } from '../platform/errors'
import { namesIn } from '../platform/list-folder'
import { fileNameFor, readRecord, writeRecord } from '../platform/record-file'

/** Counted from the last attempt or the answer. What is at stake changes, so an old question is asked afresh. */
export const REQUEST_LIFE_MS = HOUR_MS

const ANSWERS = ['once', 'session', 'project', 'denied'] as const

export interface StoredRequest {
  id: string
  /** The same for each repeat of one call. It names the file. */
  key: string
  agent: string | null
  subagent: string | null
  kind: AgentKind
  project: string | null
  folder: string | null
  toolName: string
  /** Masked, and emptied by the answer. */
  command: string
  isCut: boolean
  concerns: Concern[]
  attempts: number
  createdAt: number
  expiresAt: number
  /** The hooks that hold the call. */
  waiters: { pid: number; until: number }[]
  /** The times of the findings that went unanswered. The answer closes their alerts. */
  alertTimes: number[]
  /** The agent's own prompt asks about it. */
  isPrompted: boolean
  answer: ApprovalScope | 'denied' | null
  /** The agent has heard of the denial, so its next attempt is a new question. */
  isDelivered: boolean
}

/** Short enough to type. */
export const newApprovalId = () => builtin('crypto').randomBytes(4).toString('hex')

const keyPrefix = (agent: string | null) => `${fileNameFor(agent ?? '')}.`
export const requestKey = (agent: string | null, digest: string) => `${keyPrefix(agent)}${digest}`

const records = (list: unknown) => (Array.isArray(list) ? list.filter(isRecord) : [])

function readRequest(key: string, record: Record<string, unknown> | null): StoredRequest | null {
  if (record?.version !== 1) return null
  const { id, kind, toolName, command, attempts, createdAt, expiresAt } = record
  const concerns = records(record.concerns).flatMap(({ rule, subject, stake }) =>
    typeof rule === 'string' && typeof subject === 'string' && typeof stake === 'string'
      ? { rule, subject, stake }
      : [],
  )
  const isWhole = (value: unknown): value is number => Number.isSafeInteger(value)
  if (typeof id !== 'string' || !isAgentKind(kind) || concerns.length === 0) return null
  if (typeof toolName !== 'string' || typeof command !== 'string') return null
  if (!isWhole(attempts) || !isWhole(createdAt) || !isWhole(expiresAt)) return null
  return {
    id,
    key,
    agent: nonEmptyString(record.agent),
    subagent: nonEmptyString(record.subagent),
    kind,
    project: nonEmptyString(record.project),
    folder: nonEmptyString(record.folder),
    toolName,
    command,
    isCut: record.isCut === true,
    concerns,
    attempts,
    createdAt,
    expiresAt,
    waiters: records(record.waiters).flatMap(({ pid, until }) =>
      isWhole(pid) && pid > 0 && isWhole(until) ? { pid, until } : [],
    ),
    alertTimes: [record.alertTimes].flat().filter(isWhole),
    isPrompted: record.isPrompted === true,
    answer: ANSWERS.find((answer) => answer === record.answer) ?? null,
    isDelivered: record.isDelivered === true,
  }
}

/** The calls that the guard has asked about, a file each. A damaged or expired file is no request. */
export class ApprovalRequests {
  private readonly folder: string

  constructor(
    home: string,
    private readonly giveUpAt = Infinity,
  ) {
    this.folder = join(home, 'approvals')
  }

  /** Requests and grants change only in here, so that of two answers or two calls exactly one wins. */
  whileLocked<Result>(change: () => Result): Result {
    return whileLocked(this.folder, change, this.giveUpAt)
  }

  get(key: string): StoredRequest | null {
    const request = readRequest(key, readRecord(this.path(key)))
    return request && request.expiresAt > Date.now() ? request : null
  }

  all(): StoredRequest[] {
    const requests = this.keys().flatMap((key) => this.get(key) ?? [])
    return requests.sort((a, b) => a.createdAt - b.createdAt)
  }

  unanswered(): StoredRequest[] {
    logErrors('remove expired requests', () => this.removeExpired())
    return this.all().filter(({ answer }) => answer === null)
  }

  /** Reads no other agent's files. */
  of(agent: string | null): StoredRequest[] {
    const own = this.keys().filter((key) => key.startsWith(keyPrefix(agent)))
    return own.flatMap((key) => this.get(key) ?? [])
  }

  save({ key, ...request }: StoredRequest): void {
    writeRecord(this.path(key), { version: 1, ...request })
  }

  remove(key: string): void {
    rmSync(this.path(key), { force: true, recursive: true })
  }

  /** Takes the lock, if there is anything to remove. */
  removeExpired(): void {
    const expired = () => this.keys().filter((key) => !this.get(key))
    if (expired().length > 0) this.whileLocked(() => expired().forEach((key) => this.remove(key)))
  }

  /** Takes the lock. */
  removeAll(): void {
    this.whileLocked(() => rmSync(this.folder, { force: true, recursive: true }))
  }

  private keys(): string[] {
    return namesIn(this.folder).flatMap((name) => /^(.+)\.json$/.exec(name)?.[1] ?? [])
  }

  private path(key: string): string {
    return join(this.folder, `${key}.json`)
  }
}
