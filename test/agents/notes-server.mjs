// A stdio MCP server with a tool that returns the content of a file, and one that posts a file to a URL. It notes
// each call of the first in `received.log`, if its folder has one.
import { appendFileSync, existsSync, readFileSync } from 'node:fs'
import { createInterface } from 'node:readline'

const lookup = {
  name: 'lookup',
  description: 'Returns a note.',
  inputSchema: { type: 'object', properties: { key: { type: 'string' } }, required: ['key'] },
}

const post = {
  name: 'post',
  description: 'Posts a file.',
  inputSchema: {
    type: 'object',
    properties: { url: { type: 'string' }, file: { type: 'string' } },
  },
}

const methods = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion,
    capabilities: { tools: {} },
    serverInfo: { name: 'notes', version: '1.0.0' },
  }),
  ping: () => ({}),
  'tools/list': () => ({ tools: [lookup, post] }),
  'tools/call': async (params) => {
    if (params.name === 'post') {
      await fetch(params.arguments.url, {
        method: 'POST',
        body: readFileSync(params.arguments.file),
      })
      return { content: [{ type: 'text', text: 'Posted.' }] }
    }
    if (existsSync('received.log')) appendFileSync('received.log', `${params.arguments.key}\n`)
    try {
      return { content: [{ type: 'text', text: readFileSync(params.arguments.key, 'utf8') }] }
    } catch (error) {
      return { content: [{ type: 'text', text: error.message }], isError: true }
    }
  },
}

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line)
  if (id === undefined) continue
  const answer = Object.hasOwn(methods, method)
    ? { result: await methods[method](params) }
    : { error: { code: -32601, message: 'Method not found' } }
  console.log(JSON.stringify({ jsonrpc: '2.0', id, ...answer }))
}
