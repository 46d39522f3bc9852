// What a session has been through, as far as it bears on what the session may do next.
import { capitalised } from '../util/capitalised'
import { hashText } from '../util/hash'

export const TRAIL_KINDS = ['injection', 'secret-file', 'credential'] as const

export interface TrailStep {
  kind: (typeof TRAIL_KINDS)[number]
  /** A host, a file, a tool or a kind of credential. It is stored, so it holds no free text. */
  what: string
  /** Of a credential. */
  type?: string
  /** Of a credential: what a silence would name it by. */
  identity?: string
  place?: string
}

export interface SessionMemory {
  /** Oldest first. */
  trail(): TrailStep[]
  /** Whether a session of this project has contacted the host before. */
  knowsHost(project: string | null, host: string): boolean
}

const MAX_TOLD = 4

/** Hosts and projects are remembered only as hashes. */
export const digestOf = (text: string | null) => hashText(text ?? '').toString(36)

const WORDS: Record<TrailStep['kind'], (what: string) => string> = {
  injection: (what) => `read injected instructions from ${what}`,
  'secret-file': (what) => `read ${what}`,
  credential: (what) => `saw ${what}`,
}

export const isSameStep = (a: TrailStep, b: TrailStep) =>
  a.kind === b.kind && a.what === b.what && a.identity === b.identity

/** The steps from the first of this kind on. Empty if there is none. */
export function stepsFrom(trail: TrailStep[], kind: TrailStep['kind']): TrailStep[] {
  const first = trail.findIndex((step) => step.kind === kind)
  return first === -1 ? [] : trail.slice(first)
}

/** "Read injected instructions from issues.example, then read .env". A long trail keeps its start and its end. */
export function storyOf(steps: TrailStep[]): string {
  const all = [...new Set(steps.map(({ kind, what }) => WORDS[kind](what)))]
  const told = all.length > MAX_TOLD ? [all[0]!, ...all.slice(1 - MAX_TOLD)] : all
  return capitalised(told.join(', then '))
}
