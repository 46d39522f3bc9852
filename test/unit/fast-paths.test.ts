import fc from 'fast-check'
import { expect, test } from 'vitest'
import { asciiOf, WIDE } from '#shared/detect/ascii'
import { literalSpans } from '#shared/matching/literal'

const textOf = (units: string[], maxLength: number) =>
  fc.string({ unit: fc.constantFrom(...units), maxLength, size: 'max' })

test('the bytes of a text keep its places, whatever its characters and length', () => {
  const units = ['a', '\0', '\x7f', '\x80', 'é', '→', '😀', '\ud800', '\udc00']
  fc.assert(
    fc.property(textOf(units, 1200), (text) => {
      const codes = text.split('').map((unit) => Math.min(unit.charCodeAt(0), WIDE))
      expect([...asciiOf(text)]).toEqual(codes)
    }),
    { seed: 1 },
  )
})

test('a literal is found where a pattern that ignores case finds it', () => {
  const units = ['s', 'S', 'k', 'K', 'i', 'ſ', '\u212a', 'İ', 'é', 'É', '😀']
  fc.assert(
    fc.property(textOf(units, 8), textOf(units, 2).filter(Boolean), (text, value) => {
      const hits = [...text.matchAll(new RegExp(value, 'giu'))]
      expect(literalSpans(text, value)).toEqual(
        hits.map((hit) => [hit.index, hit.index + hit[0].length]),
      )
    }),
    { seed: 1, numRuns: 2000 },
  )
})
