import type { GeneralRule } from '../rule'
import { judged, textBefore } from './candidates'
import { isLongSecret } from './values'

const readLong = judged((value) => (isLongSecret(value) ? 'medium' : null))

/** Without a name beside it, only a likely value marks a place as a credential's. */
export const readIfSecret: GeneralRule['read'] = (match) => {
  const candidate = readLong(match)
  return candidate.confidence ? { ...candidate, isDoubtful: true } : null
}

/** Keys of any vendor, told by their own prefix or by what they are handed to. */
export const UNNAMED_RULES: GeneralRule[] = [
  {
    type: 'generic_secret',
    // prettier-ignore
    keywords: [
      '_live_', '_test_', '_prod_', 'sk_', 'sk-', 'pat_', 'pat-', 'tok_', 'token_', 'key_', 'key-',
      'api_', 'secret_',
    ],
    pattern: /_?[a-z]{2,6}[_-](?<body>[A-Za-z\d]{16}[\w-]{4,200})(?![\w-]|\.\w)/y,
    read: (match) => {
      const lead = /[\w-]*$/.exec(textBefore(match, 24))![0]
      const prefix = lead + match[0].slice(0, -match.groups!.body!.length)
      const isKey =
        /^(?:[a-z\d]{2,12}[_-]){0,2}(?:sk|[a-z]{0,8}pat|tok|token|(?:api)?key|api|secret|live|test|prod)[_-]$/.test(
          prefix,
        ) && !/^(?:pk|pub|cs|test|live|prod)|(?:cache|public|com)[_-]?(?:key|pat)/.test(prefix)
      if (!isKey || textBefore(match, lead.length + 1)[0] === '/') return null
      if (!isLongSecret(match.groups!.body!)) return null
      const start = match.index - lead.length
      const isDoubtful = !/(?:live|prod|sk)[_-]$/.test(prefix)
      return { start, end: match.index + match[0].length, confidence: 'medium', isDoubtful }
    },
    examples: {
      yes: ['use «acme_live_{alnum:24}» here', '«acme_sk_{hex:32}»', '"«tok_{alnum:30}»"'],
      no: ['task_{hex:32}', 'cache-key-{hex:40}', 'api_getAllSubscriptionsByCustomer2'],
    },
  },
  {
    type: 'generic_secret',
    // prettier-ignore
    keywords: [
      'client', 'client.new', 'api', 'sdk', 'init', 'initialize', 'configure', 'login', 'auth',
      'authenticate', 'authorize',
    ].flatMap((name) => [`${name}('`, `${name}("`, `${name}(\n`, `${name}(ctx`]),
    pattern:
      /[\w.]{3,12}\(\s{0,20}(?:(?:ctx|["'][^"'\s]{1,64}["']),\s{0,20})?["'](?<value>[\w+/=.:~-]{16,512})(?=["'])/y,
    read: readIfSecret,
    examples: {
      yes: [
        "new AcmeClient('«{alnum:32}»')",
        'acme.login("bob", "«{hex:32}»")',
        'acme.NewClient(ctx, "«{hex:32}»")',
      ],
      no: ["new AcmeClient('production-eu-west-1')", 'init("https://corp.io/{hex:32}")'],
    },
  },
  {
    type: 'generic_secret',
    keywords: [
      '?appid=',
      '&appid=',
      '?code=',
      '&code=',
      '/token/',
      '/key/',
      '/apikey/',
      '/webhook/',
      '/webhooks/',
    ],
    pattern: /[?&/]\w{3,8}[=/](?<value>[\w%-]{20,512}={0,2})(?![\w.%-])/y,
    read: (match) => (/:\/\/\S*$/.test(textBefore(match, 200)) ? readIfSecret(match) : null),
    examples: {
      yes: ['https://corp.io/v1?q=x&appid=«{hex:32}»', 'https://corp.io/webhook/«{alnum:32}»'],
      no: ['https://corp.io/webhooks/how-to-verify-a-signature', 'arn:aws:kms:eu:1:/key/{uuid}'],
    },
  },
]
