import { readFile } from 'node:fs/promises'
import { extname, join } from 'node:path'
import { CONTENT_SECURITY_POLICY } from '#shared/api/content-policy'

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
}

export const SECURITY_HEADERS = {
  'content-security-policy': CONTENT_SECURITY_POLICY,
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'no-referrer',
  'cross-origin-resource-policy': 'same-origin',
  'cross-origin-opener-policy': 'same-origin',
  'cache-control': 'no-store',
}

/** The page and its assets, and nothing else under or outside `root`. */
export async function staticFile(root: string, pathname: string) {
  const name = pathname === '/' ? 'index.html' : /^\/(assets\/\w[\w.-]*)$/.exec(pathname)?.[1]
  const type = TYPES[extname(name ?? '')]
  const body = name && type && (await readFile(join(root, name)).catch(() => null))
  return body && type ? { body, headers: { ...SECURITY_HEADERS, 'content-type': type } } : null
}
