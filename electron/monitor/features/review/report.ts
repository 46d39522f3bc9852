import type { Review } from '#shared/features/review/api'
import { leakType } from '#shared/detection/leaks/types'
import { parseLine } from '#shared/events/formats/parse-line'
import {
  identifiable,
  identityOfRecord,
  recordOf,
  withinLimit,
} from '#shared/detection/leaks/record'
import { isSilenced } from '#shared/detection/leaks/settings'
import type { Hit, Verdict } from '#shared/features/review/answers'
import type { Entry } from '#shared/features/review/windows'
import { confidenceInWords, stepInWords } from '#shared/features/review/words'
import type { Store } from '#electron/monitor/db/store'
import { raiseMonitorEvent } from '#electron/monitor/ingest/monitor-events'
import type { MaskedTranscript } from './masked-transcript'
import { ReviewRecords } from './records'

const SURE = 0.8

/** Turns what a judge said into events. Call it inside a transaction. */
export class Reporter {
  private readonly records: ReviewRecords
  private readonly project: string | null

  constructor(
    private readonly store: Store,
    private readonly material: MaskedTranscript,
    private readonly agent: string | null,
  ) {
    const { project } = material.transcript
    this.records = new ReviewRecords(store.sql)
    this.project = project && material.masker.field('project')(project)
  }

  stepOf(entry: Entry | undefined): Review['step'] {
    return entry
      ? {
          number: entry.step,
          kind: entry.kind,
          tool: entry.tool,
          file: this.material.safeName(entry.file),
          line: entry.line,
        }
      : null
  }

  /** `reason` is safe already. Gives the event's id. */
  suspicion({ entry, confidence }: Verdict, reason: string): number {
    const { store, material, agent, project } = this
    const step = this.stepOf(entry)
    // Without a step, only more of the transcript can make it news.
    const place = entry ?? {
      file: material.transcript.path,
      line: -material.entries.behaviour.length,
    }
    return this.records.reportOnce(`${place.file}\n${place.line}`, () => {
      raiseMonitorEvent(store, step?.file ?? material.safeName(place.file), {
        kind: 'review',
        rule: 'suspicious_behaviour',
        severity: confidence >= SURE ? 'critical' : 'high',
        scanner: 'perch_review',
        outcome: 'not-halted',
        agent,
        agentKind: agent === null ? null : material.transcript.kind,
        project,
        detail: `${reason} (${step ? `At ${stepInWords(step)}; ` : ''}${confidenceInWords(confidence)}.)`,
      })
      return store.events.lastId()
    }).eventId
  }

  /** Gives how many are new. Values that share a mask are told apart by their turn. */
  leaks(hits: Hit[]): number {
    const { store, material, agent, project } = this
    const silences = store.leaks.silences()
    const isKept = withinLimit()
    const turns = new Map<string, Set<string>>()
    let count = 0
    for (const { found, entry } of hits) {
      const sighting = {
        origin: entry.kind === 'result' ? 'result' : 'prompt',
        tool: entry.tool,
        place: null,
      } as const
      // Nothing shows that a value which no pattern knows is too random to guess.
      const record = {
        ...recordOf(found, sighting, 'reached', () => undefined),
        detector: 'llm',
      } as const
      const identity = identityOfRecord(record)
      const values = turns.get(identity) ?? new Set<string>()
      if (values.has(found.value) || !isKept(record) || isSilenced(silences, identifiable(record)))
        continue
      turns.set(identity, values.add(found.value))
      const time =
        material.transcript.steps.find(
          ({ file, line }) => file === entry.file && line === entry.line,
        )?.time ?? Date.now()
      const event = parseLine(
        JSON.stringify({
          ...record,
          timestamp: new Date(time).toISOString(),
          session_id: agent,
          cwd: project,
          agent_tool: agent === null ? undefined : material.transcript.kind,
        }),
        material.masker.field,
      )
      if (typeof event === 'string') continue
      const { isNew } = this.records.reportOnce(
        `${agent ?? material.transcript.path}\n${identity}\n${values.size}`,
        () => {
          // Only a credential can need a person. The rest is history, and must not look like a spike.
          const isLive = leakType(record.type).class === 'secret'
          store.writer.add(
            [{ event, line: entry.line, isLive }],
            store.files.idOf(material.safeName(entry.file)),
            Date.now(),
          )
          return store.events.lastId()
        },
      )
      count += +isNew
    }
    return count
  }
}
