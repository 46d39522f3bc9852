import { z } from 'zod'
import { AGENT_KINDS } from '#shared/agents/kinds'
import { instant } from '#shared/api/events'
import { path } from '#shared/api/fields'

export const ITEM_KINDS = [
  'mcp',
  'hook',
  'skill',
  'command',
  'subagent',
  'plugin',
  'instructions',
  'setting',
] as const
export type ItemKind = (typeof ITEM_KINDS)[number]

export const KIND_WORDS: Record<ItemKind, [one: string, many: string]> = {
  mcp: ['MCP server', 'MCP servers'],
  hook: ['hook', 'Hooks'],
  skill: ['skill', 'Skills'],
  command: ['command', 'Commands'],
  subagent: ['subagent', 'Subagents'],
  plugin: ['plugin', 'Plugins'],
  instructions: ['instruction file', 'Instruction files'],
  setting: ['setting', 'Loosened settings'],
}

export const FLAG_TYPES = [
  'credential',
  'risky-command',
  'unpinned',
  'plain-http',
  'hidden-characters',
  'injection',
] as const

export const FLAG_WORDS: Record<Flag['type'], string> = {
  credential: 'Credential',
  'risky-command': 'Risky command',
  unpinned: 'Unpinned',
  'plain-http': 'Plain HTTP',
  'hidden-characters': 'Hidden characters',
  injection: 'Injection',
}

const flag = z.object({ type: z.enum(FLAG_TYPES), text: z.string() })
export type Flag = z.infer<typeof flag>

const inventoryItem = z.object({
  id: z.string(),
  agent: z.enum(AGENT_KINDS),
  /** Null for the user's own configuration. */
  project: z.string().nullable(),
  kind: z.enum(ITEM_KINDS),
  name: z.string(),
  /** Such as "runs npx notes-mcp". It holds no secret. */
  what: z.string().nullable(),
  file: z.string(),
  /** The plugin that brought it. */
  plugin: z.string().nullable(),
  /** It was there by this time. */
  appearedAt: instant,
  lastUsedAt: instant.nullable(),
  flags: z.array(flag),
})
export type InventoryItem = z.infer<typeof inventoryItem>

export const inventoryMethods = {
  /** `project` is looked at besides the known ones. `problems` names the files that could not be read. */
  'inventory.list': {
    input: z.strictObject({ project: path.optional() }),
    output: z.object({ items: z.array(inventoryItem), problems: z.array(z.string()) }),
  },
} as const
