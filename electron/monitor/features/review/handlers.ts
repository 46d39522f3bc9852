import { renameSync } from 'node:fs'
import type { Handlers, MethodsOf } from '#shared/api/dispatch'
import type { ActionOrigin } from '#shared/api/events'
import { MAX_ROLE_LENGTH, type ReviewSettings } from '#shared/features/review/api'
import { wholePrompt } from '#shared/features/review/prompts'
import { reviewInWords } from '#shared/features/review/words'
import { messageOf, UserError } from '#shared/util/errors'
import { projectFolder } from '#electron/state/save-policy'
import { logErrors } from '#electron/platform/errors'
import { storableNote } from '#electron/state/app-masker'
import { newest } from '#electron/monitor/query/newest'
import { Selection } from '#electron/monitor/query/selection'
import { ReviewRecords } from './records'
import { planReview, runReview, underReview } from './review'
import { agreedSettings, REVIEW_OFF, reviewFile, roleIn } from './settings'
import type { Workspace } from '#electron/monitor/workspace'
import type { Runner } from '#electron/monitor/runner'

const MAX_OPEN = 5
const MAX_PREVIEW = 200_000

export function reviewHandlers(
  workspace: Workspace,
  runner: Runner,
): Handlers<MethodsOf<'review'>> {
  const { env, folder, store } = workspace
  const file = reviewFile(folder)
  const records = new ReviewRecords(store.sql)

  function change(origin: ActionOrigin, subject: object, next: () => ReviewSettings): null {
    store.sql.write(() => {
      store.actions.record('review-settings', origin, subject)
      file.write(next())
    })
    runner.onChange()
    return null
  }

  return {
    'review.settings'() {
      const requestsThisHour = records.requestsThisHour()
      try {
        return { settings: file.read(), requestsThisHour, problem: null }
      } catch (error) {
        return { settings: REVIEW_OFF, requestsThisHour, problem: messageOf(error) }
      }
    },

    // A command can hold a key, so the audit trail has only its kind.
    'review.turnOn': ({ options }, origin) =>
      change(origin, { on: true, ...options, judge: options.judge.kind }, () => ({
        ...file.read(),
        onSince: Date.now(),
        options,
      })),

    'review.turnOff': (_input, origin) =>
      change(origin, { on: false }, () => {
        records.clearQueue()
        const settings = logErrors('read the review settings', () => file.read())
        // Turning it off must work, but not at the cost of the roles in a file with a typo.
        if (!settings) renameSync(file.path, `${file.path}.damaged`)
        return { ...(settings ?? REVIEW_OFF), onSince: null }
      }),

    'review.setRole'(input, origin) {
      const project = projectFolder(input.folder, env)
      const role = storableNote(folder, input.role.replace(/\s+/g, ' '))?.slice(0, MAX_ROLE_LENGTH)
      return change(origin, { roleIn: project }, () => {
        const settings = file.read()
        const others = settings.roles.filter((other) => other.folder !== project)
        return { ...settings, roles: role ? [...others, { folder: project, role }] : others }
      })
    },

    'review.ofAgent'({ agent }) {
      const project = store.agents.byIds([agent])[0]?.project ?? null
      const set = roleIn(
        logErrors('read the review settings', () => file.read()) ?? REVIEW_OFF,
        project,
      )
      const last = records.last(agent)
      const open = new Selection(workspace.index.refresh(), {
        agents: [agent],
        kinds: ['review'],
        alertsOnly: true,
        acknowledged: false,
      })
      const earlier = store.events.byIds(newest(open, { limit: MAX_OPEN }).map(({ id }) => id))
      return {
        last,
        stillOpen: earlier
          .filter(({ id }) => id !== last?.eventId)
          .map(({ id, detail }) => ({ eventId: id, detail })),
        role: set?.role ?? null,
        roleFolder: set?.folder ?? null,
        isRunning: underReview.has(agent),
      }
    },

    async 'review.preview'(subject) {
      const { questions } = await planReview(workspace, { subject })
      const text = questions.map(({ request }) => wholePrompt(request)).join('\n')
      return {
        requests: questions.length,
        text: text.slice(0, MAX_PREVIEW),
        isCut: text.length > MAX_PREVIEW,
      }
    },

    'review.start'(subject, origin) {
      agreedSettings(folder)
      if (underReview.has(subject.agent))
        throw new UserError('This agent is being reviewed already.')
      store.actions.record('review', origin, subject)
      const name = Object.values(store.agents.names([subject.agent]))[0] ?? 'an agent'
      return runner.jobs.start('review', `Review of ${name}`, async (control) => {
        const { review } = await runReview(workspace, { subject }, control)
        const [first, ...notes] = control.signal.aborted ? [] : reviewInWords(review)
        return {
          summary: first ? `${name}. ${first}` : '',
          notes,
          isTrouble: review.verdict !== 'clean' && !control.signal.aborted,
        }
      })
    },
  }
}
