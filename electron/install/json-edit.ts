// jsonc-parser's own `modify` reformats the lines around a change. These edits touch nothing else.
import {
  createScanner,
  findNodeAtLocation,
  getNodeValue,
  parseTree,
  printParseErrorCode,
  type JSONPath,
  type Node,
  type ParseError,
} from 'jsonc-parser'
import { UserError } from '#shared/util/errors'

export function treeOf(text: string): Node {
  const errors: ParseError[] = []
  const tree = parseTree(text.replace(/^\uFEFF/, ' '), errors, { allowTrailingComma: true })
  const [first] = errors
  if (first) {
    const line = text.slice(0, first.offset).split('\n').length
    throw new UserError(
      `it is not valid JSON (${printParseErrorCode(first.error)} on line ${line})`,
    )
  }
  if (tree?.type !== 'object') throw new UserError('it does not hold a JSON object')
  return tree
}

export function valueAt(text: string, path: JSONPath): unknown {
  const node = findNodeAtLocation(treeOf(text), path)
  return node && getNodeValue(node)
}

/** Adds `value` as the last item of the array at `path`, or with `key` of the object there. */
export function append(text: string, path: JSONPath, value: unknown, key?: string): string {
  const container = findNodeAtLocation(treeOf(text), path)!
  const newline = text.includes('\r\n') ? '\r\n' : '\n'
  const unit = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  '
  const outer = newline + unit.repeat(path.length)
  const item =
    `\n${key === undefined ? '' : `${JSON.stringify(key)}: `}${JSON.stringify(value, null, unit)}`.replaceAll(
      '\n',
      outer + unit,
    )

  const last = container.children?.at(-1)
  const at = last ? last.offset + last.length : container.offset + 1
  const added = last ? `,${item}` : item + (container.length === 2 ? outer : '')
  return text.slice(0, at) + added + text.slice(at)
}

function commaAfter(text: string, node: Node): number | undefined {
  const scanner = createScanner(text, true)
  scanner.setPosition(node.offset + node.length)
  scanner.scan()
  return text[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : undefined
}

/** Removes the item or property at `path` with its comma, and leaves every comment. */
export function remove(text: string, path: JSONPath): string {
  const found = findNodeAtLocation(treeOf(text), path)!
  const node = found.parent!.type === 'property' ? found.parent! : found
  const siblings = node.parent!.children!
  const previous = siblings[siblings.indexOf(node) - 1]
  const end = node.offset + node.length
  const before = text.slice(0, node.offset)
  // The line break after a // comment has to stay.
  const start = /\/\/[^\n"]*$/.test(before.trimEnd()) ? node.offset : before.trimEnd().length
  const comma = commaAfter(text, node) ?? (previous && commaAfter(text, previous))
  if (comma === undefined) return text.slice(0, start) + text.slice(end)
  return comma < start
    ? text.slice(0, comma) + text.slice(comma + 1, start) + text.slice(end)
    : text.slice(0, start) + text.slice(end, comma) + text.slice(comma + 1)
}
