import { readSignature, type Signature } from '../decoys/signature'
import { isRecord } from '#shared/util/records'
import { DECOY_KINDS, RESPONSES, type DecoyKind, type Response } from './kinds'

export interface Planting {
  path: string
  /** Null for a file that another tool wrote, which Perch never removes. */
  written: {
    /** Salted hashes of the whole file, and of each line that holds a value. */
    digest: string
    lineDigests: string[]
    /** The topmost folder that had to be made for it. */
    madeFolder: string | null
  } | null
}

interface Tripwire {
  id: string
  label: string
  createdAt: number
  isPaused: boolean
}

export interface Decoy extends Tripwire {
  kind: DecoyKind
  signatures: Signature[]
  onSeen: Response
  onSent: Response
  planted: Planting | null
}

export interface Watch extends Tripwire {
  paths: string[]
  blocksEdits: boolean
}

export interface Tripwires {
  version: 1
  salt: string
  decoys: Decoy[]
  watches: Watch[]
  /** The salted hashes of revoked decoys, so that a copy of one is never taken for a credential. */
  revoked?: Signature[]
}

/** Armed, paused and revoked. */
export const everyDecoy = ({ decoys, revoked = [] }: Tripwires) =>
  revoked.length > 0 ? [...decoys, { id: 'revoked', signatures: revoked }] : decoys

export const NO_TRIPWIRES: Tripwires = { version: 1, salt: '', decoys: [], watches: [] }

// Checked by hand, like the policy, because the guard reads this on every event.

function must<Value>(value: Value | undefined | false, name: string): Value {
  if (value === undefined || value === false)
    throw new Error(`a "${name}" in it is missing or wrong`)
  return value
}
const record = (value: unknown, name: string) => must(isRecord(value) && value, name)
const text = (value: unknown, name: string) => must(typeof value === 'string' && value, name)
const list = (value: unknown, name: string): unknown[] => must(Array.isArray(value) && value, name)
const texts = (value: unknown, name: string) => list(value, name).map((item) => text(item, name))
const oneOf = <Word>(words: readonly Word[], value: unknown, name: string) =>
  must(
    words.find((word) => word === value),
    name,
  )

function readCommon({ id, label, createdAt, isPaused }: Record<string, unknown>): Tripwire {
  return {
    id: text(id, 'id'),
    label: text(label, 'label'),
    createdAt: typeof createdAt === 'number' ? createdAt : 0,
    isPaused: isPaused === true,
  }
}

function readPlanting(value: unknown): Planting {
  const { path, written } = record(value, 'planted')
  if (!isRecord(written)) return { path: text(path, 'path'), written: null }
  const madeFolder = written.madeFolder === null ? null : text(written.madeFolder, 'madeFolder')
  return {
    path: text(path, 'path'),
    written: {
      digest: text(written.digest, 'digest'),
      lineDigests: texts(written.lineDigests, 'lineDigests'),
      madeFolder,
    },
  }
}

function readDecoy(value: unknown): Decoy {
  const decoy = record(value, 'decoy')
  const { id, label, createdAt, isPaused } = readCommon(decoy)
  // Spelled out, because a spread is slow enough to show in a hook's time.
  return {
    id,
    label,
    createdAt,
    isPaused,
    kind: oneOf(DECOY_KINDS, decoy.kind, 'kind'),
    signatures: list(decoy.signatures, 'signatures').map(readSignature),
    onSeen: oneOf(RESPONSES, decoy.onSeen, 'onSeen'),
    onSent: oneOf(RESPONSES, decoy.onSent, 'onSent'),
    planted: decoy.planted ? readPlanting(decoy.planted) : null,
  }
}

function readWatch(value: unknown): Watch {
  const watch = record(value, 'watch')
  return {
    ...readCommon(watch),
    paths: texts(watch.paths, 'paths'),
    blocksEdits: watch.blocksEdits === true,
  }
}

export function readTripwires(value: unknown): Tripwires {
  if (!isRecord(value) || value.version !== 1)
    throw new Error('it is not a version 1 list of tripwires')
  return {
    version: 1,
    salt: text(value.salt, 'salt'),
    decoys: list(value.decoys, 'decoys').map(readDecoy),
    watches: list(value.watches, 'watches').map(readWatch),
    revoked:
      value.revoked === undefined ? undefined : list(value.revoked, 'revoked').map(readSignature),
  }
}
