import { createInterface } from 'node:readline/promises'
import { UserError } from '#shared/util/errors'

/** Goes on only if the user types `word`. `otherwise` says what then did not happen. */
export async function confirm(question: string, word: string, otherwise: string): Promise<void> {
  if (!process.stdin.isTTY)
    throw new UserError(`${otherwise} There is no terminal to ask on, so add --yes.`)
  const terminal = createInterface({ input: process.stdin, output: process.stderr })
  const answer = await terminal.question(`${question}\nType "${word}" to go on: `).catch(() => '')
  terminal.close()
  if (answer.trim().toLowerCase() !== word) throw new UserError(otherwise)
}
