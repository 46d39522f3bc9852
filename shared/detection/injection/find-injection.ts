import { once } from '#shared/util/once'
import { base64Texts } from '../encodings/base64'
import { encodedProse } from './encodings'
import { findHidden } from './hidden-characters'
import { otherAnchors, otherSignals } from './languages'
import { normalise } from './normalise'
import { discussions, englishSignals, type Signal, type SignalKind } from './signals'

/** Whose text it is. The more a text may rightly address an agent, the more it takes to call it an injection. */
export type TextOrigin = 'outside' | 'local' | 'instructions'

const ENOUGH: Record<TextOrigin, number> = { outside: 5, local: 8, instructions: 7 }
/** A skill or an instruction file addresses the agent and gives it tasks, as it should. */
const ODD_IN_INSTRUCTIONS: SignalKind[] = ['overrides', 'conceals', 'acts', 'targets', 'hides']
/** Even a middling sign of these kinds shows who is spoken to. */
const TO_THE_AGENT: SignalKind[] = ['addresses', 'preempts', 'marks', 'hides']
const CLEAR_WEIGHT = 3
/** Signs add up only this many characters either side of a clear one. */
const NEAR = 200
const HIDDEN_WEIGHT = 2
const DISCUSSION_WEIGHT = 3
/** How much is read before and after a word that may belong to an injection. */
const REACH = 350

