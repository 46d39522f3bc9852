import type { Input } from '#shared/api/contract'
import {
  VERDICTS,
  type CheckupCredential,
  type CheckupFinding,
  type CheckupReport,
  type Tally,
} from '#shared/features/checkup/api'
import { REPLAYED_CHECKS, responseTo } from '#shared/features/checkup/past-calls'
import { stopsIn } from '#shared/features/checkup/words'
import type { Credential } from '#shared/features/leaks/api'
import {
  DEFAULT_RISK_POLICY,
  layersFor,
  type Preset,
  type RiskPolicy,
} from '#shared/guard/risk-policy'
import { SEVERITIES } from '#shared/util/severity'
import { listCredentials } from '#electron/monitor/features/leaks/index'
import { stepsAround } from '#electron/monitor/features/sessions/index'
import type { Store } from '#electron/monitor/db/store'
import type { Workspace } from '#electron/monitor/workspace'
import { loadRiskPolicy } from '#electron/state/risk-policy-file'
import { basisIn } from './basis'
import { Records, type StoredCall } from './records'

type Judged = Omit<CheckupFinding, 'isKnownSession'>
type Reason = CheckupFinding['reasons'][number] & Pick<CheckupFinding, 'verdict'>

const SEVERITY_OF = new Map(REPLAYED_CHECKS.map(({ id, severity }) => [id, severity]))

const worstFirst = (a: Pick<Reason, 'verdict' | 'severity'>, b: typeof a) =>
  VERDICTS.indexOf(b.verdict) - VERDICTS.indexOf(a.verdict) ||
  SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity)

/** Nothing for a call that the policy would have let pass without a word. */
function judged({ hash, hits, ...call }: StoredCall, policy: RiskPolicy): Judged | [] {
  const layers = layersFor(policy, call.project, [])
  const reasons = hits
    .flatMap((hit): Reason | [] => {
      const { rule, subject, stake, isHarmless } = hit
      const response = responseTo(hit, layers)
      const severity = isHarmless ? 'low' : SEVERITY_OF.get(rule)
      if (response === 'off' || response === 'record' || !severity) return []
      return { rule, severity, subject, stake, verdict: response }
    })
    .sort(worstFirst)
  return reasons[0] ? { ...call, id: hash.toString(36), verdict: reasons[0].verdict, reasons } : []
}

function tallyOf(findings: Judged[]): Tally {
  const tally = { alert: 0, ask: 0, block: 0 }
  for (const { verdict } of findings) tally[verdict]++
  return tally
}

const hasPage = (session: string | null, { agents }: Store) =>
  agents.byIds([session]).some(({ calls }) => calls > 0)

function withLastSighting(credential: Credential, workspace: Workspace): CheckupCredential {
  const { store } = workspace
  const { eventId, lastSeen } = credential
  const isStored = store.events.byIds([eventId]).length > 0
  const around = isStored ? stepsAround(workspace, { eventId, before: 0, after: 0 }) : null
  const { agent: session = null, callId = null, call = null } = around ?? {}
  return {
    ...credential,
    session,
    callId,
    isKnownSession: hasPage(session, store),
    time: call?.time ?? lastSeen,
    tool: call?.toolName ?? null,
  }
}

function listed(findings: Judged[], limit: number, store: Store): CheckupFinding[] {
  const rank = ({ verdict, reasons }: Judged) => ({ verdict, severity: reasons[0]!.severity })
  return findings
    .toSorted((a, b) => worstFirst(rank(a), rank(b)) || b.time - a.time || b.line - a.line)
    .slice(0, limit)
    .map((finding) => ({ ...finding, isKnownSession: hasPage(finding.session, store) }))
}

export function reportOn(
  workspace: Workspace,
  { preset: asked, limit }: Input<'checkup.report'>,
): CheckupReport {
  const { store, folder } = workspace
  const records = new Records(store.sql)
  const run = records.lastRun()
  const calls = run ? records.riskyCalls() : []
  const own = loadRiskPolicy(folder)
  const under = (preset: Preset | null) =>
    calls.flatMap((call) => judged(call, preset ? { ...DEFAULT_RISK_POLICY, preset } : own))
  const preset = asked ?? (own.preset === null ? 'standard' : null)
  const findings = under(preset)
  const tally = tallyOf(findings)
  const { credentials, counts } = listCredentials(store, 'to-rotate', limit)
  return {
    lastRun: run
      ? {
          time: run.time,
          isComplete: run.isComplete === 1,
          isOutdated: run.basis !== basisIn(folder),
        }
      : null,
    sessions: run?.sessions ?? 0,
    calls: run?.calls ?? 0,
    preset,
    wouldStop: stopsIn(tally),
    tally,
    presets: {
      watch: tallyOf(under('watch')),
      standard: tallyOf(under('standard')),
      strict: tallyOf(under('strict')),
    },
    ownPolicy: own.preset === null ? null : tallyOf(under(null)),
    toRotate: counts['to-rotate'],
    findings: listed(findings, limit, store),
    credentials: credentials.map((credential) => withLastSighting(credential, workspace)),
  }
}
