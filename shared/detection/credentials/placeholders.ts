const FILLER =
  /example|placeholder|redacted|perch-withheld|change[_-]?(?:me|this)|replace[_-]?(?:me|with|this)|(?<![a-z0-9])your[_ -]|(?:[_-]|goes)here$|x{6}|[_-]x{3,5}$|\*{3}|••|…|\.{3}/i
const REPEATS = /(.)\1{7,}/g

/** A value that only stands for a secret: AKIA…EXAMPLE, ghp_xxxxxxxx, <your-token>. */
export function isPlaceholder(value: string): boolean {
  // Real tokens can have a run of one character, where they encode zeros.
  return FILLER.test(value) || value.replace(REPEATS, '').length < value.length * 0.7
}

const REFERENCE =
  /^\$(?:[A-Z_][A-Z\d_]*$|[A-Za-z_]+(?:$|[-.:[/$])|\d$|\()|[$#%]\{|\{\{|<%|^\{[\w.:[\]'" -]*\}?$|^<[^>]*>|^<[a-z -]+$|^\[[\w -]*\]$|^%(?:\w+%|\(\w+\)s|[sv])$|^@\w+@$|^__\w+__$|^(?:op|vault|env|ref\+\w+|arn|secretsmanager|ssm):|^ENC[[(]|^!(?:Ref|Sub|GetAtt|secret|vault|env)\b/
const STAND_IN =
  /^(?:(?:my|your|the|some|a|an|new|old|test|fake|dummy|sample|mock|demo|bad|wrong|invalid|db|user|api|access|auth|client)[_ -]?){0,2}(?:pass(?:word|wd|phrase)?|pwd?|secret(?:[_-]?key)?|(?:token|key)(?:[_-]\d{1,4})?|value|test|dummy|fake|sample|todo|replace|tbd|foo|bar|baz|foobar|x+|abc|xyz|string|n\/a)$/i

/** As `isPlaceholder`, for values of no fixed format: also $TOKEN, {{ secret }}, my-password. */
export function standsForSecret(value: string): boolean {
  return STAND_IN.test(value) || REFERENCE.test(value) || isPlaceholder(value)
}

const MADE_UP =
  /(?<![A-Za-z])(?:[Tt]est(?:ing)?|TEST|[Ff]ake|FAKE|[Dd]ummy|DUMMY|[Mm]ock|[Ss]ample|[Dd]emo|[Ii]nvalid|[Ww]rong|[Bb]ogus|insecure|foobar|not[_-]?(?:a[_-]?)?real)(?![a-z])|^(?:test|fake|dummy|mock)|abc123|123abc|abcdef|ABCDEF|1234567|deadbeef|a1b2c3/

/** A value that could work, but reads as if it was typed for a test: fake-9f2c, abc123def456. */
export const isMadeUp = (value: string) => value.length < 100 && MADE_UP.test(value)

const PRETEND =
  /^(?:test(?:ing)?|fake|dummy|mock|stub|sample|demo|invalid|bad|wrong|expired|x{3,})$/i

/** Plain words where a machine's token belongs: phc_test_key, fake-token-123, not-a-real-key. */
export function describesToken(value: string): boolean {
  const parts = value.split(/[_-]/)
  const isWords = parts.every((part) => /^(?:[A-Za-z][a-z]{0,13}|[A-Z]{1,14})?\d{0,5}$/.test(part))
  if (parts.length < 2 || !isWords) return false
  return parts.some((part) => PRETEND.test(part)) || /^[a-z_-]+[_-](?:key|token)$/i.test(value)
}
