import { decodeBase64 } from '#shared/detection/encodings/base64'
import type { Confidence } from '#shared/detection/model'
import { standsForSecret } from '../placeholders'
import { hasLetterAndDigit } from '../randomness'
import type { GeneralRule } from '../rule'
import { judged, judgePassword, judgeToken } from './candidates'

/** To the end of the header: a quote belongs to it only where it opens a parameter's value. */
const REST = String.raw`(?<value>(?:=\\?"[^"\s,;][^"\r\n]{0,1024}"(?![\w-])|[^"'\x60\\\r\n]){1,8192})`
const SEPARATOR = String.raw`\\?["']?\]?(?:\s{0,4}(?:=>|[:=])\s{0,4}\\?["'\x60]?|, ?["']| ["'](?=basic ))`

function judgeBasic(encoded: string): Confidence | null {
  const pair = /^[ -9;-~]*:([ -~]*)$/.exec(decodeBase64(encoded))
  if (!pair) return judgeToken(encoded)
  return pair[1] ? judgePassword(pair[1]) : judgeToken(pair[0].slice(0, -1))
}

const SIGNED = /(?:signature|token|response|key|sig|mac)=\\?"?([^\s",;&\\]+)/gi
const SESSION = /(?:sess|sid|auth|token|jwt|login|remember|secret|key)[\w.-]{0,40}="?([^\s";]+)/gi

function judgeParameters(list: string, names: RegExp): Confidence | null {
  for (const [, value] of list.matchAll(names)) if (judgeToken(value!)) return 'medium'
  return null
}

const readAuthorization: GeneralRule['read'] = (match) => {
  const whole = judged((value) => judgeParameters(value, SIGNED))(match)
  const token = /^[\w.~+/:|!$%*@#-]+=*(?![\w"\\-]| \w+=)/.exec(match.groups!.value!)?.[0]
  if (!token) return whole
  const scheme = match.groups!.scheme?.toLowerCase()
  const isWeakToken =
    scheme && token.length > 7 && hasLetterAndDigit(token) && !standsForSecret(token)
  const confidence =
    scheme === 'basic' ? judgeBasic(token) : (judgeToken(token) ?? (isWeakToken ? 'medium' : null))
  return confidence ? { ...whole, end: whole.start + token.length, confidence } : whole
}

export const HEADER_RULES: GeneralRule[] = [
  {
    type: 'auth_header',
    keywords: ['authorization', 'x-auth'],
    pattern: new RegExp(
      String.raw`(?<!::\w{0,40})(?:authorization|x-auth(?!or)[\w-]{0,20})${SEPARATOR}(?:(?<scheme>bearer|basic|[\w-]{0,20}(?:token|key)|oauth|bot|ssws|splunk|ntlm|negotiate|[a-z][\w-]{1,24}(?= [\w.~+/-]{16,512}={0,2}(?![\w="]\w)(?:$|[\s"'\\]))) {1,4})?${REST}`,
      'iy',
    ),
    read: readAuthorization,
    examples: {
      yes: [
        'curl -H "Authorization: Bearer «{alnum:40}»" https://corp.io',
        'Authorization: Basic «Ym9i{}Omh1bnRlcjI=»',
        "headers.set('Authorization', 'Token «{hex:40}»')",
        'proxy_set_header Authorization "Basic «Ym9i{}Omh1bnRlcjI=»";',
        'Authorization: Acme «{alnum:32}»',
        '{"authorization": "«{url:32}»"}',
        'Authorization: «AWS4-HMAC-SHA256 SignedHeaders=host, Signature={hex:64}»',
      ],
      no: [
        'Authorization: Bearer $TOKEN',
        'Authorization: `Bearer ${token}`',
        'Authorization: Bearer YOUR_ACCESS_TOKEN',
        'Authorization: Basic dXNl{}cjpwYXNz',
        'authorization: options.authorization,',
      ],
    },
  },
  {
    type: 'auth_header',
    keywords: ['bearer '],
    pattern: /bearer {1,4}(?:["'] ?[+.] ?["'])?(?<value>[\w.~+/|%-]{8,8192}={0,2})/iy,
    read: judged(judgeToken),
    examples: {
      yes: ['send("Bearer «{url:40}»")', "'Bearer ' + '«{alnum:32}»'"],
      no: ['uses bearer authentication'],
    },
  },
  {
    type: 'auth_header',
    keywords: ['cookie'],
    pattern: new RegExp(String.raw`(?<!\w)cookie\\?["']?\s{0,4}:\s{0,4}\\?["']?${REST}`, 'iy'),
    read: judged((value) => judgeParameters(value, SESSION)),
    examples: {
      yes: ["curl -H 'Cookie: «theme=dark; sessionid={lower:32}»' corp.io"],
      no: ['Cookie: theme=dark; lang=en', 'cookie: request.headers.cookie'],
    },
  },
]
