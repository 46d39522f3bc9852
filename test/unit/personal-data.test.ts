import { describe, expect, test } from 'vitest'
import { findPersonal, PERSONAL_RULES } from '#shared/detect/personal/index'
import { example, fill } from '../support/examples'
import { libraries } from '../support/libraries'

const find = (text) => findPersonal(text, libraries)

describe.each(PERSONAL_RULES)('$type', ({ type, examples }) => {
  test.each(examples.yes)('finds %j', (template) => {
    const { text, value } = example(template)
    const start = text.indexOf(value)
    expect(find(text)).toMatchObject([{ type, value, start, end: start + value.length }])
  })

  test.each(examples.no)('is quiet on %j', (template) => {
    expect(find(fill(template))).toEqual([])
  })
})
