import * as phones from '#shared/detect/libraries/phones'
import * as regex from '#shared/detect/libraries/regex'
import * as wallets from '#shared/detect/libraries/wallets'

/** From source, so that unit tests need no build. */
export const libraries = { phones: () => phones, wallets: () => wallets, regex: () => regex }
