import fc from 'fast-check'
import { expect, test } from 'vitest'
import { parsePsLine } from '#electron/platform/processes'
import { shortAgentId } from '#shared/events/short-ids'
import { allowlistFor, isListed } from '#shared/guard/allowlist'
import { matchesPattern } from '#shared/util/wildcards'
import { DEFAULT_POLICY, readPolicy } from '#shared/guard/policy'

test('a pattern matches as its regular expression would', () => {
  const text = (...units: string[]) => fc.string({ unit: fc.constantFrom(...units), maxLength: 7 })
  fc.assert(
    fc.property(text('a', 'b', '*'), text('a', 'b'), (pattern, name) => {
      expect(matchesPattern(pattern, name)).toBe(
        new RegExp(`^${pattern.replaceAll('*', '.*')}$`).test(name),
      )
    }),
    { numRuns: 3000 },
  )
})

test('an MCP tool on the list brings ToolSearch along, and * does not cover a missing name', () => {
  expect(isListed({ mode: 'enforce', tools: ['mcp__github__*'] }, 'ToolSearch')).toBe(true)
  expect(isListed({ mode: 'enforce', tools: ['Read'] }, 'ToolSearch')).toBe(false)
  expect(isListed({ mode: 'enforce', tools: ['*'] }, '')).toBe(false)
})

test('the innermost project’s list holds, and not in a folder that merely starts alike', () => {
  const projects = ['/a/b', '/a'].map((folder) => ({
    folder,
    mode: 'enforce' as const,
    tools: [folder],
  }))
  const toolsIn = (folder) => allowlistFor({ ...DEFAULT_POLICY, projects }, folder).tools
  expect(['/a/b/c', '/a/bc', '/ab', null].map(toolsIn)).toEqual([['/a/b'], ['/a'], [], []])
})

test.each([
  [{ version: 2 }],
  [{ version: 1, allowList: {} }],
  [{ version: 1, allowlist: { mode: 'on', tools: [] } }],
  [{ version: 1, projects: [{}] }],
  [[]],
])('%j is no policy', (value) => {
  expect(() => readPolicy(value)).toThrow(/policy|must|only|needs/)
})

test('Codex ids, which begin with the time, are told apart by their ends', () => {
  expect(
    ['01a2ac72-c5e8-7641-ab8d-6b99c74c432f', '5d1c9e74-0b3a-4c68-a2f5-7e9148b6d0c3'].map(
      shortAgentId,
    ),
  ).toEqual(['432f', '5d1c'])
})

test('reads a line of ps, as macOS needs', () => {
  expect(parsePsLine(7, '  1 S+  Sat Jan  3 09:30:00 2026 claude -p\n')).toEqual({
    pid: 7,
    parentPid: 1,
    started: 'Sat Jan 3 09:30:00 2026',
    words: ['claude', '-p'],
  })
})
