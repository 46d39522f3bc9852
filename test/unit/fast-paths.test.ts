import fc from 'fast-check'
import { expect, test } from 'vitest'
import { asciiOf, WIDE } from '#shared/detection/ascii'
import { literalSpans } from '#shared/detection/decoys/literal'
import { distinct } from '#shared/util/distinct'
import { hashBytes, viewOf } from '#shared/util/hash'

const textOf = (units: string[], maxLength: number) =>
  fc.string({ unit: fc.constantFrom(...units), maxLength, size: 'max' })

test('the bytes of a text keep its places, whatever its characters and length', () => {
  const units = ['a', 'b'.repeat(37), '\0', '\x7f', '\x80', 'é', '→', '😀', '\ud800', '\udc00']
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

test('lines that differ in any two bits get different marks', () => {
  const line = Buffer.from('{"timestamp":"2026-01-31T09:30:00Z","detail":"x"}')
  const flip = (bit: number) => (line[bit >> 3] ^= 1 << (bit & 7))
  const marks = []
  for (let first = 0; first < line.length * 8; first++) {
    for (let second = 0; second < first; second++) {
      ;[first, second].forEach(flip)
      marks.push(hashBytes(viewOf(line)))
      ;[first, second].forEach(flip)
    }
  }
  expect(new Set(marks).size).toBe(marks.length)
})

test('a rough key changes nothing about which items are distinct', () => {
  const item = fc.record({ key: fc.nat(12), rank: fc.nat(3) })
  fc.assert(
    fc.property(fc.array(item), (items) => {
      const best = new Map()
      for (const next of items)
        if (next.rank > (best.get(next.key)?.rank ?? -1)) best.set(next.key, next)
      const kept = distinct(
        items,
        ({ key }) => String(key % 7),
        ({ key }) => String(key),
        (one, known) => one.rank > known.rank,
      )
      expect(kept).toEqual([...best.values()])
    }),
    { seed: 1 },
  )
})
