import { Options } from './options'

export interface GitCommand {
  subcommand: string
  args: string[]
  /** The folders behind `-C`, each relative to the one before. */
  folders: string[]
}

/** Takes git's own options off the front of its arguments. */
export function gitCommand(words: string[]): GitCommand {
  const options = new Options(words, '-C -c --git-dir --work-tree --namespace --config-env', true)
  const [subcommand = '', ...args] = options.operands
  return { subcommand, args, folders: options.values('-C') }
}
