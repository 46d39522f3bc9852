import type { PerchEvent } from '#shared/api/events'
import { REPOSITORY_POLICY_NAME, type RiskResponse } from '#shared/guard/risk-policy'
import { capitalised } from '#shared/util/capitalised'
import { lastPathPart } from '#shared/util/paths'
import { call, changes } from '../../api/client'
import { useApiQuery } from '../../api/query'
import { ErrorMessage } from '../../ui/Placeholder'
import { attempt, toast } from '../../ui/Toast'

async function setResponse(name: string, response: RiskResponse | null, project: string) {
  await call('policy.setResponse', { name, response, project })
  changes.emit()
}

function InProject({ event, project }: { event: PerchEvent; project: string }) {
  const { data, error } = useApiQuery('policy.risks', { project })
  if (data?.problem) return <ErrorMessage>{data.problem}</ErrorMessage>
  const rule = data?.classes.flatMap(({ rules }) => rules).find(({ id }) => id === event.rule)
  if (!rule) return error && <ErrorMessage>{error}</ErrorMessage>
  const name = lastPathPart(project)
  const current = `In ${name} it is set to ${capitalised(rule.response)} now`
  if (rule.source.setBy === 'repository')
    return (
      <p role="status">
        {current}, by <code>{REPOSITORY_POLICY_NAME}</code> in {rule.source.setIn}.
      </p>
    )
  if (rule.response === 'record' || rule.response === 'off')
    return <p role="status">{current}, so such calls run.</p>

  const choice = (response: RiskResponse, label: string) => (
    <button
      type="button"
      className="button"
      onClick={() =>
        attempt('change the policy', async () => {
          await setResponse(rule.id, response, project)
          toast({
            text: `“${rule.title}” is set to ${capitalised(response)} in ${name}.`,
            undo: () => setResponse(rule.id, rule.chosen, project),
          })
        })
      }
    >
      {label}
    </button>
  )
  return (
    <>
      {rule.response !== event.response && <p role="status">{current}.</p>}
      <div className="applied-choices">
        {choice('record', `Allow in ${name} from now on`)}
        {rule.response === 'block' && choice('ask', 'Ask instead')}
      </div>
      <p className="small">
        Allowing lets every call that meets this rule run in {project}. Perch still records them.
      </p>
    </>
  )
}

/** Gives a risky action's rule a milder response in the event's project. */
export function AllowRule({ event }: { event: PerchEvent }) {
  if (event.response === 'record') return null
  if (event.project === null)
    return <p>Its project is not known. You can set the rule in Policy.</p>
  return <InProject key={event.project} event={event} project={event.project} />
}
