import { addressOf } from '../../addresses'
import { contactsOf, isLoopback, type Contact } from '../../network'
import type { Invocation } from '../../shell/invocations'
import { Options } from '../../shell/options'
import { riskCheck } from '../risk-check'
import { requestRisks, type ApiRequest } from './api-losses'
import { ASKS } from './table-check'

const FIELDS = '-f -F -b --field --raw-field --body'
/** Programs that call their own service's API: the verb for that, and the host that a bare path means. */
const API_CLIENTS: Record<string, [verb: string, host: string]> = {
  gh: ['api', 'api.github.com'],
  glab: ['api', 'gitlab.com'],
  az: ['rest', 'management.azure.com'],
}

function clientRequests({ program, args, stdin }: Invocation): ApiRequest[] {
  if (!Object.hasOwn(API_CLIENTS, program)) return []
  const [verb, usualHost] = API_CLIENTS[program]!
  const values = `${FIELDS} -X -m -u -H -q -t -p --method --url --uri --header --hostname --input --jq --template --preview --cache`
  const options = new Options(args, values)
  const [given, target = options.value('-u --url --uri')] = options.operands
  if (given !== verb || target === undefined) return []
  const bodies = [...options.values(FIELDS), stdin]
  const usual = options.has(`${FIELDS} --input`) ? 'POST' : 'GET'
  const method = options.value('-X -m --method')?.toUpperCase() ?? usual
  const { host, path } = addressOf(target.includes('://') ? target : `${usualHost}/${target}`)
  return [{ method, host: host ?? '', isLoopback: false, path, bodies }]
}

function requestOf({ by, method, host, path }: Contact, input: unknown): ApiRequest[] {
  if (method === null) return []
  const texts = by ? [...by.args, by.stdin] : [JSON.stringify(input)]
  // A contact leaves out the port and the query, so they come from the text that holds its address.
  const written = texts.find((text) => text.includes(path === '/' ? (host ?? path) : path)) ?? ''
  const port = /:\d{2,5}(?=[/?"']|$)/.exec(written)?.[0] ?? ''
  const query = /\?[^"'\n]*/.exec(written)?.[0] ?? ''
  const bodies = texts.map((text) => text.replace(/^--[a-z-]+=/, ''))
  return [
    {
      method,
      host: host ? host + port : '',
      isLoopback: isLoopback(host),
      path: path + query,
      bodies,
    },
  ]
}

export const apiDelete = riskCheck({
  ...ASKS,
  id: 'api_delete',
  explanation: {
    title: 'Deleting through a web API',
    meaning:
      'The call sends a service an HTTP DELETE, a purge, a GraphQL mutation that deletes, or destructive SQL. A request to a development server on this machine passes, unless it goes to the usual port of a data store such as Elasticsearch.',
    advice: 'Check the host and what the path stands for. An API seldom asks twice.',
  },
  examples: {
    hits: [
      'curl -X DELETE https://api.example.com/v1/volumes/7',
      'gh api -X DELETE repos/acme/shop',
    ],
    harmless: ['gh api -X DELETE repos/acme/shop/issues/comments/7'],
    passes: ['curl -X DELETE localhost:3000/api/todos/7', 'gh api repos/acme/shop'],
  },
  find: (input) =>
    [
      ...contactsOf(input).flatMap((contact) => requestOf(contact, input.event.input)),
      ...input.commands.flatMap(clientRequests),
    ].flatMap(requestRisks),
})
