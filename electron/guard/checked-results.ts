// A batch repeats the results of its calls. A large one that has been checked is not checked again.
import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { HookEvent, ToolResult } from '#shared/agents/hook-event'
import { LARGE_TEXT, sizeOf } from '#shared/guard/large-results'
import { hashText } from '#shared/util/hash'
import { runFolder } from '../install/warm-protocol'
import { makePrivateFolder } from '../platform/places'

const markOf = (home: string, { agent }: HookEvent, { callId }: ToolResult) =>
  join(runFolder(home), `checked-${hashText(`${agent} ${callId}`).toString(36)}`)

export function noteChecked(home: string, event: HookEvent): void {
  for (const result of event.results) {
    if (result.callId === null || sizeOf(result.value) <= LARGE_TEXT) continue
    makePrivateFolder(runFolder(home))
    writeFileSync(markOf(home, event, result), '', { mode: 0o600 })
  }
}

export function withoutChecked(home: string, event: HookEvent): HookEvent {
  const results = event.results.filter((result) => !existsSync(markOf(home, event, result)))
  return { ...event, results }
}
