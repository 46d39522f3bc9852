import './checkup.css'
import { RotateCw, Stethoscope } from 'lucide-react'
import { useState } from 'react'
import { policyName } from '#shared/features/checkup/words'
import { formatCount, plural } from '#shared/util/plural'
import { call } from '../../api/client'
import { useApiQuery } from '../../api/query'
import { inPlace } from '../../ui/address-bar'
import { Pending, Placeholder, StaleWarning } from '../../ui/Placeholder'
import { timeAgo } from '../../ui/time'
import { attempt } from '../../ui/Toast'
import { useKeys } from '../../ui/use-keys'
import { SearchedFolders, useConversations } from '../conversations'
import { FindingPane } from './FindingPane'
import { Overview } from './Overview'
import { RowList } from './RowList'
import { rowOfCredential, rowOfFinding } from './rows'
import { openFinding, useCheckupView } from './view'

const PAGE = 200
const CREDENTIALS_SHOWN = 5

const start = () => attempt('start the check-up', () => call('checkup.run', {}))

function Invitation({ isRunning }: { isRunning: boolean }) {
  const { data } = useConversations()
  if (data?.conversations === 0)
    return (
      <Placeholder icon={Stethoscope} title="No saved sessions yet">
        <p>
          Once an agent has saved a session, the check-up shows what Perch would have stopped in it.
        </p>
        <SearchedFolders folders={data.folder} />
      </Placeholder>
    )
  return (
    <Placeholder icon={Stethoscope} title="What would Perch have stopped?">
      <p>
        The check-up replays {data ? plural(data.conversations, 'saved session') : 'saved sessions'}{' '}
        through the rules for risky actions, and looks for credentials that reached a model. It runs
        nothing, raises no alert, and nothing leaves this machine.
      </p>
      <button type="button" className="button primary" disabled={isRunning} onClick={start}>
        {isRunning ? 'Checking…' : 'Run the check-up'}
      </button>
    </Placeholder>
  )
}

export function CheckupScreen() {
  const { preset, finding: openId } = useCheckupView()
  const [limit, setLimit] = useState(PAGE)
  const [showsAllCredentials, setShowsAllCredentials] = useState(false)
  const { data: report, error } = useApiQuery('checkup.report', { preset, limit }, { pauseMs: 500 })
  const { data: jobs } = useApiQuery('jobs.list', {})
  const isRunning = jobs?.some(({ kind, state }) => kind === 'checkup' && state === 'running')
  const lastRun = report?.sessions ? report.lastRun : null

  const findings = lastRun ? report!.findings.map(rowOfFinding) : []
  const credentials = (lastRun ? report!.credentials.map(rowOfCredential) : []).filter(
    ({ id }, at) => showsAllCredentials || at < CREDENTIALS_SHOWN || id === openId,
  )
  const rows = [...credentials, ...findings]
  const at = rows.findIndex(({ id }) => id === openId)
  const open = rows[at]
  const step = (by: number) =>
    inPlace(() => openFinding(rows[Math.max(0, Math.min(rows.length - 1, at + by))]?.id ?? null))
  useKeys({ j: () => step(1), k: () => step(-1), Escape: () => openFinding(null) })

  return (
    <div className="split checkup">
      <div className="split-main">
        <div className="screen-bar">
          <h1>Check-up</h1>
          {lastRun && (
            <>
              <span className="small faint clip push-right">Last run {timeAgo(lastRun.time)}</span>
              <button type="button" className="button" disabled={isRunning} onClick={start}>
                <RotateCw aria-hidden />
                Run again
              </button>
            </>
          )}
        </div>
        {!report ? (
          <Pending what="the check-up" error={error} />
        ) : !lastRun ? (
          <Invitation isRunning={Boolean(isRunning)} />
        ) : (
          <div className="settings">
            <StaleWarning error={error} />
            <Overview report={report} isRunning={Boolean(isRunning)} />
            <RowList
              title="Credentials to rotate"
              rows={credentials}
              openId={openId}
              action={
                credentials.length < report.credentials.length && (
                  <button
                    type="button"
                    className="link"
                    onClick={() => setShowsAllCredentials(true)}
                  >
                    Show {formatCount(report.credentials.length - credentials.length)} more
                  </button>
                )
              }
            />
            <RowList
              title={`Risky calls under ${report.preset ? policyName(report.preset) : 'your policy'}`}
              rows={findings}
              openId={openId}
            />
            {findings.length < report.wouldStop + report.tally.alert && (
              <section>
                <button type="button" className="button" onClick={() => setLimit(limit + PAGE)}>
                  Show more
                </button>
              </section>
            )}
          </div>
        )}
      </div>
      {open && <FindingPane key={open.id} row={open} />}
    </div>
  )
}
