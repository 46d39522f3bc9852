import { describe, expect, it } from 'vitest'
import { findCredentials } from '#shared/detect/credentials/find-credentials'
import { VENDOR_RULES } from '#shared/detect/credentials/vendors/index'
import { Random } from '#shared/random'
import { example, fill } from '../support/examples'

const TYPES = new Set(VENDOR_RULES.map((rule) => rule.type))
const vendorHits = (text) => findCredentials(text).filter((found) => TYPES.has(found.type))

describe.each([...TYPES])('%s', (type) => {
  const rules = VENDOR_RULES.filter((rule) => rule.type === type)

  it('finds its true examples and none of its false ones', () => {
    for (const { examples } of rules) {
      expect(examples.yes.length * examples.no.length).toBeGreaterThan(0)
      for (const seed of [1, 2, 3]) {
        for (const template of examples.yes) {
          const { text, value } = example(template, new Random(seed))
          expect(vendorHits(text), text).toContainEqual(expect.objectContaining({ type, value }))
        }
        for (const template of examples.no) {
          const text = fill(template, new Random(seed))
          expect(
            vendorHits(text).map((found) => found.type),
            text,
          ).not.toContain(type)
        }
      }
    }
  })

  it('has sticky, bounded patterns and valid keywords', () => {
    for (const { pattern, keywords } of rules) {
      expect(pattern.sticky).toBe(true)
      expect(pattern.source.replace(/\\./g, 'x').replace(/\[[^\]]*\]/g, 'x')).not.toMatch(
        /[*+]|,\}/,
      )
      for (const keyword of keywords) expect(keyword).toMatch(/^[!-@[-~]{3,}$/)
    }
  })
})
