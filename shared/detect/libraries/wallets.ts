import { sha256 } from '@noble/hashes/sha2.js'
import { keccak_256 } from '@noble/hashes/sha3.js'
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js'
import { bech32, bech32m, createBase58check } from '@scure/base'
import { validateMnemonic } from '@scure/bip39'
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

export function isSeedPhrase(words: string[]): boolean {
  return validateMnemonic(words.join(' '), wordlist)
}
