import './policy.css'
import { useApiQuery } from '../../api/query'
import { showScreen } from '../../ui/navigation'
import { chooseScope } from './view'

function showPolicy(): void {
  chooseScope(null)
  showScreen('policy')
}

function Remark({ text, link }: { text: string; link: string }) {
  return (
    <button type="button" className="policy-status" onClick={showPolicy}>
      {text} <span className="link">{link}</span>
    </button>
  )
}

/** Goes under the guard's status, which alone would promise more than a policy that stops little. */
export function PolicyStatus() {
  const { data: risks } = useApiQuery('policy.risks', {}, { pauseMs: 1000 })
  if (!risks) return null
  if (risks.problem) return <Remark text="A damaged policy blocks every call." link="Repair it" />
  const responses = risks.classes.flatMap(({ rules }) => rules.map(({ response }) => response))
  const stopping = responses.filter((response) => response === 'ask' || response === 'block').length
  if (stopping >= responses.length / 2) return null
  const subject = stopping > 0 ? 'Most risky actions' : 'Risky actions'
  const state = responses.every((response) => response === 'off') ? 'not checked' : 'only watched'
  return (
    <Remark
      text={`${subject} are ${state}${risks.projects.length > 0 ? ' by default' : ''}.`}
      link="Choose a preset"
    />
  )
}
