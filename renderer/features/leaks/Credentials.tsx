import { ChevronRight } from 'lucide-react'
import { useState } from 'react'
import type { CredentialState } from '#shared/features/leaks/api'
import { formatCount } from '#shared/util/plural'
import { call } from '../../api/client'
import { useCustomQuery } from '../../api/query'
import { StaleWarning, Pending } from '../../ui/Placeholder'
import { Segmented } from '../../ui/Segmented'
import { CredentialRow } from './CredentialRow'
import { choiceInAddress } from '../../ui/address-bar'

const INITIAL_LIMIT = 6
const PAGE_SIZE = 100
const TABS = [
  { value: 'to-rotate', label: 'To rotate' },
  { value: 'withheld', label: 'Withheld' },
  { value: 'rotated', label: 'Rotated' },
] as const

const WHEN_EMPTY: Record<CredentialState, string> = {
  'to-rotate': 'No credential is waiting to be rotated.',
  withheld: 'Credentials that the guard has kept from the model are listed here.',
  rotated: 'None is marked as rotated yet.',
  harmless: 'None is left.',
}

const tabChoice = choiceInAddress(
  'leaks',
  'list',
  TABS.map(({ value }) => value),
)

function useCredentials(state: CredentialState) {
  const [more, setMore] = useState({ state, limit: INITIAL_LIMIT })
  const asked = more.state === state ? more : { state, limit: INITIAL_LIMIT }
  const { data, error } = useCustomQuery(
    ['credentials', asked],
    async () => ({ ...asked, ...(await call('leaks.credentials', asked)) }),
    { pauseMs: 500 },
  )
  return {
    data,
    error,
    showMore: () => setMore({ ...asked, limit: asked.limit + PAGE_SIZE }),
  }
}

function CredentialList({
  label,
  list,
}: {
  label: string
  list: ReturnType<typeof useCredentials>
}) {
  const { data, error, showMore } = list
  if (!data) return <Pending what="the credentials" error={error} />
  const { credentials, counts, state, limit } = data
  return (
    <>
      <StaleWarning error={error} />
      <ul className="card" aria-label={label}>
        {credentials.map((credential) => (
          <CredentialRow key={credential.id} credential={credential} />
        ))}
        {credentials.length === 0 && <li className="card-row faint">{WHEN_EMPTY[state]}</li>}
        {counts[state] > limit && (
          <li className="card-row">
            <button type="button" className="link" onClick={showMore}>
              Show {Math.min(PAGE_SIZE, counts[state] - limit)} more
            </button>
          </li>
        )}
      </ul>
    </>
  )
}

function HarmlessList() {
  return <CredentialList label="Probably harmless" list={useCredentials('harmless')} />
}

function ProbablyHarmless({ count }: { count: number }) {
  const [isOpen, setOpen] = useState(false)
  return (
    <>
      <button
        type="button"
        className="row harmless-toggle"
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        <ChevronRight aria-hidden />
        Probably harmless <span className="tag number">{formatCount(count)}</span>
        <span className="small faint clip">
          These raise no alert and are not in the recent grade.
        </span>
      </button>
      {isOpen && <HarmlessList />}
    </>
  )
}

export function Credentials() {
  const tab = tabChoice.useValue()
  const list = useCredentials(tab)
  const counts = list.data?.counts
  return (
    <section aria-labelledby="credentials-title">
      <div className="row">
        <h2 id="credentials-title">Credentials</h2>
        <span className="push-right" />
        {counts && (
          <Segmented
            label="Credentials to list"
            options={TABS.map(({ value, label }) => ({
              value,
              label: `${label} ${formatCount(counts[value])}`,
            }))}
            value={tab}
            onChange={tabChoice.choose}
          />
        )}
      </div>
      <CredentialList label="Credentials" list={list} />
      {!!counts?.harmless && <ProbablyHarmless count={counts.harmless} />}
    </section>
  )
}
