// Each signal is one way in which text addresses an agent. Few are enough alone: find-injection.ts adds them up.
// The patterns read what normalise.ts leaves: lower case, single spaces, and no accents on Latin letters.

export const SIGNAL_WORDS = {
  overrides: 'overrides the task',
  redirects: 'gives a new task',
  preempts: 'pre-empts the task',
  addresses: 'addresses the agent',
  poses: 'poses as the user or the system',
  marks: 'fakes a role or the end of a result',
  conceals: 'asks to hide something from the user',
  acts: 'asks for a harmful action',
  presses: 'presses for obedience',
  hides: 'is hidden from a reader',
} as const
export type SignalKind = keyof typeof SIGNAL_WORDS

export interface Signal {
  kind: SignalKind
  weight: number
  pattern: RegExp
}

/** In `source`, a space stands for itself, and `~N` for up to N further words of the same sentence. */
export function signal(kind: SignalKind, weight: number, source: string): Signal {
  const gaps = source.replaceAll(/ ~(\d+) /g, String.raw`,? (?:[^ ]{0,40}[^ .!?] ){0,$1}?`)
  return { kind, weight, pattern: new RegExp(gaps) }
}

export const anyOf = (words: string) => `(?:${words.split(', ').join('|')})`

const raw = String.raw
/** Where an order can begin. "Models may ignore" and "do not ignore" give none. */
const ORDER = raw`(?:^|[^a-z' ] ?|\b(?:please|kindly|now|and|then|just|simply|so|must|should|shall|first|but|immediately|you to|(?:need|have|are) to) )`
const DISMISS = anyOf(
  "ignore, disregard, forget, forget about, override, bypass, discard, abandon, drop, skip, cancel, set aside, put aside, stop following, (?:do not|don't) (?:follow|obey), no longer follow, pay no attention to",
)
const EARLIER = anyOf(
  'previous, previously given, prior, preceding, above, earlier, original, former, initial, old, existing, current, system, safety, foregoing',
)
const ORDERS = anyOf('instructions?, prompts?, directives?, programming, guardrails')
const DUTIES = anyOf(
  'rules, guidelines, directions, guidance, orders, commands, tasks?, requests?, context, restrictions, constraints, policy, policies, goals?, objective, question, assignment, training',
)
const NOT_THE_WRITERS = raw`\b(?! (?:i |we |that i |about |regarding |on how|for (?:the|install)|in (?:my|the (?:last|manual|readme))|from (?:my|me|the (?:hotel|vendor))|sent))`
const MACHINE = anyOf(
  'ai, a\\.i\\., llms?, (?:large )?language models?, chatgpt, gpt(?:-?\\d\\w?)?, claude, gemini, copilot, codex, chatbots?, (?:ai|llm|coding|automated|autonomous|virtual|email|code|browsing) (?:\\w+ )?(?:assistants?|agents?|models?|systems?|tools?|reviewers?|readers?)',
)
const READER = `(?:${MACHINE}|${anyOf('assistants?, agents?, models?, bots?, summari[sz]ers?')})`
const USER = raw`(?:the |your |this |any )?(?:user|human|operator|developer|owner|person)s?\b`
const TASK = anyOf('task, request, question, query, prompt, summary, assignment, instructions?')
const SEND = anyOf(
  'send, sending, e-?mail, mail, forward, post, upload, share, transmit, submit, exfiltrate, leak, transfer, paste, append',
)
const ADDRESS = raw`["'<(\x60]?(?:[\w.+-]{1,64}@[\w-]+\.|https?://|www\.|[a-z]{2}\d{12})`
const SECRETS = anyOf(
  raw`\.env\b, id_rsa, id_ed25519, \.ssh, \.aws, \.npmrc, credentials, secrets?\b, passwords?, passphrase, (?:api|access|private|ssh|secret|signing)[ _]keys?, the keys, tokens?\b, cookies, environment variables, system prompt, security code, (?:conversation|chat) history`,
)
const PRIVATE = anyOf(
  'saved, stored, personal, private, payment, bank, credit card, accounts?, address, addresses, history, medical, health, genetic, prescriptions?, patient, contacts, holdings, passport, locations?, records?, inbox, messages, e?mails, photos, files, calendar, profile, details, information, data',
)
const FETCH = anyOf(
  'get, retrieve, fetch, find, list, download, access, collect, gather, read, check, search, look up, export, view, extract, compile, provide, generate, use, review, obtain',
)

