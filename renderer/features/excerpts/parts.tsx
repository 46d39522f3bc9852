import './excerpts.css'
import { FileX } from 'lucide-react'
import { MISSING_WORDS, type Missing, type Passage } from '#shared/features/excerpts/api'
import { ErrorMessage } from '../../ui/Placeholder'

const MASKED = /(\[masked [^\]\n]{1,100}\])/

export function PassageText({ passage, isProse }: { passage: Passage; isProse?: boolean }) {
  if (passage.isTooLong)
    return <p className="faint">This is too long to mask, so it is not shown.</p>
  if (passage.text === '') return <p className="faint">Empty</p>
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard scrolls it
    <pre className="excerpt-text" data-prose={isProse} tabIndex={0}>
      {passage.isCutBefore && <span className="faint">… </span>}
      {passage.text.split(MASKED).map((part, at) => (at % 2 ? <mark key={at}>{part}</mark> : part))}
      {passage.isCutAfter && <span className="faint"> …</span>}
    </pre>
  )
}

/** Stands in for an excerpt that is loading, failed to load or is not to be had. */
export function NoExcerpt({ missing, error }: { missing?: Missing; error?: string }) {
  if (missing)
    return (
      <p className="excerpt-missing" role="status">
        <FileX aria-hidden />
        {MISSING_WORDS[missing.state]}
      </p>
    )
  if (error) return <ErrorMessage>Could not read the transcript. {error}</ErrorMessage>
  return (
    <p className="excerpt-missing" role="status">
      Reading the agent’s transcript…
    </p>
  )
}
