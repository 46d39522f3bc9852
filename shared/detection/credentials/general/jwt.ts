import { isRecord } from '#shared/util/records'
import { decodeBase64 } from '#shared/detection/encodings/base64'
import { isPlaceholder } from '../placeholders'
import type { GeneralRule } from '../rule'
import { judged } from './candidates'

function objectIn(part: string): Record<string, unknown> | null {
  const json = decodeBase64(part).trim()
  if (!json.startsWith('{') || !json.endsWith('}')) return null
  try {
    const parsed: unknown = JSON.parse(json)
    return isRecord(parsed) ? parsed : null
  } catch {
    return null
  }
}

const HEADER = 'ey{}JhbGciOiJIUzI1NiJ9'
const CLAIMS = 'ey{}JzdWIiOiI0MiJ9'

export const JWT_RULE: GeneralRule = {
  type: 'jwt',
  keywords: ['eyj', 'eya', 'ewo'],
  pattern:
    /(?<=^|[^\w-]|\\[nt])(?<value>e(?:y[JA]|wo)[\w-]{8,8192}={0,2}\.[\w-]{0,32768}={0,2}(?:\.[\w-]{1,8192}){0,3})/y,
  read: judged((value) => {
    const [head = '', claims = '', ...rest] = value.split('.')
    const header = objectIn(head)
    if (typeof header?.alg !== 'string') return null
    if ('enc' in header || 'zip' in header) return rest.length > 0 ? 'high' : null
    if (!objectIn(claims)) return null
    const [signature = ''] = rest
    return signature.length < 20 || isPlaceholder(signature) ? 'low' : 'high'
  }),
  examples: {
    yes: [
      `id «${HEADER}.${CLAIMS}.{url:43}».`,
      `Authorization: Bearer «${HEADER}.${CLAIMS}.{url:342}»`,
      '«ey{}JhbGciOiJkaXIiLCJlbmMiOiJBMjU2R0NNIn0..{url:16}.{url:60}.{url:22}»',
    ],
    no: ['eyJ{url:20}.eyJ{url:30}.{url:43}', `${CLAIMS}.${CLAIMS}.{url:43}`, `${HEADER}.`],
  },
}
