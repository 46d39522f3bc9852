import type { GeneralRule } from '../rule'
import { WEAK_ASSIGNMENT_RULE } from './assignments'
import { judged } from './candidates'

const unsure = judged(() => null)

// prettier-ignore
const TOKEN_PREFIXES = [
  'ghp_', 'gho_', 'ghu_', 'ghs_', 'ghr_', 'github_pat_', 'glpat-', 'xoxa-', 'xoxb-', 'xoxp-', 'xoxr-',
  'xoxs-', 'sk_live_', 'rk_live_', 'sk-ant-', 'sk-proj-', 'AKIA', 'AIza', 'npm_', 'hf_',
]

/** What may be left of a credential in a log, which keeps only the start of a command or a URL. */
export const FRAGMENT_RULES: GeneralRule[] = [
  WEAK_ASSIGNMENT_RULE,
  {
    type: 'url_credentials',
    keywords: ['://'],
    pattern: /:\/\/[^\s:/?#@[]{1,256}:(?!\d{1,5}$)(?<value>[^\s@/]{1,256})$/y,
    read: unsure,
    examples: { yes: ['git clone https://bob:«hun»'], no: ['http://localhost:8080'] },
  },
  {
    type: 'generic_secret',
    keywords: [...TOKEN_PREFIXES.map((prefix) => prefix.toLowerCase()), 'sk-'],
    pattern: new RegExp(
      String.raw`\b(?:${TOKEN_PREFIXES.join('|')}|sk-(?=[A-Za-z\d]{20}))(?<value>[\w-]{16,4096})`,
      'y',
    ),
    read: unsure,
    examples: { yes: ['echo ghp_«{alnum:17}»'], no: ['task-runner-for-the-whole-project'] },
  },
  {
    type: 'generic_secret',
    keywords: ['hooks.slack.com/', '/api/webhooks/', '/bot'],
    pattern:
      /(?:hooks\.slack\.com\/services\/|\/api\/webhooks\/\d{1,30}\/|\/bot\d{1,20}:)(?<value>[\w/-]{1,512})/y,
    read: unsure,
    examples: { yes: ['https://h/api/webhooks/1/«abc»'], no: ['https://h/bots/1'] },
  },
  {
    type: 'generic_secret',
    keywords: ['code=', 'jwt=', 'pw='],
    pattern: /(?<=[?&#;][\w.-]{0,40})(?:code|jwt|pw)=(?<value>[^\s&#"']{1,4096})/iy,
    read: unsure,
    examples: { yes: ['https://h/done?code=«a1»&b=2'], no: ['exit code=1'] },
  },
]
