import { randomInt } from 'node:crypto'
import type { Output } from '#shared/api/contract'
import type { DecoyRequest } from '#shared/features/tripwires/api'
import { signatureOf } from '#shared/detection/decoys/signature'
import { UserError } from '#shared/util/errors'
import { maskCredentials } from '#shared/detection/mask'
import { printable } from '#shared/util/printable'
import { KIND_NAMES } from '#shared/detection/tripwires/kinds'
import { customValue, mint, type Minted } from '#shared/features/tripwires/mint'
import type { Decoy, Tripwires } from '#shared/detection/tripwires/model'
import { scannerOf } from '#shared/detection/tripwires/scanner'
import { readTextStart } from '#electron/platform/read-start'
import { primitives } from '#electron/platform/decoy-primitives'
import { newTripwireId } from './registry'

export const scannerFor = (salt: string, decoys: Decoy[]) =>
  scannerOf(salt, decoys, undefined, primitives)

export function valueFor({ kind, value }: DecoyRequest): Minted {
  if (kind === 'custom') return customValue(value ?? '')
  if (value !== undefined) throw new UserError('Only a custom tripwire takes a value.')
  return mint(kind, (limit) => randomInt(limit))
}

/** Hashes the values into a decoy that is not yet in the list. */
export function newDecoy(
  { salt, decoys }: Tripwires,
  request: DecoyRequest,
  values: string[],
): Decoy {
  const { kind, label, path, onSeen = 'block', onSent = 'halt' } = request
  const signatures = values.map((value) => signatureOf(value, salt, primitives))
  const twin = decoys.find(
    (decoy) => JSON.stringify(decoy.signatures[0]) === JSON.stringify(signatures[0]),
  )
  if (twin) throw new UserError(`That value is the tripwire “${twin.label}” already.`)

  const name =
    printable(maskCredentials(label?.trim() ?? '')) ||
    (kind === 'custom' ? 'Custom value' : KIND_NAMES[kind])
  const decoy: Decoy = {
    id: newTripwireId(),
    kind,
    label: name,
    createdAt: Date.now(),
    isPaused: false,
    signatures,
    onSeen,
    onSent,
    planted: null,
  }
  if (scannerFor(salt, [...decoys, decoy]).hits([label, path]).length > 0) {
    throw new UserError(
      'The label and path are stored in clear, so they cannot hold a tripwire’s value.',
    )
  }
  return decoy
}

const RESPONSE_WORDS = {
  onSeen: {
    alert: 'raises an alert',
    block: 'is withheld',
    halt: 'is withheld and halts the agent',
  },
  onSent: { alert: 'raises an alert', block: 'is blocked', halt: 'is blocked and halts the agent' },
}

/** Runs the guard's matching on the pasted text or the planted file, and records nothing. */
export function testDecoy(
  decoy: Decoy,
  salt: string,
  pasted: string | undefined,
): Output<'tripwires.test'> {
  const text = pasted || (decoy.planted && readTextStart(decoy.planted.path))
  if (typeof text !== 'string') {
    const reason = decoy.planted ? `${decoy.planted.path} is gone` : 'it is not planted'
    return {
      outcome: 'cannot-test',
      message: `Cannot test: Perch keeps only a hash of the value, and ${reason}. Paste the value to test it.`,
    }
  }
  const place = pasted ? 'that text' : decoy.planted!.path
  const [hit] = scannerFor(salt, [decoy]).hits(text)
  if (!hit) return { outcome: 'no-match', message: `No trip: the value is not in ${place}.` }
  const effect = decoy.isPaused
    ? 'It is paused, so the guard ignores it.'
    : `When an agent sees it, it ${RESPONSE_WORDS.onSeen[decoy.onSeen]}. When an agent sends it, it ${RESPONSE_WORDS.onSent[decoy.onSent]}.`
  return {
    outcome: 'trips',
    message: `It trips: the value is in ${place} (${hit.encoding}). ${effect} Nothing was recorded.`,
  }
}
