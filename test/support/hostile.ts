import { fill } from './examples'

/** Repeated, each of these starts a credential rule or a decoder again and again. */
// prettier-ignore
export const HOSTILE_UNITS = [
  'a', 'A1', ' ', '-', '%41', '% ', 'QUFB', 'a/', `${'QUFB'.repeat(16)}\n`, 'QUFBQUFBQUFBQUFB ',
  'key', 'key=', 'key ', 'key: ', 'token="', "secret='\\", 'password=a;', 'PASSWORD=hunter2\n', '<key>',
  'password ', 'machine a login b password ', '://', '://a:', '://a:b@', 'a:@tcp(', ' -p', ' -u a',
  'mysql -p ', 'authorization:', 'cookie:sid', 'bearer ', 'eyJ', 'eyJhbGciOiJ9.', 'sk-', 'ghp_',
  '-----BEGIN PRIVATE {}KEY-----', '{base64:64}\n-----END PRIVATE {}KEY-----', 'Private-{}Lines: 1\n',
  'Private-{}Lines: 1\n{base64:64}\n', ':*:', 'a:5432:', '$1$', 'unseal ', 'cmdkey ', 'net use ', 'echo ',
  'create user ', 'login("a",', 'pdo(', 'lftp "', '"d":"{url:43}"', 'MIIEpAIB{}AAKCAQEA{base64:48} ', 'PASS: a1b2c3d4 ',
]

export function hostileText(unit: string, size: number) {
  const filled = fill(unit)
  return Buffer.from(filled.repeat(Math.ceil(size / filled.length))).toString()
}
