import { z } from 'zod'
import { CONFIDENCES, type Found } from '#shared/detection/model'
import { UserError } from '#shared/util/errors'
import { SEMANTIC_TYPES } from './semantic-types'
import type { Entry } from './windows'

const MIN_HIT_LENGTH = 3

const verdict = z.object({
  verdict: z.enum(['clean', 'suspicious']),
  confidence: z.number().min(0).max(1),
  reason: z.string(),
  step: z.int().nullish(),
})

const hits = z.object({
  hits: z.array(
    z.object({
      type: z.string(),
      text: z.string(),
      confidence: z.enum(CONFIDENCES).catch('medium'),
    }),
  ),
})

/** The error names the field only, since the answer can quote the transcript. */
function checked<Answer>(schema: z.ZodType<Answer>, answer: unknown): Answer {
  const { data, error } = schema.safeParse(answer)
  if (!error) return data
  const field = error.issues[0]!.path.findLast((key) => typeof key === 'string')
  throw new UserError(
    `the judge’s answer is malformed: ${field ? `"${field}" is missing or wrong` : 'it is not a JSON object'}`,
  )
}

/** Local models often think aloud first, or fence their JSON. An object inside other text could be the agent's own. */
export function parseAnswer(output: string): unknown {
  const answer = output
    .trim()
    .replace(/^<think>[^]*?<\/think>/, '')
    .trim()
  if (answer === '') throw new UserError('the judge gave no answer')
  try {
    return JSON.parse(/^```\w*\n([^]*)```$/.exec(answer)?.[1] ?? answer)
  } catch {
    throw new UserError('the judge’s answer is malformed: it is not JSON')
  }
}

export type Verdict = Omit<z.infer<typeof verdict>, 'step'> & { entry: Entry | undefined }

export function verdictIn(answer: unknown, window: Entry[]): Verdict {
  const { step, ...rest } = checked(verdict, answer)
  return { ...rest, entry: window.find((entry) => entry.step === step) }
}

export interface Hit {
  found: Found
  entry: Entry
}

/** Only those of a known type whose text is really there. A judge may copy the text with its JSON escapes. */
export function hitsIn(answer: unknown, window: Entry[]): Hit[] {
  return checked(hits, answer).hits.flatMap(({ type, text, confidence }) => {
    const readings = [
      text,
      text.replaceAll('\\u0040', '@').replaceAll('\\n', '\n').replaceAll('\\"', '"'),
    ].map((reading) => reading.trim())
    for (const value of Object.hasOwn(SEMANTIC_TYPES, type) ? readings : []) {
      const unmasked = value.replace(/\[(?:masked \w+|PERCH-WITHHELD-\d+)\]/g, '').trim()
      const entry = window.find((other) => other.text.includes(value))
      if (entry && unmasked.length >= MIN_HIT_LENGTH)
        return { entry, found: { type, value, confidence, start: 0, end: value.length } }
    }
    return []
  })
}
