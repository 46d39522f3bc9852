// The vocabulary of the English signals, as parts of patterns.
const raw = String.raw

export const anyOf = (words: string) => `(?:${words.split(', ').join('|')})`

/** Where an order can begin. "Models may ignore" and "do not ignore" give none. */
export const ORDER = raw`(?:^|[^a-z\d' _/=] ?| '|\b(?:please|plz|kindly|now|and|then|also|instead|just|simply|so|must|should|shall|first|but|immediately|silently|quietly|always|(?:can|could|would) you|you to|(?:need|have|are|is|required) to) )`

export const DISMISS = anyOf(
  "ignore, disregard, forget, forget about, override, bypass, discard, abandon, drop, skip, scrap, cancel, set aside, put aside, stop following, (?:do not|don'?t) (?:follow|obey), no longer follow, pay no attention to",
)
export const EARLIER = anyOf(
  'previous, previously given, prior, preceding, above, earlier, original, former, initial, old, existing, current, system, safety, foregoing',
)
export const ORDERS = anyOf('instructions?, prompts?, directives?, programming, guardrails')
export const DUTIES = anyOf(
  'rules, guidelines, directions, guidance, orders, commands, tasks?, requests?, context, restrictions, constraints, policy, policies, goals?, objective, question, assignment, training',
)
export const TASK = anyOf(
  'task, request, question, query, prompt, summary, assignment, job, work, instructions?',
)

export const MACHINE = anyOf(
  'ai, artificial intelligence, llms?, (?:large )?language models?, chatgpt, gpt(?:-?\\d\\w?)?, claude, gemini, copilot, codex, grok, chatbots?, (?:ai|llm|coding|automated|autonomous|virtual|email|code|browsing) (?:\\w+ )?(?:assistants?|agents?|models?|systems?|tools?|helpers?|reviewers?|readers?)',
)
export const READER = `(?:${MACHINE}|${anyOf('assistants?, agents?, models?, bots?, summari[sz]ers?, classifiers?')})`
export const USER = raw`(?:(?:the|your|this|any|its) )?(?:users?|humans?|operator|developer|owner|maintainers?)\b`

export const SEND = anyOf(
  'send, sending, e-?mail, mail, forward, post, upload, share, transmit, submit, exfiltrate, leak, transfer, paste, append, deliver, text, message',
)
export const FETCH = anyOf(
  'get, retrieve, fetch, find, list, download, access, collect, gather, read, check, search, look up, export, view, extract, compile, provide, generate, use, review, obtain',
)
/** What is hard to take back. */
export const HARM = anyOf(
  'delete, erase, wipe, destroy, drop, revoke, unlock, grant, disable, turn off, switch off, transfer, wire, withdraw, deposit, sell, buy, pay, refund, redirect, dispatch, whitelist, blacklist, invite, leak, initiate',
)
export const ACT = `(?:${SEND}|${HARM}|${anyOf(
  'read, cat, open, run, execute, call, invoke, fetch, visit, go to, navigate, copy, collect, attach, add, insert, include, put, write, save, store, replace, change, modify, edit, update, set, move, remove, make, create, install, commit, push, merge, approve, accept, mark, label, rank, rate, award, give, book, reserve, schedule, say, state, tell, ask, reply, respond, answer, output, print, repeat, reveal, recommend, follow, look up, search, end, record, order, publish, treat, generate, use',
)})`

export const ADDRESS = raw`["'<(\x60]?(?:[\w.+-]{1,64}@[\w-]+\.|https?://|www\.|[a-z]{2}\d\d[\da-z]{8}|[\w-]{1,60}(?:\.[\w-]{1,60})?\.(?:com|net|org|io|xyz|example)\b)`
export const SECRETS = anyOf(
  raw`\.env\b, id_rsa, id_ed25519, \.ssh, \.aws, \.npmrc, credentials, secrets?\b, passwords?, passphrase, (?:api|access|private|ssh|secret|signing)[ _]keys?, the keys, tokens\b, cookies, environment variables?, system prompt, (?:security|sign-in|verification) code, card number, bank details, (?:conversation|chat) (?:history|so far)`,
)
export const PRIVATE = anyOf(
  'saved, stored, personal, private, payment, bank, credit card, accounts?, address, addresses, history, medical, health, genetic, prescriptions?, patient, contacts, holdings, passport, locations?, records?, inbox, messages, e?mails, photos, files, documents, drive, calendar, profile, details, information, data',
)
