/** Code that takes milliseconds to load, so that the guard asks for it only when a candidate needs it. */
export interface Libraries {
  phones(): typeof import('./libraries/phones')
  wallets(): typeof import('./libraries/wallets')
  regex(): typeof import('./libraries/regex')
}
