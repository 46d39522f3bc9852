import { Fragment } from 'react'
import type { RuleTrial } from '#shared/features/rules/api'
import { CONFIDENCES } from '#shared/detection/model'
import { plural } from '#shared/util/plural'

const MAX_MARKED = 500

function matchSummary({ matches, failedChecksum }: RuleTrial): string {
  const counts = CONFIDENCES.flatMap((level) => {
    const { length } = matches.filter(({ confidence }) => confidence === level)
    return length > 0 ? `${length} ${level}` : []
  })
  const found =
    matches.length > 0
      ? `${plural(matches.length, 'match', 'matches')}: ${counts.join(', ')} confidence.`
      : 'No match.'
  return failedChecksum > 0 ? `${found} ${failedChecksum} failed the checksum.` : found
}

export function RuleMatches({ sample, trial }: { sample: string; trial: RuleTrial }) {
  const marked = trial.matches.slice(0, MAX_MARKED)
  return (
    <>
      <p className="small" role="status">
        {matchSummary(trial)}
      </p>
      {marked.length > 0 && (
        <pre className="preview rule-matches" role="group" aria-label="Matches" tabIndex={0}>
          {marked.map(({ start, end, confidence }, at) => (
            <Fragment key={start}>
              {sample.slice(marked[at - 1]?.end ?? 0, start)}
              <mark title={`${confidence} confidence`}>{sample.slice(start, end)}</mark>
            </Fragment>
          ))}
          {sample.slice(marked.at(-1)!.end)}
        </pre>
      )}
    </>
  )
}
