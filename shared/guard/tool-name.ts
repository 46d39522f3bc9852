import type { CheckContext } from './context'

/** A tool's name comes from the model, so it could carry a value too. */
export function safeToolName(name: string, { scanner }: Pick<CheckContext, 'scanner'>): string {
  return scanner.hits(name).length > 0 ? 'withheld' : name.slice(0, 200)
}
