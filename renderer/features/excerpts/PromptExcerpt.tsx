import { MISSING_WORDS, type PromptQuery } from '#shared/features/excerpts/api'
import { NoExcerpt, PassageText } from './parts'
import { useExcerpt } from './use-excerpt'

const LINE_LENGTH = 400

function LoadedPrompt({ query }: { query: PromptQuery }) {
  const { data, error } = useExcerpt('excerpts.prompt', query, (it) => it.state !== 'not-written')
  if (data?.state !== 'found') return <NoExcerpt missing={data} error={error} />
  return (
    <div className="excerpt">
      <PassageText passage={data.prompt} isProse />
    </div>
  )
}

/** The user's prompt that began the turn at `time`. */
export function PromptExcerpt({ agent, time, finding }: PromptQuery) {
  const query = { agent, time, finding: finding && { rule: finding.rule, value: finding.value } }
  return <LoadedPrompt key={JSON.stringify(query)} query={query} />
}

/** The same on one line. Give it a key that changes with `time`. */
export function PromptLine(query: PromptQuery) {
  const { data, error } = useExcerpt('excerpts.prompt', query, (it) => it.state !== 'not-written')
  if (data?.state === 'found')
    return <span className="clip">{data.prompt.text.slice(0, LINE_LENGTH) || 'A long prompt'}</span>
  const why = data ? MISSING_WORDS[data.state] : error && 'Perch could not read the transcript.'
  return <span className="clip faint">{why ?? '…'}</span>
}
