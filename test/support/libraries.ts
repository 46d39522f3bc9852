import * as phones from '#shared/detection/libraries/phones'
import * as regex from '#shared/detection/libraries/regex'
import * as wallets from '#shared/detection/libraries/wallets'

/** From source, so that unit tests need no build. */
export const libraries = { phones: () => phones, wallets: () => wallets, regex: () => regex }
