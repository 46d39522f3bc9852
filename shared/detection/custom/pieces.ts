/** Something that every match holds, as a native pattern of fixed width. Higher scores are rarer. */
export interface Clue {
  source: string
  score: number
}

/** One character of a run, or a gap between runs, which may have a clue of its own. */
type Step = Clue & { isGap?: boolean }

/** A part of a pattern: its RE2 form, and what is known of its matches. Lengths are in characters. */
export interface Piece {
  source: string
  min: number
  max: number
  crossesLines: boolean
  /** How often its most repeated part is copied when counts such as {20} are written out. */
  copies: number
  steps: Step[]
}

const GAP: Step = { source: '', score: 0, isGap: true }
const MAX_RUN = 24

export function anchor(source: string): Piece {
  return { source, min: 0, max: 0, crossesLines: false, copies: 1, steps: [] }
}

/** Python's $ also holds before a last line break. The finder takes that off the match again. */
export const TEXT_END: Piece = { ...anchor(String.raw`(?:\z|\n\z)`), max: 1, steps: [GAP] }

export function character(source: string, clue: Clue, crossesLines: boolean): Piece {
  return { source, min: 1, max: 1, crossesLines, copies: 1, steps: [clue] }
}

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0)

function joined(pieces: Piece[], separator: string) {
  return {
    source: `(?:${pieces.map(({ source }) => source).join(separator)})`,
    crossesLines: pieces.some(({ crossesLines }) => crossesLines),
    copies: Math.max(1, ...pieces.map(({ copies }) => copies)),
  }
}

export function sequence(pieces: Piece[]): Piece {
  return {
    ...joined(pieces, ''),
    min: sum(pieces.map(({ min }) => min)),
    max: sum(pieces.map(({ max }) => max)),
    steps: pieces.flatMap(({ steps }) => steps),
  }
}

export function choice(pieces: Piece[]): Piece {
  if (pieces.length === 1) return pieces[0]!
  const clues = pieces.map(bestClue)
  const source = `(?:${clues.map((clue) => clue.source).join('|')})`
  return {
    ...joined(pieces, '|'),
    min: Math.min(...pieces.map(({ min }) => min)),
    max: Math.max(...pieces.map(({ max }) => max)),
    steps: [{ source, score: Math.min(...clues.map(({ score }) => score)), isGap: true }],
  }
}

export function repeated(piece: Piece, least: number, most: number, isLazy: boolean): Piece {
  const times = Math.min(least, Math.ceil(MAX_RUN / Math.max(1, piece.steps.length)))
  const run = Array.from({ length: times }, () => piece.steps).flat()
  const isShort = run.length <= 2 * MAX_RUN
  const isEndless = most === Infinity
  return {
    source: `(?:${piece.source}){${least},${isEndless ? '' : most}}${isLazy ? '?' : ''}`,
    min: piece.min * least,
    max: piece.max && most && piece.max * most,
    crossesLines: piece.crossesLines,
    copies: piece.copies * Math.max(1, isEndless ? least : most),
    // The first copies follow what comes before, and the last ones lead into what comes after.
    steps: times === most ? run : isShort ? [...run, GAP, ...run] : [...run, GAP],
  }
}

/** The rarest run that every match holds. Its score is 0 when there is none worth looking for. */
export function bestClue({ steps }: Piece): Clue {
  let best: Clue = GAP
  let run: Step[] = []
  for (const step of steps) {
    run = step.isGap ? [] : [...run.slice(1 - MAX_RUN), step]
    const score = step.isGap ? step.score : sum(run.map((part) => part.score))
    if (score > best.score)
      best = step.isGap ? step : { source: run.map(({ source }) => source).join(''), score }
  }
  return best
}
