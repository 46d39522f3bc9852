import { expect, test } from 'vitest'
import { fill } from '../support/examples'
import { read } from '../support/leaks'
import { LOOKALIKES } from '../support/lookalikes'
import { newSandbox } from '../support/monitor'

test('with masking on, the guard changes a password and none of the lines around it', () => {
  const sandbox = newSandbox()
  expect(sandbox.run(['leaks', 'respond', 'secret', 'mask']).status).toBe(0)
  const output = `${fill(LOOKALIKES.join('\n'))}\n`
  expect(read(sandbox, output)).toBe(output)
  expect(sandbox.json('events', '--kind', 'leak')).toEqual([])

  const masked = read(sandbox, `${output}db.corp.io:5432:app:bob:hunter2\n`)
  expect(masked.slice(0, output.length)).toBe(output)
  expect(masked).not.toContain('hunter2')
})
