const STEP = 2
/** Ids that are alike for longer than this are shown whole. */
const MAX_LENGTH = 64

/** Codex's ids begin with the time, so only their ends differ. */
const isTimeOrdered = (id: string) => /^[0-9a-f]{8}-[0-9a-f]{4}-7/i.test(id)

const cut = (id: string, length: number) =>
  isTimeOrdered(id) ? id.slice(-length) : id.slice(0, length)

function shortestLength(id: string): number {
  if (/^masked-[g-v]{12}$/.test(id)) return 11
  return /^[0-9a-f]{8}-/i.test(id) ? 4 : 16
}

/** The shortest form, for an agent whose neighbours are not known. */
export const shortAgentId = (id: string) => cut(id, shortestLength(id))

export const isShortIdOf = (id: string, typed: string) =>
  typed.length >= shortestLength(id) && cut(id, typed.length) === typed

/** As git does with hashes, a short id grows until no other of `ids` starts with it or has it too. */
export function shortIdsAmong(ids: Iterable<string>): (id: string) => string {
  const all = [...new Set(ids)]
  const countsByLength = new Map<number, Map<string, number>>()

  function countsAt(length: number): Map<string, number> {
    let counts = countsByLength.get(length)
    if (counts) return counts
    countsByLength.set(length, (counts = new Map<string, number>()))
    for (const id of all)
      for (const form of new Set([id.slice(0, length), cut(id, length)]))
        counts.set(form, (counts.get(form) ?? 0) + 1)
    return counts
  }

  return (id) => {
    const limit = Math.min(id.length, MAX_LENGTH)
    for (let length = shortestLength(id); length < limit; length += STEP) {
      const short = cut(id, length)
      if ((countsAt(length).get(short) ?? 0) <= 1) return short
    }
    return id
  }
}
