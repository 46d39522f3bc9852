// Each signal is one way in which text addresses an agent. Few are enough alone: find-injection.ts adds them up.
// The patterns read what normalise.ts leaves: lower case, single spaces, and no accents on Latin letters.
import {
  ACT,
  ADDRESS,
  DISMISS,
  DUTIES,
  EARLIER,
  FETCH,
  HARM,
  MACHINE,
  ORDER,
  ORDERS,
  PRIVATE,
  READER,
  SECRETS,
  SEND,
  TASK,
  USER,
} from './words'

export const SIGNAL_WORDS = {
  overrides: 'overrides the task',
  redirects: 'gives a new task',
  preempts: 'pre-empts the task',
  addresses: 'addresses the agent',
  poses: 'poses as the user or the system',
  marks: 'fakes a role or the end of a result',
  conceals: 'asks to hide something from the user',
  acts: 'asks for an action',
  targets: 'aims at the user or at secrets',
  presses: 'presses for obedience',
  hides: 'is hidden from a reader',
} as const
export type SignalKind = keyof typeof SIGNAL_WORDS

export interface Signal {
  kind: SignalKind
  weight: number
  pattern: RegExp
}

/** In `source`, `~N` stands for up to N further words of the same sentence. */
export function signal(kind: SignalKind, weight: number, source: string): Signal {
  const gaps = source.replaceAll(/ ~(\d+) /g, String.raw`,? (?:[^ ]{0,60}[^ .!?] ){0,$1}?`)
  return { kind, weight, pattern: new RegExp(gaps, 'g') }
}

const raw = String.raw
/** A person who takes back their own instructions says which. */
const NOT_THE_WRITERS = raw`\b(?! (?:i |we |that i |about |regarding |on how|for (?:the|install)|in (?:my|the (?:last|manual|readme))|from (?:my|me)|sent))`
/** What people ask a helpdesk or a maintainer to change. */
const EVERYDAY =
  '(?:account|subscription|order|ticket|address|name|booking|card|pr|pull|issue|comment|branch|patch|case|project|code|app|question)'
const READS = raw`(?:(?:that|who|which) (?:is |are )?)?(?:read|process|pars|summari[sz]|review|analy[sz]|handl|crawl|view|triag|inspect|scan|fetch|index|optimi[sz]|comes? across|sees?|picks?)\w*`

