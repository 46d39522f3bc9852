import './leaks.css'
import { Droplets } from 'lucide-react'
import { call } from '../../api/client'
import { useCustomQuery } from '../../api/query'
import { StaleWarning, Pending, Placeholder } from '../../ui/Placeholder'
import { Segmented } from '../../ui/Segmented'
import { Breakdowns } from './Breakdowns'
import { Credentials } from './Credentials'
import { Grade } from './Grade'
import { ScanConversations } from '../conversations'
import { utcOffsetMinutes } from '#shared/util/time'
import { choiceInAddress } from '../../ui/address-bar'

const PERIODS = [
  { value: '7', label: '7d' },
  { value: '30', label: '30d' },
  { value: '90', label: '90d' },
  { value: 'all', label: 'All' },
] as const

const periodChoice = choiceInAddress(
  'leaks',
  'days',
  PERIODS.map(({ value }) => value),
  '30',
)

export function LeaksScreen() {
  const period = periodChoice.useValue()
  const { data, error } = useCustomQuery(
    ['leak summary', period],
    async () => {
      const days = period === 'all' ? null : Number(period)
      return {
        days,
        summary: await call('leaks.summary', {
          days,
          utcOffsetMinutes: utcOffsetMinutes(),
        }),
      }
    },
    { pauseMs: 500 },
  )
  const isEmpty = data?.summary.isEmpty
  return (
    <>
      <div className="screen-bar">
        <h1>Leaks</h1>
        <span className="push-right" />
        {data && !isEmpty && (
          <>
            <ScanConversations />
            <Segmented
              label="Period"
              options={PERIODS}
              value={period}
              onChange={periodChoice.choose}
            />
          </>
        )}
      </div>
      {!data ? (
        <Pending what="the leaks" error={error} />
      ) : isEmpty ? (
        <Placeholder icon={Droplets} title="No leak recorded yet">
          <p>
            The guard looks for credentials and personal data in prompts, tool calls and results.{' '}
            The conversations that your agents have saved can show what leaked before it was
            installed.
          </p>
          <ScanConversations isPrimary />
        </Placeholder>
      ) : (
        <div className="settings leaks">
          <StaleWarning error={error} />
          <Grade {...data} />
          <Credentials />
          <Breakdowns {...data} />
        </div>
      )}
    </>
  )
}
