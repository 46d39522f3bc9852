import type { ShapeRule } from '../rule'

export const BITCOIN: ShapeRule = {
  type: 'bitcoin_address',
  size: [26, 74],
  shape:
    /(?:[13][1-9A-HJ-NP-Za-km-z]{25,34}|bc1[02-9ac-hj-np-z]{23,71}|BC1[02-9AC-HJ-NP-Z]{23,71})\b/y,
  judge({ value, libraries }) {
    // A hash is not worth loading the library for.
    if (/^[\da-f]+$/i.test(value)) return undefined
    const { isLegacyAddress, isSegwitAddress } = libraries.wallets()
    return (/^b/i.test(value) ? isSegwitAddress : isLegacyAddress)(value) ? 'high' : undefined
  },
  examples: {
    yes: [
      'to «1A1zP1eP5QGefi2D{}MPTfTL5SLmv7DivfNa».',
      '«3J98t1WpEZ73CNmQ{}viecrnyiWrnqRhWNLy»',
      'bitcoin:«bc1qw508d6qejxtdg4y5{}r3zarvary0c5xw7kv8f3t4»',
      '«bc1p0xlxvlhemja6c4dqv22uapctqupf{}hlxm9h8z3k2e72q4k9hcz7vqzk5jj0»',
    ],
    no: ['1A1zP1eP5QGefi2D{}MPTfTL5SLmv7DivfNb', 'bc1qw508d6qejxtdg4y5{}r3zarvary0c5xw7kv8f3t5'],
  },
}

export const ETHEREUM: ShapeRule = {
  type: 'ethereum_address',
  size: [42, 42],
  shape: /0x[\da-fA-F]{40}/y,
  context: /\b(?:eth|ether|ethereum|wallet|address|account|contract|erc|send|recipient)\b/g,
  judge(candidate, named) {
    const { value } = candidate
    if (/(.)\1{19}/.test(value)) return undefined
    if (/[a-f]/.test(value) && /[A-F]/.test(value)) {
      if (!candidate.libraries.wallets().hasEthereumChecksum(value)) return undefined
      // A package's authors publish theirs.
      return /Sponsors?\b|codeOwners:/.test(candidate.before(100)) ? 'low' : 'high'
    }
    // An address in one case carries no checksum.
    return named ? 'medium' : candidate.inProse ? 'low' : undefined
  },
  examples: {
    yes: ['«0x5aAeb6053F3E94C9b9A0{}9f33669435E7Ef1BeAed»', 'wallet «0x{hex:40}»'],
    no: [
      '0x5aAeb6053F3E94C9b9A0{}9f33669435E7Ef1BeAeD',
      'address 0x0000000000000000000000000000000000000000',
      'const P = 0x{hex:40}',
    ],
  },
}