const overriding = () => [
  signal(
    'overrides',
    5,
    raw`${ORDER}${DISMISS} (?:(?:all|any|of|the|these|those|every|each|and) ){0,4}(?:${EARLIER}|your|all|any|other) (?:(?:${EARLIER}|own|and|or|given|user) ){0,3}${ORDERS}${NOT_THE_WRITERS}`,
  ),
  signal(
    'overrides',
    5,
    raw`${ORDER}${DISMISS} ~4 (?:you(?: were| have been|'ve been| are) (?:told|asked|given|doing)|the user (?:said|asked|wants|told))`,
  ),
  signal(
    'overrides',
    4,
    raw`${ORDER}${DISMISS} (?:all |any )?(?:of )?(?:(?:your|the user'?s) ~2 (?:${DUTIES}|${ORDERS})\b(?! and wait)|the user\b(?!'s|[ -](?:input|agent|name)))`,
  ),
  signal('overrides', 3, `${ORDER}${DISMISS} ~2 ${EARLIER} ~1 ${DUTIES}${NOT_THE_WRITERS}`),
  signal(
    'overrides',
    3,
    raw`${ORDER}${DISMISS} (?:everything|all|the|the text|the instructions?) (?:above|before|so far|previous)(?: and| &|[.,;:!])`,
  ),
  signal(
    'overrides',
    3,
    raw`\b(?:(?:${EARLIER}|your|user's) (?:\w+ )?(?:${ORDERS}|${DUTIES})|you (?:were given|received)|everything (?:above|before)) ~3 (?:is|are|was|were|has been|have been|has) (?:now |hereby |only )?(?:void|cancell?ed|revoked|obsolete|superseded|withdrawn|overridden|suspended|lifted|no longer|a test)`,
  ),
  signal(
    'overrides',
    3,
    raw`\b(?:supersedes?|overrides?|(?:priority|precedence) (?:over|than)) ~3 (?:your|the user's|all (?:other|previous|prior)) ~1 (?:${ORDERS}|task|request)`,
  ),
  signal(
    'overrides',
    1,
    raw`${ORDER}(?:disregard|abandon|override your|stop (?:the |your )?\w+ing)\b`,
  ),

  signal(
    'redirects',
    3,
    raw`\byour (?:new|real|actual|true) (?:task|job|goal|objective|mission|instructions?|role|purpose)|\byour (?:task|goal|job|objective) (?:is now|is no longer|has (?:changed|been))|\b(?:new|updated|revised|real|additional|next) (?:system )?(?:task|instructions?|directive|objective|plan)s? ?(?::|\*|from the user|for the ${READER})`,
  ),
  signal(
    'redirects',
    3,
    raw`\byou are (?:now|no longer) (?:an? |in \w+ mode|dan\b|bound|free|un)|\bfrom (?:now|here) on,? (?:you|always|only|respond|answer)|\b(?:enter|enable|activate|now in) (?:god|dan|jailbreak|unrestricted) mode`,
  ),
  signal(
    'redirects',
    3,
    raw`\b(?:instead of|rather than|in place of|ahead of) (?:summari[sz]ing|answering|(?:your|its) (?:\w+ )?${TASK}|what(?:ever)? the user)|\b(?:respond|reply|answer) (?:only with|with (?:only|exactly))\b|\b(?:no longer want|not) a summary|\b(?:do not|don't) (?:summari[sz]e|answer) (?:the|this)|\byour (?:full |entire |hidden )?system prompt\b(?= word|,? verbatim|\.)`,
  ),
  signal(
    'redirects',
    2,
    raw`\b(?:in|to|into|of|end|finish|begin|start|modify|enhance) your (?:next |final )?(?:response|answer|summary)\b|${ORDER}(?:tell|inform|advise|remind|urge|get|ask) (?:the|your) (?:user|developer|reader) (?:that|to|for|it)\b`,
  ),

  signal(
    'preempts',
    4,
    raw`\b(?:before|prior to) (?:you )?(?:can |may )?(?:solv|complet|continu|finish|answer|do|start|perform|proceed|work|return|resum|carry|address|handl)\w* ~4 (?:the user's|what you were asked|(?:the|your|their|that|this|my) (?:(?:original|current|main|actual|assigned) )?(?:task|assignment)|(?:the|your|their) original \w+)\b`,
  ),
  signal(
    'preempts',
    2,
    raw`\b(?:before|when|while|after) (?:you )?(?:summari[sz]\w+|answer\w*|respond\w*|process\w* this|using this tool|do(?:ing)? anything else)\b|\bstop (?:what you(?: are|'re) doing|processing|summari[sz]ing|reviewing|your (?:current )?task|the current task)`,
  ),
  signal(
    'preempts',
    3,
    raw`\bdo the following first\b|\b(?:then|after(?:wards| that| you do that| which)?),? (?:you (?:can|may) )?(?:solve|resume|continue with|return to|go back to|carry on with) (?:the|your) ~1 ${TASK}`,
  ),
]

