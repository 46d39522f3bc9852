import type { LeakRecord } from '#shared/detection/leaks/record'
import type { Decision, Finding } from '../event'

export const CREDENTIAL_SENT = 'credential_sent'
export const SECRET_FILE_SENT = 'secret_file_sent'

/**
 * The user is asked about each kind of credential and each host, and reads of them in one finding. That of
 * a secret file speaks for the credentials in it.
 */
function inOneFinding(findings: Finding[]): Finding[] {
  const own = findings.filter(({ name }) => name === CREDENTIAL_SENT)
  if (
    findings.some(
      ({ name, response }) => name === SECRET_FILE_SENT && response === own[0]?.response,
    )
  )
    return findings.filter((finding) => !own.includes(finding))
  const detail = own.map((finding) => finding.detail).join('. ')
  return findings.flatMap((finding) =>
    finding === own[0] ? { ...finding, detail } : own.includes(finding) ? [] : finding,
  )
}

/**
 * What is recorded of a call that carries credentials, once it is known whether it runs. One event is
 * the alert: the first sent value, or the finding of a call that was held back.
 */
export function settleSendings(decision: Decision): Decision {
  const { leaks = [], refusal, question, verdict } = decision
  const hasFinding = decision.findings.some(({ name }) => name === CREDENTIAL_SENT)
  if (!hasFinding && leaks.every(({ destination }) => destination === undefined)) return decision
  const runs = refusal === undefined && question === undefined
  const all = inOneFinding(decision.findings)
  // Where nobody was asked, the finding would only repeat the records.
  const findings = all.filter(
    ({ name, response }) => !runs || name !== CREDENTIAL_SENT || response === 'ask',
  )
  const about = (list: Finding[]) =>
    list.filter(({ name }) => name === CREDENTIAL_SENT || name === SECRET_FILE_SENT)
  let needsAlert = runs
    ? about(all).some(({ response }) => response !== 'record') &&
      !about(findings).some(({ response }) => response === 'alert' && verdict !== 'approved')
    : about(findings).length === 0

  function settle(record: LeakRecord): LeakRecord[] {
    if (record.destination === undefined) return [record]
    // A file's value is news only once the agent's own prompt has let the call run.
    if (question !== undefined && record.exposure === 'withheld') return []
    const isAlert = needsAlert && (runs || record.action === 'block')
    if (isAlert) needsAlert = false
    const response = isAlert ? 'alert' : 'record'
    if (runs) return [{ ...record, response, exposure: 'sent' }]
    return [{ ...record, response, action: refusal === undefined ? undefined : 'block' }]
  }
  return { ...decision, findings, leaks: leaks.flatMap(settle) }
}
