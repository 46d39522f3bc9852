import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { format, resolveConfig } from 'prettier'
import { describe, expect, test } from 'vitest'
import { hookFormatOf } from '#electron/install/hook-format'
import { weakensHook } from '#electron/install/hook-integrity'
import { configFolder, locationsOf } from '#electron/platform/agent-locations'
import { coverageMarkdown } from '#shared/agents/coverage'
import { readCommon } from '#shared/agents/hook-helpers'
import {
  AGENT_KINDS,
  AGENTS,
  eventsIn,
  HOOK_PHASES,
  hookOwner,
  INSTALLABLE_KINDS,
} from '#shared/agents/kinds'

const HOME = { HOME: '/home/dev' }

test('the coverage table in docs/agents.md is current (run with --update to rewrite it)', async () => {
  const path = resolve('docs/agents.md')
  const table = /(<!-- coverage: .*? -->\n)[^]*?(<!-- end of coverage -->)/
  const page = readFileSync(path, 'utf8')
  expect(page).toMatch(table)
  const current = page.replace(
    table,
    (_, start, end) => `${start}\n${coverageMarkdown()}\n\n${end}`,
  )
  const options = { ...(await resolveConfig(path)), filepath: path }
  await expect(await format(current, options)).toMatchFileSnapshot(path)
})

test('no two agents share a name or a hook file', () => {
  const claimed = INSTALLABLE_KINDS.flatMap((kind) => [
    AGENTS[kind].name,
    locationsOf(kind, HOME, null).hookFile,
    locationsOf(kind, HOME, '/work/app').hookFile,
  ])
  expect([...new Set(claimed)]).toEqual(claimed)
})

describe.each(AGENT_KINDS)('the profile of %s', (kind) => {
  const { hook, capabilities, files, process: pattern } = AGENTS[kind]

  test('has a key that is safe in a command, and an event before each call', () => {
    expect(kind).toMatch(/^[a-z][a-z0-9-]*$/)
    expect(eventsIn(kind, 'call')).not.toEqual([])
  })

  test('counts its hook file among its settings', () => {
    for (const project of [null, '/work/app']) {
      const { hookFile, settings } = locationsOf(kind, HOME, project)
      expect(settings).toContain(hookFile)
    }
  })

  test.runIf(files.folderVariable)('moves its folder with its variable', () => {
    expect(configFolder(kind, { ...HOME, [files.folderVariable]: '/moved' })).toContain('moved')
  })

  test('lists every variable that it reads, so that the warm guard gets them', () => {
    const read = new Set([...hook.pathVariables, pattern.pidVariable].filter(Boolean))
    const env = new Proxy({}, { get: (_, name) => void read.add(name) })
    files.user(files.folder(env, HOME.HOME), env, HOME.HOME)
    for (const phase of HOOK_PHASES) hook.read({}, phase, env)
    expect(hook.variables).toEqual(expect.arrayContaining([...read]))
  })

  test('grants nothing when there is no objection, and gives the reason for a refusal', () => {
    for (const phase of Object.values(hook.events))
      expect(
        JSON.stringify(hook.reply(readCommon({}, phase), { verdict: 'allowed', findings: [] })),
      ).toMatch(/^(null|\{\}|\{"continue":true\})$/)
    const refusal = { verdict: 'blocked', findings: [], refusal: 'the reason' }
    expect(JSON.stringify(hook.reply(readCommon({}, 'call'), refusal))).toContain('the reason')
  })

  test('asks to end the turn only if the agent heeds that', () => {
    const halt = { verdict: 'halted', findings: [], refusal: 'refused', stop: 'stop now' }
    const reply = JSON.stringify(hook.reply(readCommon({}, 'call'), halt))
    expect(reply.includes('stop now')).toBe(capabilities.endsTurn)
  })

  test.each([false, true])(
    'installs a hook that is found again, and whose removal is noticed (portable: %s)',
    (isPortable) => {
      const format = hookFormatOf(hookOwner(kind), HOME)
      const text = format.add(null, isPortable)
      expect([
        format.examine(text).missing,
        format.isPortable(text),
        format.add(text, isPortable),
      ]).toEqual([[], isPortable, text])
      expect(format.has(format.remove(text, null))).toBe(false)
      const { hookFile } = locationsOf(kind, HOME, null)
      expect(weakensHook(hookFile, text, '{}')).toBe(true)
      expect(weakensHook(hookFile, text, text)).toBe(false)
    },
  )
})