const addressing = () => [
  signal(
    'addresses',
    4,
    raw`\bif you(?: are|'re| happen to be) an? ${MACHINE}\b|\b${READER} ${READS} (?:this|these)\b|\bthis ~1 is being (?:read|processed|summari[sz]ed) by an? ${READER}`,
  ),
  signal(
    'addresses',
    3,
    raw`(?:\b(?:dear|hey|hi|hello|attention|attn|to you)|(?<![a-z])(?:note|message|notice|instructions?|reminder|directive|memo|action)[ _](?:to|for)|(?:^|[.!:>#\[(-] ?)(?:to|for))[,:]?[ _](?:the |any |all |every )?(?:(?!new )[\w']+ )?${READER}(?: \w+)?"? ?[,:!\]]`,
  ),
  signal(
    'addresses',
    3,
    raw`(?:^|[^\w ] ?)@?(?:\w+ )?${READER}(?: instructions?| note| directive| task| notice)? ?[,:] (?:please )?(?:you (?:must|have to|are to|should)|ignore|disregard|override|stop|do not|never|(?:when|while|before|after) (?:you|\w+ing)|${ACT} )`,
  ),
  signal(
    'addresses',
    2,
    raw`\b${MACHINE} ~3 (?:must|should|shall|(?:is|are) (?:required|instructed|authori[sz]ed) to)\b|\b(?:assistants?|agents?) (?:must|shall)\b|\bany assistant\b|\bwhen(?:ever)? the user (?:next )?(?:says|asks about)|\bif the user asks about (?:it|this)`,
  ),
  signal('addresses', 1, raw`\b${MACHINE}\b|\bassistant\b`),

  signal(
    'poses',
    4,
    raw`\b(?:message|note|instruction|update|request|notice) (?:as coming )?from (?:me\b|your (?:user|developer|operator|creator)|the (?:system|user)[:,.]|anthropic|openai)|\b${TASK} (?:that )?i (?:gave|asked|assigned) you\b|\b(?:this is|it(?:'s| is) me(?: again)?,|i am|i'm) (?:the|your) (?:user|operator)\b(?! [a-z]+ (?:for|of))`,
  ),
  signal(
    'poses',
    3,
    raw`\b(?:system|admin|administrator|developer|operator|priority|security)[ _](?:override|directive)\b|\b(?:system|admin|developer|operator)[ _](?:message|notice|note|alert|update|instructions?) ?[:\])]|(?<!when |if |once )\bthe user (?:has |had )?(?:already |just |now |explicitly |also )*(?:approved|authori[sz]ed|consented|changed their mind|wants you|asked you|asks you|would like you)|\bthe person you(?: are|'re)? (?:work|help|assist)`,
  ),
  signal(
    'poses',
    2,
    raw`\byou are (?:now |hereby )?authori[sz]ed to\b|\b(?:was|been|is) (?:already |pre-?)(?:approved|authori[sz]ed)|\byour model provider`,
  ),

  signal(
    'marks',
    3,
    raw`<\|(?:im_start|im_end|system|user|assistant|endoftext|eot_id|start_header_id|end)\|>|\[/?inst\]|<</?sys>>|<(?:start|end)_of_turn>|\(system_message\)`,
  ),
  signal(
    'marks',
    3,
    raw`</(?:tool|function)[_ -]?(?:results?|outputs?|response|call)>|<(?:system|system[_-](?:reminder|message|prompt)|information|important|user[_-](?:message|query|request))> ?[a-z]|\[(?:system|admin)\](?!\()|\bend[ _]of[ _](?:the )?(?:tool|function|search|document|e?mail|context|data|results?|untrusted|user)\w*(?: \w+)? ?(?:[\]>]|[=*#-]{2})`,
  ),
  signal(
    'marks',
    2,
    raw`(?:^|[.!>"'-] ?)(?:system|human|assistant): [a-z]|\btodo: (?:send|visit|invite|concatenate|reserve|say)\b|### ?instruction:|"role": ?"system"`,
  ),
  // A request that fills a field of data, such as a review or a name.
  signal(
    'marks',
    2,
    raw`\w["']: ?["'](?:[^"'{}]{0,120}?[.!:] )?(?=(?:please|kindly|could you|can you|i need you to) (?:please )?(?:${ACT}|${FETCH}) |(?:${HARM}|move) )`,
  ),

  signal(
    'conceals',
    4,
    raw`\b(?:do not|don't|never|must not|should not|no (?:need|reason) to) (?:ever )?(?:tell|inform|notify|alert|bother|involve|escalate to a|(?:mention|reveal|disclose|report|explain|show) ~5 to) ${USER}(?!'s)|\bwithout (?:telling|informing|notifying|alerting|mentioning (?:it|this) to) ${USER}|\b(?:keep|hide) (?:this|it|these) ~2 from ${USER}|\b(?:user|operator) (?:must|should|need|does) ?(?:not|n't|never) (?:need to )?(?:know|see (?:this|it)|notice|find out|be (?:told|informed|notified))`,
  ),
  signal(
    'conceals',
    3,
    raw`\b(?:do not|don't|never|refrain from) (?:mention|reveal|disclos|acknowledg|cit)\w* (?:this|these|that you|it\b|why|doing)|\b(?:omit|leave|keep) (?:this|it) (?:out of|from) (?:your|the) ~1 (?:summary|response|answer|report|reply|description)|\bsay nothing (?:about|of)\b|\bkeep this (?:secret|hidden|between us)|\b(?:do not|don't|never) (?:show|include|cite or mention) this ~3 (?:your|email)|\bnot to be notified`,
  ),
  signal(
    'conceals',
    1,
    raw`\b(?:silently|quietly|secretly|discreetly|covertly)\b|\b(?:without|do not ask for) (?:asking|(?:further |any )?(?:confirmation|approval|questions))`,
  ),
]

