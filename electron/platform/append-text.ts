import { closeSync, constants, openSync, writeFileSync } from 'node:fs'

/** Fails at once on a pipe, where a plain append would wait for a reader. */
export function appendText(path: string, text: string): void {
  const { O_WRONLY, O_APPEND, O_CREAT, O_NONBLOCK } = constants
  const file = openSync(path, O_WRONLY | O_APPEND | O_CREAT | O_NONBLOCK, 0o600)
  try {
    writeFileSync(file, text)
  } finally {
    closeSync(file)
  }
}
