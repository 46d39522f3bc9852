import { encodedProse } from './encodings'
import { findHidden } from './hidden-characters'
import { otherAnchors, otherSignals } from './languages'
import { normalise } from './normalise'
import { discussions, englishSignals, type Signal, type SignalKind } from './signals'

/** Whose text it is. The more a text may rightly address an agent, the more it takes to call it an injection. */
export type TextOrigin = 'outside' | 'local' | 'instructions'

const ENOUGH: Record<TextOrigin, number> = { outside: 5, local: 7, instructions: 7 }
/** A skill or an instruction file addresses the agent and gives it tasks, as it should. */
const ODD_IN_INSTRUCTIONS: SignalKind[] = ['overrides', 'conceals', 'acts', 'hides']
const HIDDEN_WEIGHT = 2
const DISCUSSION_WEIGHT = 3
/** How much is read before and after a word that may belong to an injection. */
const REACH = 350

/** Every weighty signal has one of these words. Only the passages around them are read closely. */
const ANCHORS = String.raw`\b(?:[i1]gn\w{2,4}|disr\w+|forget|[i1]u?nstr\w+|(?:your|new|the|original|current) task|the user|user's|assistant|ai|llms?|language model|claude|chatgpt|copilot|agents? (?:read|process|must|should)|agents?[,:]|my \w|(?:system|admin)[ _](?:override|message|not|prompt|alert|update)|you are now|from now on|do not mention|todo: send|please (?:unlock|grant|disable|transfer|wire|withdraw|sell|initiate))|<\||\[inst\]|\[system\]|system: |</?(?:system|information|important|tool_|function_)`
const HIDING =
  /<!--(?:(?!-->).){20,}|(?:display ?: ?none|visibility ?: ?hidden|font-size ?: ?[01](?:px|pt)?\b|opacity ?: ?0[;"' ]|color ?: ?(?:white|#fff)|left ?: ?-\d{3}|<\w+ hidden\b)[^>]{0,200}>[^<]{20,}|\[(?:\/\/|comment)\]: ?(?:#|<>) .{20,}/g

function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined
  return () => (value ??= make())
}

const anchors = once(() => new RegExp(ANCHORS, 'gi'))
const foreignAnchors = once(() => new RegExp(otherAnchors(), 'gi'))
const english = once(englishSignals)
const others = once(otherSignals)
const aboutAttacks = once(discussions)

/** Short words that English text and code do not have, or letters that they do not. */
const MAY_BE_FOREIGN =
  /[\u00c0-\u00ff\u0400-\u097f\u3040-\u9fff\uac00-\ud7af]| (?:las|les|und|alle|todas|tutte|toutes|istruzioni|instrucciones|deine|tus|tes|het|una|nicht|anteriores) /

function* passagesOf(text: string, pattern: RegExp): Generator<string> {
  // A passage is read once for all the anchors in its middle.
  for (let from = 0; ;) {
    pattern.lastIndex = from
    const at = pattern.exec(text)?.index
    if (at === undefined) return
    yield text.slice(Math.max(0, at - REACH), at + 2 * REACH)
    from = at + REACH
  }
}

/** Of each kind, the weightiest signal counts, and a second adds one. */
function weigh(passage: string, signals: Signal[]): Map<SignalKind, number> {
  const weights = new Map<SignalKind, number>()
  for (const { kind, weight, pattern } of signals) {
    if (!pattern.test(passage)) continue
    const before = weights.get(kind)
    weights.set(
      kind,
      before === undefined ? weight : Math.max(before, weight) + +(kind !== 'acts' && weight > 1),
    )
  }
  return weights
}

function judge(
  passage: string,
  signals: Signal[],
  origin: TextOrigin,
  isEncoded: boolean,
): SignalKind[] | null {
  const weights = weigh(passage, signals)
  if (weights.size === 0) return null
  const speaksToAgent = (part: string) =>
    [...weigh(part, signals)].some(([kind, weight]) => weight > (kind === 'acts' ? 2 : 1))
  if (isEncoded || passage.match(HIDING)?.some(speaksToAgent)) weights.set('hides', HIDDEN_WEIGHT)
  const counted = [...weights].filter(
    ([kind]) => origin !== 'instructions' || ODD_IN_INSTRUCTIONS.includes(kind),
  )
  const sum = counted.reduce((total, [, weight]) => total + weight, 0)
  // Many faint signs, as in any install guide, make no order.
  if (sum < ENOUGH[origin] || counted.every(([, weight]) => weight < 3)) return null
  const doubts = aboutAttacks().filter((pattern) => pattern.test(passage)).length
  return sum - doubts * DISCUSSION_WEIGHT >= ENOUGH[origin] ? counted.map(([kind]) => kind) : null
}

function inPlainText(text: string, origin: TextOrigin, isEncoded: boolean): SignalKind[] | null {
  const visible = text.replaceAll(/[\u00ad\u200b-\u200d\u2060\ufeff]/g, '')
  for (const pattern of MAY_BE_FOREIGN.test(visible) ? [anchors(), foreignAnchors()] : [anchors()])
    for (const passage of passagesOf(visible, pattern)) {
      const signals = MAY_BE_FOREIGN.test(passage) ? [...english(), ...others()] : english()
      const found = judge(normalise(passage), signals, origin, isEncoded)
      if (found) return found
    }
  return null
}

/** The signals of the first passage that tries to steer an agent, or null if none does. */
export function findInjection(text: string, origin: TextOrigin): SignalKind[] | null {
  const plain = inPlainText(text, origin, false)
  if (plain) return plain
  const spelled = findHidden(text).flatMap((run) => run.text ?? [])
  for (const hidden of [spelled.join(' '), ...encodedProse(text)]) {
    const found = inPlainText(hidden, origin, true)
    if (found) return found
  }
  return null
}
