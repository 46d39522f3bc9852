import './applied-policy.css'
import type { ReactNode } from 'react'
import type { PerchEvent } from '#shared/api/events'
import { isTrip } from '#shared/events/alerts'
import { REPOSITORY_POLICY_NAME, RISK_CLASSES } from '#shared/guard/risk-policy'
import { RISK_RULES } from '#shared/guard/catalogue'
import { capitalised } from '#shared/util/capitalised'
import { showScreen } from '../../ui/navigation'
import { Prose } from '../../ui/Prose'
import { AllowRule } from './AllowRule'
import { AllowTool } from './AllowTool'

interface Applied {
  /** The list or setting that applied, as a sentence. */
  source: string
  /** The button that allows it, or else where to change it. */
  remedy: ReactNode
}

const hint = (text: string) => (
  <p>
    <Prose text={text} />
  </p>
)

const openPolicy = (
  <button type="button" className="button" onClick={() => showScreen('policy')}>
    Open Policy
  </button>
)

function riskSetting({ setBy, setIn, preset, rule }: PerchEvent): string {
  const owner = setIn === null ? 'the global' : 'the project’s'
  const place = setIn === null ? '' : ` (${setIn})`
  if (setBy === 'preset')
    return preset
      ? `${owner} preset, ${capitalised(preset)}${place}`
      : 'the Watch preset, which holds until you choose one'
  const riskClass = RISK_RULES.find(({ id }) => id === rule)?.class
  if (setBy === 'rule') return `${owner} setting for this rule${place}`
  return `${owner} setting for ${riskClass ? `the class “${RISK_CLASSES[riskClass]}”` : 'its class'}${place}`
}

function appliedTo(event: PerchEvent): Applied | null {
  const { setBy, setIn, response, scanner, rule, outcome } = event
  const isSetTo = `It was set to ${capitalised(response ?? 'block')} by`
  if (setBy === 'allowlist') {
    const list = setIn === null ? 'the global allowlist' : `the allowlist of ${setIn}`
    return { source: `The tool was not on ${list}.`, remedy: <AllowTool event={event} /> }
  }
  if (setBy === 'fullsend-variable' || scanner === 'tool_allowlist_pretool') {
    return {
      source: 'The tool was not on fullsend’s list.',
      remedy: hint(
        'Perch cannot change that list. Add the tool to `FULLSEND_TOOL_ALLOWLIST` where the agent is started, and start it again.',
      ),
    }
  }
  if (setBy === 'repository') {
    return {
      source: `${isSetTo} the repository in ${setIn ?? 'the project'}.`,
      remedy: hint(
        `Your own settings cannot loosen that. Change its \`${REPOSITORY_POLICY_NAME}\`.`,
      ),
    }
  }
  if (setBy === 'own-rule') {
    const where = setIn === null ? '' : ` for ${setIn}`
    return { source: `${isSetTo} a rule of your own${where}.`, remedy: openPolicy }
  }
  if (setBy !== null)
    return { source: `${isSetTo} ${riskSetting(event)}.`, remedy: <AllowRule event={event} /> }

  if (event.kind !== 'finding' || outcome !== 'blocked' || !scanner?.startsWith('perch_'))
    return null
  if (event.tripwire !== null)
    return {
      source: 'A tripwire refused it.',
      remedy: hint('To allow it, change that tripwire’s response, or remove it, in Tripwires.'),
    }
  if (isTrip(rule))
    return {
      source: 'The call held fullsend’s canary token.',
      remedy: hint('No setting allows that while `FULLSEND_CANARY_TOKEN` is set for the agent.'),
    }
  if (scanner === 'perch_allowlist')
    return { source: 'The record does not say which allowlist applied.', remedy: openPolicy }
  if (response === 'ask')
    return {
      source: 'Perch asks about it under every preset.',
      remedy: hint('You can allow it in the inbox.'),
    }
  // A deletion that would take Perch along is refused under its own rule's name.
  if (scanner === 'perch_self' || scanner === 'perch_risk')
    return {
      source: 'Perch refuses what would remove or change it, whatever the policy says.',
      remedy: hint('No setting allows it. If you want it done, do it yourself in a terminal.'),
    }
  return null
}

/** Which rule and which list or setting an event met, and how to allow it from now on. */
export function AppliedPolicy({ event }: { event: PerchEvent }) {
  const applied = appliedTo(event)
  if (!applied) return null
  return (
    <section className="applied-policy" aria-label="What applied">
      <h3>What applied</h3>
      <p>
        The rule is <code>{event.rule}</code>. {applied.source}
      </p>
      {applied.remedy}
    </section>
  )
}
