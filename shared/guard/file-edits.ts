import { isRecord } from '../util/records'
import type { FileUse } from './file-use'
import { commonArguments } from './tool-kinds'

/** What an edit tool's arguments would make of a file. */
export function rewriteOf(input: Record<string, unknown>): FileUse['rewrite'] {
  const { content, edits } = commonArguments(input)
  if (typeof content === 'string') return () => content
  const steps: unknown[] = Array.isArray(edits) ? edits : [input]
  const pairs = steps
    .filter(isRecord)
    .map(commonArguments)
    .flatMap((step) => {
      const [from, to] = [step.old_string ?? step.oldText, step.new_string ?? step.newText]
      return typeof from === 'string' && typeof to === 'string' ? [{ from, to }] : []
    })
  if (pairs.length === 0) return undefined
  return (current) =>
    pairs.reduce(
      (text, { from, to }) => (from === '' ? to : text.replaceAll(from, () => to)),
      current,
    )
}

/** Applies a patch's hunks as plain replacements, which is enough to judge the outcome. */
function patched(body: string): FileUse['rewrite'] {
  const hunks = body.split(/^@@.*\n/m).map((hunk) => {
    const side = (sign: string) =>
      hunk
        .split('\n')
        .filter((line) => line.startsWith(' ') || line.startsWith(sign))
        .map((line) => line.slice(1))
        .join('\n')
    return { from: side('-'), to: side('+') }
  })
  return (current) =>
    hunks.reduce(
      (text, { from, to }) =>
        from === '' ? text + to : text.includes(from) ? text.replace(from, () => to) : '',
      current,
    )
}

export function patchUses(patch: string, resolve: (path: string) => string): FileUse[] {
  return patch.split(/^(?=\*\*\* (?:Add|Update|Delete) File: )/m).flatMap((section): FileUse[] => {
    const [header = '', verb, path] = /^\*\*\* (\w+) File: (.+)\n?/.exec(section) ?? []
    if (path === undefined) return []
    const movedTo = /^\*\*\* Move to: (.+)/m.exec(section)?.[1]
    if (verb === 'Delete' || movedTo)
      return [
        { use: 'remove', path: resolve(path.trim()) },
        ...(movedTo ? [{ use: 'write' as const, path: resolve(movedTo.trim()) }] : []),
      ]
    const rewrite = patched(section.slice(header.length))!
    return [
      {
        use: 'write',
        path: resolve(path.trim()),
        rewrite: verb === 'Add' ? () => rewrite('') : rewrite,
      },
    ]
  })
}
