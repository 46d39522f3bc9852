import { formatCount } from '#shared/util/plural'
import { digestOf, type Cells } from '#electron/monitor/db/digests'
import { capitalised } from '#shared/util/capitalised'

const MAX_LISTED = 100

const WORDING = {
  edited: ['was edited', 'were edited'],
  moved: ['was moved', 'were moved'],
  removed: ['was removed', 'were removed'],
  inserted: ['is not in the chain: it was inserted', 'are not in the chain: they were inserted'],
  restored: ['was pruned, yet it is there', 'were pruned, yet they are there'],
  cut: ['was cut off the end of the chain', 'were cut off the end of the chain'],
  hidden: [
    'is hidden: the event counter was set back',
    'are hidden: the event counter was set back',
  ],
  source: ['has had its source file changed', 'have had their source file changed'],
  acknowledgement: [
    'differs from the audit trail in whether or how it was acknowledged',
    'differ from the audit trail in whether or how they were acknowledged',
  ],
  'pruned-open': [
    'was an open alert when it was pruned, which retention never does',
    'were open alerts when they were pruned, which retention never does',
  ],
  backdated: [
    'is a prune that is dated before the chain began',
    'are prunes that are dated before the chain began',
  ],
  credential: [
    'disagrees with the list of credentials to rotate',
    'disagree with the list of credentials to rotate',
  ],
  grade: ['disagrees with the sums behind the grade', 'disagree with the sums behind the grade'],
  packed: [
    'differs from the packed copy that screens show',
    'differ from the packed copy that screens show',
  ],
} as const

export interface Fault {
  type: keyof typeof WORDING
  of: 'event' | 'action' | 'link'
  first: number
  last: number
  /** For a row that was moved: the id that it was stored under. */
  from?: number
}

export function faultInWords({ type, of, first, last, from }: Fault): string {
  const noun = capitalised(of)
  const [one, many] = WORDING[type]
  if (first !== last) return `${noun}s ${first} to ${last} ${many}.`
  return `${noun} ${first} ${one}${from === undefined ? '' : `: it was stored as ${of} ${from}`}.`
}

export const unlistedInWords = (count: number) => `And ${formatCount(count)} more.`

/** Collects faults in bounded memory, joining neighbours of one type. */
export class Faults {
  readonly listed: Fault[] = []
  count = 0
  private latest: Fault | undefined
  private readonly lost: { of: Fault['of']; id: number; digest: string }[] = []
  private readonly strangers = new Map<Fault, Cells>()

  add(type: Fault['type'], of: Fault['of'], first: number, last = first): void {
    const { latest } = this
    if (latest?.type === type && latest.of === of && latest.last === first - 1 && type !== 'edited')
      return void (latest.last = last)
    this.latest = { type, of, first, last }
    if (++this.count <= MAX_LISTED) this.listed.push(this.latest)
  }

  /** A row that is not as it was stored, or not there. It may turn up under another id. */
  addMismatch(of: Fault['of'], id: number, digest: string, found: Cells | undefined): void {
    this.add(found ? 'edited' : 'removed', of, id)
    if (this.lost.length < MAX_LISTED) this.lost.push({ of, id, digest })
    if (found && this.count <= MAX_LISTED) this.strangers.set(this.latest!, found)
  }

  /** Tells a reordering from an edit: the row is intact, but under another row's id. */
  recogniseMoves(): void {
    for (const [fault, [, ...rest]] of this.strangers) {
      const origin = this.lost.find(
        ({ of, id, digest }) => of === fault.of && digestOf([id, ...rest]) === digest,
      )
      if (origin) Object.assign(fault, { type: 'moved', from: origin.id })
    }
  }
}
