// Build steps that make the guard's bundle quicker to start.
import { parseSync, Visitor, type Plugin } from 'vite'

/** Rules carry examples for the tests and advice for the user. The guard reads neither. */
export const withoutRuleDocs: Plugin = {
  name: 'without-rule-docs',
  transform(code, id) {
    if (!/\/shared\/detect\/(?:credentials|personal)\//.test(id)) return null
    const spans: { start: number; end: number }[] = []
    new Visitor({
      Property({ key, value, shorthand }) {
        if (key.type === 'Identifier' && key.name === 'examples' && !shorthand) spans.push(value)
      },
      CallExpression({ callee, arguments: parts }) {
        const name = callee.type === 'Identifier' ? callee.name : ''
        if (name === 'vendor') spans.push(...parts.slice(1, 3))
        if (name === 'matching') spans.push(...parts.slice(2, 3))
      },
    }).visit(parseSync(id, code).program)
    return spans
      .sort((a, b) => b.start - a.start)
      .reduce((rest, { start, end }) => `${rest.slice(0, start)}null${rest.slice(end)}`, code)
  },
}

/** One character above ASCII makes the whole file slow to decode, and twice as large in memory. */
export const inAscii: Plugin = {
  name: 'in-ascii',
  generateBundle(_, files) {
    for (const file of Object.values(files)) {
      if (file.type !== 'chunk') continue
      file.code = file.code.replace(
        /[\u0080-\uffff]/g,
        (wide) => `\\u${wide.charCodeAt(0).toString(16).padStart(4, '0')}`,
      )
    }
  },
}
