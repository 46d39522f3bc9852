import type { Step } from '#shared/features/sessions/api'
import { callText, stepInWords } from '#shared/features/sessions/words'
import { Pane } from '../../ui/Pane'
import { fullTime } from '../../ui/time'
import { CallExcerpt, PromptExcerpt } from '../excerpts'
import { CallFacts } from './CallFacts'
import { isTurnStart } from './StepRow'

interface Props {
  agent: string
  step: Step
  onClose: () => void
}

export function StepPane({ agent, step, onClose }: Props) {
  const { words, text } = stepInWords(step)
  const { time } = step
  return (
    <Pane
      label="Step details"
      heading={<span className="faint small">{fullTime(time)}</span>}
      onClose={onClose}
    >
      <div className="detail-body" tabIndex={0} role="group" aria-label="Step">
        <div className="detail-lead">
          <h2>{step.type === 'call' ? 'Tool call' : words}</h2>
          {step.type === 'call' ? <pre>{callText(step)}</pre> : text && <p>{text}</p>}
        </div>
        {step.type === 'call' && (
          <>
            <CallFacts call={step} />
            <CallExcerpt
              {...{ agent, time }}
              callId={step.callId}
              tool={step.toolName}
              summary={step.summary}
            />
          </>
        )}
        {isTurnStart(step) && <PromptExcerpt {...{ agent, time }} />}
      </div>
    </Pane>
  )
}
