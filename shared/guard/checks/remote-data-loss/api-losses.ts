import type { Risk } from '../risk-check'
import { sqlRisks } from './statements'

export interface ApiRequest {
  /** In capitals. */
  method: string
  /** With its port, if it names one. Empty where only the running shell knows it. */
  host: string
  isLoopback: boolean
  /** With its query. */
  path: string
  /** The texts that may be its body. */
  bodies: string[]
}

/** The usual ports of data stores and their like, which are not a dev server's own API. */
const STORE_PORT =
  /:(?:9200|7700|8108|8983|6333|19530|5984|8123|8086|8529|7474|8500|8200|4646|2379|2375|6443|15672|9090)$/
/** What is quickly put back. */
const SLIGHT_PATH =
  /\/(?:comments|reactions|labels|assignees|requested_reviewers|reviews|starred|following|subscription|notifications|caches|sessions?|logout|lock|_scroll|scroll|_pit)(?:\/[^/]*)?$/
const PURGE_PATH =
  /[/_:.-](?:delete|destroy|purge|truncate|drop|wipe|flushall|flushdb|terminate|(?:batch|bulk|do)[_-]?delete)(?:[_-][a-z_-]+|s|all)?(?:\/[\w-]*)?$|\/_close$/i
const DELETING_BODY = /<delete>\s*<query>|"delete"\s*:\s*\{|(?:^|[?&])Action=(?:Delete|Terminate)/
const MUTATION =
  /[{\s:]((?:delete|destroy|purge)[A-Z_]\w{0,60}|[a-z]\w{0,60}(?:Delete|Destroy|Purge))\s*\(/g
const SLIGHT_MUTATION = /comment|reaction|label|review|item|draft|todo/i
const SQL_ROUTE = /^\/?(?:\?|$)|query|sql|statement|exec|pipeline/i
const MAX_SEGMENTS = 8

/** A long segment could be a token, as in a webhook's address. */
function storedAddress({ host, path }: ApiRequest): string {
  const segments = path.split('?')[0]!.split('/').filter(Boolean).slice(0, MAX_SEGMENTS)
  const shown = segments.map((part) =>
    /^(?:[\w.*-]{1,19}|[a-z_.-]{1,40})$/.test(part) ? part : '…',
  )
  return [host || '…', ...shown].join('/')
}

function bodyRisks(request: ApiRequest, address: string): Risk[] {
  const query =
    request.path
      .split('?')[1]
      ?.replace(/\+|%20/g, ' ')
      .split('&') ?? []
  return [...request.bodies, ...query].flatMap((body): Risk[] => {
    if (/\bmutation\b/.test(body) && /graphql|gql|^[^/]*\/?$/i.test(request.path))
      return Array.from(body.matchAll(MUTATION), (match) => match[1]!)
        .filter((name) => !SLIGHT_MUTATION.test(name))
        .map((name) => ({
          subject: `GraphQL ${name} at ${address}`,
          stake: 'Would delete something through that service’s API',
        }))
    if (!SQL_ROUTE.test(request.path)) return []
    const field = /"(?:query|sql|stmt|statement)"\s*:\s*"((?:[^"\\]|\\.)*)"/.exec(body)?.[1]
    const sql =
      field?.replace(/\\n/g, '\n').replace(/\\(.)/g, '$1') ?? body.replace(/^(?:q|query|sql)=/, '')
    return sqlRisks(sql).map((risk) => ({ ...risk, subject: `${risk.subject} at ${address}` }))
  })
}

/** What a request would destroy. */
export function requestRisks(request: ApiRequest): Risk[] {
  const { method, host, isLoopback, path, bodies } = request
  if (isLoopback && !STORE_PORT.test(host)) return []
  if (/^(?:HEAD|OPTIONS)$/.test(method) || /[?&]dry_?run=(?!false|0)/i.test(path)) return []
  const address = storedAddress(request)
  const subject = `${/^[A-Z]{3,6}$/.test(method) ? method : 'A request to'} ${address}`
  const route = path.split('?')[0]!
  if (method === 'DELETE' || method === 'PURGE') {
    const isHarmless = method === 'PURGE' || SLIGHT_PATH.test(route)
    return [{ subject, stake: 'Would delete what that address stands for', isHarmless }]
  }
  if (method === 'GET') return bodyRisks({ ...request, bodies: [] }, address)
  if (PURGE_PATH.test(route) || [path, ...bodies].some((text) => DELETING_BODY.test(text)))
    return [{ subject, stake: 'Would delete or purge data through that service’s API' }]
  const isRepository = /\/(?:repos\/[^/]+\/[^/]+|projects\/[^/]+)\/?$/.test(route)
  if (
    isRepository &&
    bodies.some((body) => /\bprivate\W{1,4}false|\bvisibility\W{1,4}public/.test(body))
  )
    return [{ subject, stake: 'Would make a private repository public' }]
  if (/\/git\/refs\//.test(route) && bodies.some((body) => /\bforce\W{1,4}true/.test(body)))
    return [{ subject, stake: 'Would overwrite the history of a branch' }]
  return bodyRisks(request, address)
}
