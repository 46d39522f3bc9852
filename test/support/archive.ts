import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { verifyHistory } from '#electron/monitor/features/audit/verify'
import { openWorkspace } from '#electron/monitor/open-workspace'
import { parseLine } from '#shared/events/formats/parse-line'
import { finding } from './logs'
import { newSandbox } from './monitor'

export const DAY = 86_400_000
export const daysAgo = (days: number) => new Date(Date.now() - days * DAY).toISOString()

/** A data folder of its own, with a short way to store events in it. */
export function newArchive() {
  const sandbox = newSandbox()
  const workspace = openWorkspace(sandbox.env)
  const { store, folder } = workspace
  sandbox.onDispose(() => store.close())
  const template = parseLine(finding('x'))
  if (typeof template === 'string') throw new Error(template)

  const add = (count: number, fieldsOf = (_n: number) => ({}), isLive = false) =>
    store.sql.write(() => {
      const arrivals = Array.from({ length: count }, (_, n) => ({
        event: { ...template, detail: `call ${n}`, ...fieldsOf(n) },
        line: n + 1,
        isLive,
      }))
      store.writer.add(arrivals, store.files.idOf('/logs/findings.jsonl'), Date.now())
    })
  return { sandbox, workspace, store, add, verify: (head?: string) => verifyHistory(folder, head) }
}

export function filesHolding(folder: string, text: string) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter(
      (entry) => entry.isFile() && readFileSync(join(entry.parentPath, entry.name)).includes(text),
    )
    .map(({ name }) => name)
}
