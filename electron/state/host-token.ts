// The token of `perch serve` is never on disk. It is derived from random bytes, and the guard knows it
// by a salted hash. Neither file holds anything that a search of the home folder could hand to a model.
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { readSignature, signatureOf } from '#shared/detection/decoys/signature'
import type { DecoySet } from '#shared/detection/decoys/matcher'
import { writeAtomically } from '../platform/atomic-write'
import { builtin } from '../platform/builtin'
import { primitives } from '../platform/decoy-primitives'
import { logErrors } from '../platform/errors'
import { readRecord, writeRecord } from '../platform/record-file'
import { readRegularFile } from '../platform/regular-file'

export const HOST_TOKEN_ID = 'host'

const keyPath = (home: string) => join(home, 'host.key')
const hashPath = (home: string) => join(home, 'host-token.json')

/** The first bytes make tools take the file for binary, so they do not print it. */
export const newHostKey = () => Buffer.concat([Buffer.alloc(4), builtin('crypto').randomBytes(32)])

export const tokenOf = (key: Buffer) =>
  builtin('crypto').createHmac('sha256', key).update('perch serve').digest('base64url')

export function saveHostKey(home: string, key: Buffer): void {
  const salt = builtin('crypto').randomBytes(16).toString('hex')
  const signature = signatureOf(tokenOf(key), salt, primitives)
  writeRecord(hashPath(home), { version: 1, salt, signature })
  writeAtomically(keyPath(home), key, { mode: 0o600 })
}

export function removeHostKey(home: string): void {
  for (const path of [keyPath(home), hashPath(home)]) rmSync(path, { force: true })
}

export const loadHostToken = (home: string) => tokenOf(readRegularFile(keyPath(home)))

/** Null while nothing is served. */
export function loadHostTokenHash(home: string): DecoySet | null {
  const { salt, signature } = readRecord(hashPath(home)) ?? {}
  if (typeof salt !== 'string') return null
  const read = logErrors('read the hash of the host’s token', () => readSignature(signature))
  return read ? { salt, hashed: [{ id: HOST_TOKEN_ID, signature: read }], clear: [] } : null
}
