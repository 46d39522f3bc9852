export const NAME = 'wallets'
