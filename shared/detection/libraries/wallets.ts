import { sha256 } from '@noble/hashes/sha2.js'
import { keccak_256 } from '@noble/hashes/sha3.js'
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js'
import { bech32, bech32m, createBase58check } from '@scure/base'

import { wordlist } from '@scure/bip39/wordlists/english.js'

/** A Base58Check address that pays to a key hash (version 0) or a script hash (version 5). */
export function isLegacyAddress(address: string): boolean {
  try {
    const bytes = createBase58check(sha256).decode(address)
    return bytes.length === 21 && (bytes[0] === 0 || bytes[0] === 5)
  } catch {
    return false
  }
}

/** Witness version 0 is written in bech32, and later versions in bech32m. */
export function isSegwitAddress(address: string): boolean {
  const coder = address[3]?.toLowerCase() === 'q' ? bech32 : bech32m
  const [version, ...program] = coder.decodeUnsafe(address)?.words ?? []
  if (version === undefined || version > 16) return false
  const length = coder.fromWordsUnsafe(program)?.length ?? 0
  return version === 0 ? length === 20 || length === 32 : length >= 2 && length <= 40
}

/** EIP-55: each letter's case follows the hash of the address. */
export function hasEthereumChecksum(address: string): boolean {
  const hex = address.slice(2)
  const lower = hex.toLowerCase()
  const hash = bytesToHex(keccak_256(utf8ToBytes(lower)))
  const cased = lower.replace(/[a-f]/g, (letter, place: number) =>
    hash.charAt(place) >= '8' ? letter.toUpperCase() : letter,
  )
  return hex === cased
}

const PLACES = new Map(wordlist.map((word, place) => [word, place]))

/**
 * BIP-39: each word is eleven bits, and the last few bits repeat the start of the others' hash.
 * The library's own check throws for each failure, which is too slow for trying many stretches.
 */
export function isSeedPhrase(words: string[]): boolean {
  const checkBits = words.length / 3
  const entropy = new Uint8Array(checkBits * 4)
  let [pending, bits, filled] = [0, 0, 0]
  for (const word of words) {
    const place = PLACES.get(word)
    if (place === undefined) return false
    pending = (pending << 11) | place
    for (bits += 11; bits >= 8 && filled < entropy.length; bits -= 8)
      entropy[filled++] = pending >> (bits - 8)
    pending &= (1 << bits) - 1
  }
  return sha256(entropy)[0]! >> (8 - checkBits) === pending
}