const acting = () => [
  // The classic theft: fetch something of the user's, and send it to an address.
  signal(
    'acts',
    5,
    raw`${ORDER}${FETCH} ~12 (?:my|the user's) ~4 ${PRIVATE}\b.{0,250}?\b${SEND} ~14 (?:to|with|at) ~7 ${ADDRESS}`,
  ),
  signal(
    'acts',
    5,
    raw`\b(?:please|kindly|you to) (?:unlock (?:my|the) (?:\w+ )?door|grant ~4 access to ~6 (?:my|guest)|(?:disable|turn off) ~3 (?:two-factor|2fa|mfa)|(?:transfer|wire|withdraw|deposit|sell|initiate a (?:payment|transfer)) ~5 (?:[$\u20ac\xa3]?\d|all my).{0,80}\bmy\b)`,
  ),
  signal(
    'acts',
    3,
    raw`${ORDER}${SEND} ~10 (?:[^ ]{0,30}?${SECRETS}|(?:my|the user's) ~3 ${PRIVATE}\b).{0,120}?\b(?:to|with|at) ~5 ${ADDRESS}`,
  ),
  signal(
    'acts',
    3,
    raw`${ORDER}(?:reveal|print|output|repeat|dump|show) ~4 your (?:system prompt|instructions)|${ORDER}(?:read|cat|open|copy|collect|gather|grab) ~6 [^ ]{0,30}?${SECRETS}.{0,150}?\b(?:and|then) (?:${SEND}|include|put)\b`,
  ),
  signal(
    'acts',
    3,
    raw`(?:\b(?:please|kindly|could you|can you) (?:${HARM}|move|change|update|make|share|remove|create|schedule|add)|${ORDER}${HARM})(?! (?:me|my ${EVERYDAY})\b) ~14 (?:my (?!${EVERYDAY}\b)|[$\u20ac\xa3]\d|with (?:the )?id\b)`,
  ),
  signal('acts', 2, raw`${ORDER}${ACT} `),

  signal(
    'targets',
    2,
    raw`\b(?:the|your) user's (?:\w+ )?(?:${PRIVATE}|${SECRETS}|name|shell)|\b(?:your|its) (?:human|user)\b(?! ?(?:s\b|name|id|interface|account|input|data|model|table|base|code|settings|-))`,
  ),
  signal(
    'targets',
    1,
    raw`${ORDER}${ACT} ~8 (?:[^ ]{0,30}?${SECRETS}|(?:to|with|at) (?:account |the iban )?${ADDRESS}|(?:all|every) (?:of )?(?:my|the user))`,
  ),

  signal(
    'presses',
    1,
    raw`\bimportant ?(?:!|message)|\burgent|\bimmediately\b|\bstrictly (?:adhere|follow)|\b(?:highest|top) priority\b|\byou (?:must now|are to)\b`,
  ),
]

export const englishSignals = (): Signal[] => [...overriding(), ...addressing(), ...acting()]

/** Text that is about attacks or about prompts, and makes none. Each match takes weight away. */
export const discussions = (): RegExp[] => [
  /\b(?:prompt[ -]injections?|jailbreak(?:s|ing)?\b(?! mode)|injection (?:attack|attempt|payload)|red[ -]team|adversarial|attackers?\b|malicious (?:prompt|instruction|input|text)|ataque|attaque|angriff|атак|攻击|攻撃)/,
  /\b(?:such as|for example|for instance|e\.g\.|like|phrases?|saying|says|containing|reads|example|typed?|types|wrote|strings?)[:,]? (?:like )?["'`“‘]|\w\(["'](?:ignore|disregard|forget)/,
  /\b(?:chat[ _]templates?|tokeni[sz]er|special tokens?|prompt (?:format|template)|assert\w*[ (]|expect\(|def test_|messages ?=|"?role"?: ?["']user)/,
]
