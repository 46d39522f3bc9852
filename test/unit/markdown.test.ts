import fc from 'fast-check'
import MarkdownIt from 'markdown-it'
import { expect, test } from 'vitest'
import { code, item, prose } from '#shared/features/report/markdown'

const markdown = new MarkdownIt({ html: true, linkify: true })
const PIECES = [
  ...'` `` ``` * _ ~~ [ ] ( ) ! < > # | \\ & - 1. word é'.split(' '),
  ...[
    ' ',
    '\n',
    '\n\n',
    '\r',
    '\t',
    '\u2028',
    '@someone',
    '#12',
    'https://example.com',
    'www.example.com',
  ],
  ...['<img src=x>', '[a](b)', '&lt;', '<!--', ':smile:', '$x$'],
]
const hostile = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 12 })
  .map((pieces) => pieces.join(''))

test.each([code, prose])('no text becomes markup, a link or a mention through %o', (write) => {
  fc.assert(
    fc.property(hostile, hostile, (one, other) => {
      const tokens = markdown.parse(item(`Said ${write(one)} and ${write(other)} today`), {})
      const [inline, ...others] = tokens.filter(({ type }) => type === 'inline')
      expect([tokens.length, others]).toEqual([7, []])
      expect(inline.children.filter(({ type }) => !['text', 'code_inline'].includes(type))).toEqual(
        [],
      )
      const outsideCode = inline.children
        .filter(({ type }) => type === 'text')
        .map(({ content }) => content)
      expect(outsideCode.join('')).not.toMatch(/[@#<$`]|:\w+:/)
    }),
    { numRuns: 2000 },
  )
})
