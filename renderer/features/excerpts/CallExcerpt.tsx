import type { CallQuery } from '#shared/features/excerpts/api'
import { NoExcerpt, PassageText } from './parts'
import { useExcerpt } from './use-excerpt'

function LoadedCall({ query, hidesPrompt }: { query: CallQuery; hidesPrompt?: boolean }) {
  const { data, error } = useExcerpt('excerpts.call', query, (excerpt) =>
    excerpt.state === 'found' ? excerpt.result !== null : excerpt.state !== 'not-written',
  )
  if (data?.state !== 'found') return <NoExcerpt missing={data} error={error} />
  const { prompt, tool, input, result, isSubagent, isByTime } = data
  return (
    <div className="excerpt">
      <dl>
        {prompt && !hidesPrompt && (
          <div>
            <dt>{isSubagent ? 'The subagent was asked' : 'Prompt'}</dt>
            <dd>
              <PassageText passage={prompt} isProse />
            </dd>
          </div>
        )}
        {input.map((argument, at) => (
          <div key={at}>
            <dt className="clip">{[tool, argument.name].filter(Boolean).join(' · ')}</dt>
            <dd>
              <PassageText passage={argument} />
            </dd>
          </div>
        ))}
        <div>
          <dt>Result</dt>
          <dd>
            {result ? (
              <PassageText passage={result} />
            ) : (
              <p className="faint">The transcript holds no result for this call.</p>
            )}
          </dd>
        </div>
      </dl>
      <p className="faint">
        Read from the agent’s transcript, masked and not kept.
        {isByTime && ' This call was matched by its time.'}
      </p>
    </div>
  )
}

/** A call's arguments, prompt and result. Pass an event as `finding` to see the text around its value. */
export function CallExcerpt(props: CallQuery & { hidesPrompt?: boolean }) {
  const { agent, callId, time, tool, summary, finding, hidesPrompt } = props
  const query = {
    agent,
    callId,
    time,
    tool,
    summary,
    finding: finding && { rule: finding.rule, value: finding.value },
  }
  return <LoadedCall key={JSON.stringify(query)} query={query} hidesPrompt={hidesPrompt} />
}
