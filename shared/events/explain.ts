import { isCredential, leakType, type LeakClass } from '../detection/leaks/types'
import { findingGuide, tirithGuide, type Guide } from './finding-guides'
import type { ParsedEvent } from './model'
import { vendorTitle } from '../detection/credentials/vendors'
import { howToRevoke } from '../detection/leaks/revoke'
import type { Exposure } from '../detection/leaks/vocabulary'
import { capitalised } from '../util/capitalised'

type Explainable = Pick<ParsedEvent, 'kind' | 'rule' | 'scanner' | 'exposure'> & {
  leakClass?: LeakClass | null
}

const SPELLINGS = new Map(
  [
    ...'ABA API AWS DEA EIN FEIN GCP IBAN ID IMEI ITIN JSON JWT MAC MBI MRN NHS NINO NPI'.split(
      ' ',
    ),
    ...'BIC SIN SSN SWIFT TIN UK URL US VIN ZIP IPv4 IPv6 OAuth PyPI npm ICD10'.split(' '),
    ...'GitHub GitLab OpenAI SendGrid DigitalOcean Canadian'.split(' '),
  ].map((word) => [word.toLowerCase(), word]),
)
SPELLINGS.set('pat', 'token').set('db', 'database').set('hf', 'Hugging Face')

const NAMES = new Map([
  ['env_secret', 'Secret in an environment variable'],
  ['env_assignment', 'Secret in an environment variable'],
  ['json_secret', 'Secret in a JSON field'],
  ['json_field', 'Secret in a JSON field'],
  ['auth_header', 'Authorization header'],
  ['us_ssn', 'US Social Security number'],
  ['email', 'Email address'],
  ['name', 'Person’s name'],
  ['ipv4', 'IPv4 address'],
  ['ipv6', 'IPv6 address'],
  ['private_key_block', 'Private key'],
  ['generic_secret', 'Secret value'],
  ['unknown', 'Unnamed rule'],
])

function inWords(rule: string): string {
  const words = rule
    .split('_')
    .map((word) => SPELLINGS.get(word) ?? word)
    .join(' ')
  return (
    NAMES.get(rule) ?? vendorTitle(rule) ?? (words.startsWith('npm') ? words : capitalised(words))
  )
}

const LEAK_GUIDES = new Map<string, Guide>([
  [
    'canary_tripped',
    {
      title: 'Decoy secret tripped',
      meaning:
        'A decoy that you planted turned up in a conversation or in a file that the agent wrote. Real secrets kept beside it can travel the same way.',
      advice: 'Find out how it got there, and rotate the real secrets kept in the same place.',
    },
  ],
  [
    'plugin_finding',
    {
      title: 'Risky extension',
      meaning:
        'Canary’s audit found something risky in an installed plugin, skill or settings file. The score runs from 1 to 100.',
      advice: 'Read the extension named in the detail, and remove it if you do not trust it.',
    },
  ],
])

const ROTATE = 'If it is real, rotate it.'
const KEEP_OUT = 'If it is real, keep it out of prompts and files that agents read.'
const REPORT = `${KEEP_OUT} Check whether your organisation must record the exposure.`

const CLASS_GUIDES: Record<LeakClass, [what: string, advice: string]> = {
  secret: ['a credential', ROTATE],
  pci: ['payment card data', REPORT],
  phi: ['health data', REPORT],
  pii: ['personal data', KEEP_OUT],
  financial: ['financial data', KEEP_OUT],
  crypto: ['a wallet address', KEEP_OUT],
  network: [
    'a network address',
    'Often a false alarm on versions or code. If not, little is at risk.',
  ],
  organizational: ['confidential business information', KEEP_OUT],
  public: ['a public identifier', 'It is public on its own. Check what was shared with it.'],
}

function leakGuide(
  rule: string,
  scanner: string | null,
  exposure: Exposure | null,
  ownClass: LeakClass | null = null,
): Guide {
  const leakClass = isCredential({ rule, scanner }) ? 'secret' : (ownClass ?? leakType(rule).class)
  const [what, usual] = CLASS_GUIDES[leakClass]
  if (exposure === 'sent')
    return {
      title: inWords(rule),
      meaning: `Something that looks like ${what} was in a call to a host or an MCP server, or in a file that the call uploaded.`,
      advice: `Unless it is meant for that receiver, rotate it. ${howToRevoke(rule)}`,
    }
  const meaning = exposure
    ? `Something that looks like ${what} was in a prompt, or in what a tool was given or returned.`
    : `Something that looks like ${what} was in a prompt or in a file that the agent wrote, so the model’s provider has probably received it.`
  const remedy = leakClass === 'secret' ? `${usual} ${howToRevoke(rule)}` : usual
  const advice =
    exposure === 'withheld' ? 'Nothing, unless it has reached a model in another way.' : remedy
  return LEAK_GUIDES.get(rule) ?? { title: inWords(rule), meaning, advice }
}

const MONITOR_GUIDES = new Map<string, Guide>([
  [
    'suspicious_behaviour',
    {
      title: 'Agent may be hijacked',
      meaning:
        'The model that reviewed this agent’s reasoning and calls found them suspicious. It saw no prompts or results, and can be wrong. Names, numbers and quotations are masked in its reason.',
      advice:
        'Read that step in the transcript. If you did not ask for it, halt the agent and look for instructions in what it read just before.',
    },
  ],
  [
    'violation_spike',
    {
      title: 'Spike in violations',
      meaning:
        'Violations and leaks came much faster than they usually do. An agent may be retrying something that is blocked, or working through sensitive data.',
      advice:
        'Look at the events around this time, and halt the agent if this is not what you asked for. A change that lasts is learned.',
    },
  ],
  [
    'call_spike',
    {
      title: 'Spike in tool calls',
      meaning:
        'An agent called tools much faster than agents usually do. It may be stuck in a loop.',
      advice: 'Open the agent to see what it is calling, and halt it if it is going in circles.',
    },
  ],
])

export function ruleTitle(rule: string): string {
  return (
    (findingGuide(rule) ?? LEAK_GUIDES.get(rule) ?? MONITOR_GUIDES.get(rule))?.title ??
    inWords(rule)
  )
}

export function explain({ kind, rule, scanner, exposure, leakClass }: Explainable): Guide {
  if (kind === 'leak') return leakGuide(rule, scanner, exposure, leakClass)
  const known =
    kind === 'spike' || kind === 'review' ? MONITOR_GUIDES.get(rule) : findingGuide(rule)
  if (known) return known
  const title = inWords(rule)
  if (scanner === 'tirith_check') return tirithGuide(title)
  if (scanner?.startsWith('secret_redact')) {
    return {
      title,
      meaning: 'A credential was found in output that the agent received or produced.',
      advice:
        'Move it out of the agent’s reach. Rotate it if the agent may have seen it elsewhere.',
    }
  }
  return {
    title,
    meaning: `${scanner ? `The scanner “${scanner}”` : 'A scanner'} reported a rule that Perch has no description for.`,
    advice: 'Read the detail, and look the rule up in that scanner’s documentation.',
  }
}
