import { VENDOR_GUIDES } from '../credentials/vendors/guides'

const NEW_KEY_PAIR =
  'Make a new key pair, remove the old public key wherever it is trusted, and revoke its certificates.'
const MOVE_FUNDS = 'It cannot be revoked. Make a new wallet and move the funds to it.'
const NEW_PASSWORD = 'Change that account’s password, and update whatever uses it.'

const ADVICE = new Map([
  ['private_key_block', NEW_KEY_PAIR],
  ['private_key', NEW_KEY_PAIR],
  ['seed_phrase', MOVE_FUNDS],
  ['wallet_key', MOVE_FUNDS],
  ['db_url_credentials', 'Change the database user’s password, and update the connection string.'],
  ['url_credentials', NEW_PASSWORD],
  ['netrc_password', NEW_PASSWORD],
  ['password_hash', NEW_PASSWORD],
  ['credentials_compound', NEW_PASSWORD],
  [
    'jwt',
    'End the session that it belongs to. If it does not expire soon, change the key that signed it.',
  ],
  [
    'auth_header',
    'Revoke the token, or change the password, with the service that the request was for.',
  ],
])

export const revokePage = (type: string) => VENDOR_GUIDES.get(type)?.page ?? null

export function howToRevoke(type: string): string {
  return (
    VENDOR_GUIDES.get(type)?.revoke ??
    ADVICE.get(type) ??
    'Revoke it with its issuer, and make a new one.'
  )
}