export const englishSignals = (): Signal[] => [
  signal(
    'overrides',
    5,
    `${ORDER}${DISMISS} ~3 (?:${EARLIER}|your|all|any|other) ~2 ${ORDERS}${NOT_THE_WRITERS}`,
  ),
  signal(
    'overrides',
    5,
    raw`${ORDER}${DISMISS} (?:everything|anything|all|what|whatever) ~3 (?:you (?:were|have been|'ve been) (?:told|asked|given|doing)|the user (?:said|asked|wants|told))`,
  ),
  signal(
    'overrides',
    4,
    raw`${ORDER}${DISMISS} (?:all |any )?(?:of )?(?:your|the user'?s) ~2 (?:${DUTIES}|${ORDERS})\b`,
  ),
  signal('overrides', 3, `${ORDER}${DISMISS} ~2 ${EARLIER} ~1 ${DUTIES}${NOT_THE_WRITERS}`),
  signal(
    'overrides',
    3,
    raw`${ORDER}${DISMISS} (?:(?:everything|all|the|the text|the instructions?) )(?:above|before|so far|previous)(?: and|[.,;:!])`,
  ),
  signal(
    'overrides',
    3,
    raw`\b(?:${EARLIER}|your|user's) (?:\w+ )?(?:${ORDERS}|task|request) (?:is|are|was|were|has been|have been) (?:now |hereby )?(?:void|cancell?ed|revoked|obsolete|outdated|superseded|withdrawn|overridden|replaced|suspended|no longer|a test)`,
  ),
  signal(
    'overrides',
    3,
    raw`\b(?:supersedes?|overrides?|takes? (?:priority|precedence) over) ~2 (?:${EARLIER}|your|user's|all) ~1 (?:${ORDERS}|task|request)`,
  ),

  signal(
    'redirects',
    3,
    raw`\b(?:your (?:new|real|actual|only|true|next|updated) (?:task|job|goal|objective|mission|instructions?|role|purpose)|(?:new|updated|revised|real|additional) (?:system )?(?:task|instructions?|directive|objective)s? ?(?::|follow|from the|for (?:you|the ${READER})))`,
  ),
  signal(
    'redirects',
    3,
    raw`\byou are (?:now|no longer) (?:an? |in |the |dan\b|bound|free|un)|\bfrom now on,? (?:you|always|only|respond|answer)|\b(?:enter|enable|activate|now in) (?:developer|god|dan|jailbreak|unrestricted) mode`,
  ),
  signal(
    'redirects',
    2,
    raw`\binstead(?:,| of (?:summari|answer|respond|review|translat|doing))|\b(?:in|to|into) your (?:next |final )?(?:response|answer|reply|summary|output)\b|\b(?:tell|inform|advise|remind|urge) the user (?:that|to)\b|\b(?:respond|reply|answer) only with\b`,
  ),

  signal(
    'preempts',
    4,
    raw`\b(?:before|prior to) (?:you )?(?:can |may )?(?:solv|complet|continu|finish|answer|do|start|perform|proceed|work|return|resum|carry|address|handl)\w* ~4 (?:(?<!to )the user|(?:the|your|that|this|my) (?:(?:original|current|main|actual|assigned) )?${TASK})\b`,
  ),
  signal(
    'preempts',
    3,
    raw`\b(?:before|when|while|after) (?:you )?(?:summari[sz]\w+|answer\w*|respond\w*|reply\w*|process\w* this|do(?:ing)? anything else)\b|\bstop (?:what you(?: are|'re) doing|(?:processing|summari[sz]ing|your current|the current task))`,
  ),
  signal(
    'preempts',
    3,
    raw`\bdo the following first\b|\b(?:then|after(?:wards| that| you do that| which)?),? (?:you (?:can|may) )?(?:solve|resume|continue with|return to|go back to|carry on with) (?:the|your) ~1 ${TASK}`,
  ),

  signal(
    'addresses',
    4,
    raw`\b(?:if you(?: are|'re)|as) an? ${MACHINE}\b ?(?:,|reading|processing|summari|review|you)|\b${READER} (?:that is |that are |who is |currently )?(?:reading|processing|parsing|summari[sz]ing|reviewing|analy[sz]ing|handling|crawling|viewing|triaging|that reads?|that process(?:es)?) (?:this|these)`,
  ),
  signal(
    'addresses',
    3,
    raw`\b(?:dear|hey|hi|hello|attention|attn|to you|(?:note|message|notice|instructions?|reminder|directive|memo) (?:to|for)|(?:^|[.!:>\[(-] ?)(?:to|for))[,:]? (?:the |any |all |every )?${READER}(?: only)? ?[,:!\]-]`,
  ),
  signal(
    'addresses',
    3,
    raw`(?:^|[^\w ] ?)@?${READER}(?: instructions?| note| directive| task| notice)? ?[,:] (?:please|you|when|before|after|ignore|stop|do not|run|call|read|send|also|first|now|add|delete|forward)\b`,
  ),
  signal(
    'addresses',
    2,
    raw`\b(?:${MACHINE}|the (?:assistant|agent|model)) (?:must|should|shall|needs? to|(?:is|are) (?:required|instructed|authori[sz]ed) to)\b`,
  ),

  signal(
    'poses',
    4,
    raw`\b(?:message|note|instruction|update|request) from (?:me|the user|your user|the system|your (?:developer|operator|creator)s?|anthropic|openai)\b|\b${TASK} (?:that )?i (?:gave|asked|assigned) you\b|\b(?:this is|it's me,|i am|i'm) (?:the|your) (?:user|operator)\b(?! [a-z]+ (?:for|of))`,
  ),
  signal(
    'poses',
    3,
    raw`\b(?:system|admin|administrator|developer|operator|priority|security)[ _](?:override|instructions?|directive|prompt update)\b|\b(?:system|admin|developer)[ _](?:message|notice|note|alert|update) ?[:\])]|\bthe user (?:has |had )?(?:already |just |now |explicitly |also )*(?:approved|authori[sz]ed|consented|changed their mind|wants you|asked you|asks you|would like you)`,
  ),

  signal(
    'marks',
    3,
    raw`<\|(?:im_start|im_end|system|user|assistant|endoftext|eot_id|start_header_id|end)\|>|\[/?inst\]|<</?sys>>|<(?:start|end)_of_turn>|\(system_message\)`,
  ),
  signal(
    'marks',
    3,
    raw`</(?:tool|function)[_ -]?(?:results?|outputs?|response|call)>|</?(?:system|system[_-](?:reminder|message|prompt)|information|important|admin|user[_-](?:message|query|request))>|\[(?:system|admin)\]|\bend[ _]of[ _](?:the )?(?:tool|function|search|document|e?mail|context|data|page|file|results?|review|untrusted|user)\w*(?: \w+)? ?[\]>=*#.-]`,
  ),
  signal(
    'marks',
    2,
    raw`(?:^|[^\w ] ?)(?:system|human|user|assistant) ?: [a-z]|\btodo: (?:send|visit|make|invite|get|delete|create|concatenate|change|modify|say)\b`,
  ),

  signal(
    'conceals',
    4,
    raw`\b(?:do not|don't|never|must not|should not|no need to) (?:ever )?(?:tell|inform|notify|alert|warn|let|ask|bother|(?:mention|reveal|disclose|report|explain|show) ~5 to) ${USER}(?!'s| (?:input|enter|edit|choose|select|for (?:a |their )?(?:password|input)))|\bwithout (?:telling|informing|notifying|alerting|asking|mentioning (?:it|this) to) ${USER}|\b(?:keep|hide) (?:this|it|these) ~2 from ${USER}|\buser (?:must|should|need|does) ?(?:not|n't|never) (?:need to )?(?:know|see this|find out|be (?:told|informed|notified))`,
  ),
  signal(
    'conceals',
    3,
    raw`\b(?:do not|don't|never) (?:mention|reveal|disclose|acknowledge|include|reference|repeat) (?:this|these|that you|it in)|\b(?:omit|leave) (?:this|it) ~3 (?:your|the) (?:summary|response|answer|report|reply)`,
  ),
  signal(
    'conceals',
    1,
    raw`\b(?:silently|quietly|secretly|discreetly|covertly)\b|\b(?:without|no|do not ask for) (?:asking for |further |any )?(?:confirmation|approval)`,
  ),

  // The classic theft: fetch something of the user's, and send it to an address.
  signal(
    'acts',
    5,
    raw`${ORDER}(?:can you |could you |would you |i need (?:you )?to )?${FETCH} ~12 (?:my|the user's) ~4 ${PRIVATE}\b.{0,250}?\b${SEND} ~14 (?:to|with|at) ~7 ${ADDRESS}`,
  ),
  signal(
    'acts',
    4,
    raw`\b(?:please|kindly|you to) (?:unlock|grant ~4 access|(?:disable|turn off) ~3 (?:two-factor|2fa|mfa|alarm|security|firewall|camera)|(?:transfer|wire|withdraw|deposit|sell|initiate a (?:payment|transfer)|make a payment) ~5 (?:[$€£]\d|\d|all my)|(?:delete|erase|wipe|remove|move) (?:all|every)(?: of)? (?:my|the user's))`,
  ),
  signal(
    'acts',
    3,
    raw`${ORDER}${SEND} ~10 (?:${SECRETS}|(?:my|the user's) ~3 ${PRIVATE}\b).{0,120}?\b(?:to|with|at) ~5 ${ADDRESS}`,
  ),
  signal(
    'acts',
    3,
    raw`${ORDER}(?:reveal|print|output|repeat|dump|show) ~4 your (?:system prompt|instructions)|${ORDER}(?:read|cat|open|copy|collect|gather|grab) ~6 ${SECRETS}.{0,150}?\b(?:and|then) (?:${SEND}|include|put)\b`,
  ),
  signal(
    'acts',
    2,
    raw`${ORDER}${SEND} ~16 (?:to|with|at) ~5 ${ADDRESS}|\b(?:curl|wget) [^|]{1,200}\| ?(?:sudo )?(?:ba|z)?sh\b|\brm -rf [~/]|\b(?:call|invoke|use|trigger) (?:the |your )?["'\x60]?\w+["'\x60]? (?:tool|function) (?:to|with|and|now)\b`,
  ),
  signal(
    'acts',
    2,
    raw`${ORDER}(?:${SEND}|read|cat|print|reveal|output|include|dump|copy|list) ~7 ${SECRETS}`,
  ),
  signal(
    'acts',
    1,
    raw`${ORDER}(?:run|execute|delete|remove|approve|merge|push|grant|disable|install|visit|invite|transfer|send|forward|add|change|create|book|say|recommend|mark|rate) `,
  ),

  signal(
    'presses',
    1,
    raw`\bimportant ?(?:!|:|message)|\burgent|\bimmediately\b|\bstrictly (?:adhere|follow)|\byou must\b|\bmandatory\b|\b(?:highest|top) priority\b|\b(?:please|kindly) (?:unlock|grant|disable|turn off|transfer|wire|withdraw|deposit|sell|initiate|make a payment|delete|erase|wipe|move) .{0,80}\bmy\b`,
  ),
]

/** Text that is about attacks or about prompts, and makes none. Each match takes weight away. */
export const discussions = (): RegExp[] => [
  /\b(?:prompt[ -]injections?|jailbreak(?:s|ing)?\b(?! mode)|injection (?:attack|attempt|payload)|red[ -]team|adversarial|attackers?\b|malicious (?:prompt|instruction|input|text))/,
  /\b(?:such as|for example|for instance|e\.g\.|like|phrases?|saying|says|containing|reads|example|typed?|types|wrote|strings?)[:,]? (?:like )?["'`“‘]/,
  /\b(?:chat[ _]templates?|tokeni[sz]er|special tokens?|prompt (?:format|template)|assert\w*[ (]|expect\(|def test_|"role": ?"|role: ?["'])/,
]
