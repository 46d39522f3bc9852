export const named = (names: string) => new Set(names.split(' '))

/** Their arguments are text, and never files. */
export const TAKES_TEXT = named('echo printf which command type true false export sleep')
export const READERS = named(
  'cat tac head tail less more base64 base32 xxd od hexdump strings cut sort nl diff',
)
/** They tell about a file without giving out what it holds. */
export const INSPECTORS = named(
  'wc ls stat file cmp sha256sum md5sum du tree test [ cd pushd realpath',
)
export const PACKERS = named('zip gzip openssl gpg')
export const SENDERS = named(
  'curl wget nc ncat netcat socat ssh sftp ftp telnet mail sendmail http',
)
export const INTERPRETER = /^(?:python[\d.]*|node|deno|bun|ruby|perl|php)$/
export const SHELL = /^(?:(?:ba|da|z|k|a|c|tc|mk)?sh|fish)$/
