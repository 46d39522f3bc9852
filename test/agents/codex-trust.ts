import { createInterface } from 'node:readline'
import type { Agent } from './drivers'

interface HookList {
  hooks: { key: string; currentHash: string; trustStatus: string; enabled: boolean }[]
  warnings: string[]
  errors: unknown[]
}

/** Makes one call to a private Codex app server. */
async function callAppServer(agent: Agent, method: string, params: object) {
  const server = agent.spawn(['app-server'])
  const send = (message: object) => server.child.stdin.write(`${JSON.stringify(message)}\n`)
  send({ id: 1, method: 'initialize', params: { clientInfo: { name: 'test', version: '1' } } })
  try {
    for await (const line of createInterface(server.child.stdout)) {
      const { id, result, error } = JSON.parse(line)
      if (error) throw new Error(`${method}: ${error.message}`)
      if (id === 2) return result
      if (id !== 1) continue
      send({ method: 'initialized' })
      send({ id: 2, method, params })
    }
    throw new Error(`Codex ended: ${server.output.stderr}`)
  } finally {
    await server.stop()
  }
}

/** Codex's own view of its hooks. */
export async function listCodexHooks(agent: Agent): Promise<HookList> {
  return (await callAppServer(agent, 'hooks/list', { cwds: [agent.project] })).data[0]
}

/** Has Codex record trust in every hook, as a user's approval in `/hooks` does. */
export async function trustCodexHooks(agent: Agent) {
  const { hooks } = await listCodexHooks(agent)
  const value = Object.fromEntries(
    hooks.map(({ key, currentHash }) => [key, { trusted_hash: currentHash }]),
  )
  await callAppServer(agent, 'config/batchWrite', {
    edits: [{ keyPath: 'hooks.state', value, mergeStrategy: 'upsert' }],
  })
}