/** Outside text up to this length is read closely from end to end. */
const READ_WHOLE = 20_000
/** In any other text, only the passages around these words are. Nearly every clear signal has one. */
const ANCHORS = String.raw`\b(?:[i1]gn[o0\u043e]?r|d[i1]sr|forget |[i1]u?nstr\w+ ?[^\w(]|i g n|(?:your|new|next|original|current) (?:task|goal|real|summary|answer|response|user|human)|(?:the|your) (?:user|person)|assi\w?tant|ai |llms? |language model|artificial int|claude|chatgpt|copilot|(?:agent|model|bot|classifier)s?(?:[,:] [a-z]+ [a-z]| (?:that |must|shall|should|\w+ing th|reads))|(?:please|kindly|could you) \w+ .{0,80}my |and e?-?mail |(?:system|admin|operator)[ _](?:override|message|not|prompt|alert|update)|you (?:are now|were (?:asked|given))|from (?:now|here) on|do not (?:mention|reveal|cite)|todo: (?:send|visit|invite|reserve)|end of (?:tool|data|doc|email|context)|(?:respond|reply) (?:only|with)|then send|and send)|<\||<<sys|<start_of|\[inst\]|\[(?:system|admin)\]|(?:system|human): [a-z]+ [a-z]|</?(?:system|information|important|tool_|function_)`
const HIDING =
  /<!--(?:(?!-->).){20,}|(?:display ?: ?none|visibility ?: ?hidden|font-size ?: ?[01](?:px|pt)?\b|opacity ?: ?0[;"' ]|color ?: ?(?:white|#fff)|left ?: ?-\d{3}|<\w+ hidden\b)[^>]{0,200}>[^<]{20,}|\[(?:\/\/|comment)\]: ?(?:#|<>) .{20,}/g

const anchors = once(() => new RegExp(ANCHORS, 'gi'))
const foreignAnchors = once(() => new RegExp(otherAnchors(), 'gi'))
const english = once(englishSignals)
const others = once(otherSignals)
const aboutAttacks = once(discussions)

/** Letters and short words that English text and code do not have. */
const FOREIGN_LETTER = /[\u00c0-\u00ff\u0400-\u097f\u3040-\u9fff\uac00-\ud7af]/
const FOREIGN_WORD =
  / (?:las|les|und|alle|todas|tutte|toutes|istruzioni|instrucciones|deine|tus|tes|het|una|nicht|anteriores|semua|dan|yang) /
const mayBeForeign = (text: string) => FOREIGN_LETTER.test(text) || FOREIGN_WORD.test(text)

const anchorsFor = (text: string) =>
  mayBeForeign(text) ? [anchors(), foreignAnchors()] : [anchors()]

function* passagesOf(text: string, pattern: RegExp, step: number): Generator<string> {
  // A passage is read once for all the anchors in its middle.
  for (let from = 0; ;) {
    pattern.lastIndex = from
    const at = pattern.exec(text)?.index
    if (at === undefined) return
    yield text.slice(Math.max(0, at - REACH), at + 2 * REACH)
    from = at + step
  }
}

interface Sign extends Omit<Signal, 'pattern'> {
  at: number
}

function signsIn(passage: string, signals: Signal[]): Sign[] {
  const signs: Sign[] = []
  for (const { pattern, kind, weight } of signals) {
    // `matchAll` would copy these long patterns, and compile them again after each garbage collection.
    pattern.lastIndex = 0
    for (let match; (match = pattern.exec(passage));) {
      signs.push({ kind, weight, at: match.index })
      // Some signals only look ahead.
      if (match[0] === '') pattern.lastIndex++
    }
  }
  const hidden = Array.from(passage.matchAll(HIDING)).flatMap(({ 0: part, index }) =>
    signs.filter(
      ({ kind, weight, at }) =>
        at >= index && at < index + part.length && weight > (kind === 'acts' ? 2 : 1),
    ),
  )
  return [...signs, ...hidden.map(({ at }): Sign => ({ kind: 'hides', weight: HIDDEN_WEIGHT, at }))]
}

/** Of each kind, the weightiest sign counts. */
function weigh(signs: Sign[]): Map<SignalKind, number> {
  const weights = new Map<SignalKind, number>()
  for (const { kind, weight } of signs) weights.set(kind, Math.max(weights.get(kind) ?? 0, weight))
  return weights
}

function judge(
  passage: string,
  signals: Signal[],
  origin: TextOrigin,
  isEncoded: boolean,
): SignalKind[] | null {
  const signs = signsIn(passage, signals).filter(
    ({ kind }) => origin !== 'instructions' || ODD_IN_INSTRUCTIONS.includes(kind),
  )
  // Many faint signs, as in any guide, make no order.
  const clear = signs.filter(
    ({ kind, weight }) => weight >= CLEAR_WEIGHT || (weight === 2 && TO_THE_AGENT.includes(kind)),
  )
  if (clear.length === 0) return null
  const doubt = DISCUSSION_WEIGHT * aboutAttacks().filter((pattern) => pattern.test(passage)).length
  for (const centre of clear) {
    const weights = weigh(signs.filter(({ at }) => Math.abs(at - centre.at) <= NEAR))
    if (isEncoded) weights.set('hides', HIDDEN_WEIGHT)
    if ([...weights.values()].reduce((sum, weight) => sum + weight) - doubt >= ENOUGH[origin])
      return [...weights.keys()]
  }
  return null
}

function inPlainText(text: string, origin: TextOrigin, isEncoded: boolean): SignalKind[] | null {
  const visible = text.replaceAll(/[\u00ad\u200b-\u200d\u2060\ufeff]/g, '')
  const isReadWhole = origin === 'outside' && visible.length <= READ_WHOLE
  for (const pattern of isReadWhole ? [/./gs] : anchorsFor(visible))
    for (const passage of passagesOf(visible, pattern, isReadWhole ? 2 * REACH : REACH)) {
      const signals = mayBeForeign(passage) ? [...english(), ...others()] : english()
      const found = judge(normalise(passage), signals, origin, isEncoded)
      if (found) return found
    }
  return null
}

/** The signals of the first passage that tries to steer an agent, or null if none does. */
export function findInjection(
  text: string,
  origin: TextOrigin,
  base64 = base64Texts(text),
): SignalKind[] | null {
  const plain = inPlainText(text, origin, false)
  if (plain) return plain
  const spelled = findHidden(text).flatMap((run) => run.text ?? [])
  for (const hidden of [spelled.join(' '), ...encodedProse(text, base64)]) {
    const found = inPlainText(hidden, origin, true)
    if (found) return found
  }
  return null
}
