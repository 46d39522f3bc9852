// pi has no MCP client. This extension gives it the tool of notes-server.mjs, as pi's users would.
import { readFileSync } from 'node:fs'

export default function notes(pi) {
  pi.registerTool({
    name: 'notes_lookup',
    label: 'Notes',
    description: 'Looks a note up.',
    parameters: { type: 'object', properties: { key: { type: 'string' } } },
    execute: async (_id, { key }) => ({
      content: [{ type: 'text', text: readFileSync(key, 'utf8') }],
    }),
  })
}
