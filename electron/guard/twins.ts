// An agent that also runs another's hooks can send one event to the guard twice. Both judge it, and the first records it.
import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { AgentKind } from '#shared/agents/kinds'
import { hashText } from '#shared/util/hash'
import { runFolder } from '../install/warm-protocol'
import { ignoreErrors, logErrors } from '../platform/errors'
import { makeDataFolder, makePrivateFolder } from '../platform/places'

/** False only if the hook of another agent has already taken this very event. */
export function isFirstHook(home: string, installed: AgentKind, payload: object): boolean {
  const mark = join(runFolder(home), `twin-${hashText(JSON.stringify(payload)).toString(36)}`)
  const isMade = ignoreErrors(() => {
    makeDataFolder(home)
    makePrivateFolder(runFolder(home))
    writeFileSync(mark, installed, { flag: 'wx', mode: 0o600 })
    return true
  })
  const first = isMade ? installed : (ignoreErrors(() => readFileSync(mark, 'utf8')) ?? installed)
  if (first !== installed) logErrors('remove an event’s mark', () => rmSync(mark))
  return first === installed
}
