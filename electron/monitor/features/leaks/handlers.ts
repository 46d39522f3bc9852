import type { Input } from '#shared/api/contract'
import type { ActionOrigin } from '#shared/api/events'
import type { Handlers, MethodsOf } from '#shared/api/dispatch'
import {
  DEFAULT_LEAK_SETTINGS,
  type LeakSettings,
  type Silence,
} from '#shared/detection/leaks/settings'
import { describeSilence } from '#shared/features/leaks/describe-silence'
import { messageOf, UserError } from '#shared/util/errors'
import { leakSettingsPath, loadLeakSettings } from '#electron/state/leak-files'
import { isOpenAlert } from '#electron/monitor/db/block'
import { credentialRow, listCredentials, setRotatedAt } from './credentials'
import { closedBySilences, SILENCE_NOTE, silenceFor } from './silences'
import { leakSummary } from './summary'
import type { Workspace } from '#electron/monitor/workspace'
import type { Runner } from '#electron/monitor/runner'
import { writeAtomically } from '#electron/platform/atomic-write'
import { clearSilencedCounts, recountSilenced } from './silenced-counts'

const isSame = (a: Pick<Silence, 'scope' | 'key'>, b: Silence) =>
  a.scope === b.scope && a.key === b.key

const described = (silence: Silence) => ({ ...silence, covers: describeSilence(silence) })

export function leakHandlers(workspace: Workspace, runner: Runner): Handlers<MethodsOf<'leaks'>> {
  const { folder, store, index } = workspace

  function read(): LeakSettings {
    try {
      return loadLeakSettings(folder)
    } catch (error) {
      throw new UserError(
        `Perch ${messageOf(error)}. Repair the file, or run \`perch leaks reset\`.`,
      )
    }
  }

  const save = (settings: LeakSettings) =>
    writeAtomically(leakSettingsPath(folder), `${JSON.stringify(settings, null, 2)}\n`, {
      mode: 0o600,
    })

  /** Runs under the database's write lock, so that two processes cannot undo each other. */
  function change<Result>(work: () => Result): Result {
    const result = store.sql.write(work)
    runner.onChange()
    return result
  }

  /** Gives the number of alerts that it reopens. */
  const undoSilence = (wanted: Input<'leaks.undoSilence'>, origin: ActionOrigin) =>
    change(() => {
      const settings = read()
      const silence = settings.silences.find((other) => isSame(wanted, other))
      if (!silence) throw new UserError('That is not silenced.')
      const silences = settings.silences.filter((other) => other !== silence)
      const { uncovered } = recountSilenced(store, settings.silences, silences)
      store.actions.record('silence', origin, {
        scope: silence.scope,
        label: silence.label,
        isSilenced: false,
      })
      const closed = new Set(closedBySilences(store))
      const { count } = store.acknowledgements.remove(
        uncovered.filter((id) => closed.has(id)),
        origin,
      )
      save({ ...settings, silences })
      return count
    })

  return {
    'leaks.summary': ({ days, utcOffsetMinutes }) => leakSummary(store, days, utcOffsetMinutes),

    'leaks.credentials': ({ state, limit }) => listCredentials(store, state, limit),

    'leaks.markRotated': ({ id, isRotated }, origin) =>
      change(() => {
        const { rule, value, rotatedAt } = credentialRow(store, id)
        if ((rotatedAt !== null) === isRotated) return null
        setRotatedAt(store, id, isRotated ? Date.now() : null)
        store.actions.record('rotate', origin, { id, rule, value, isRotated })
        return null
      }),

    'leaks.settings'() {
      try {
        const settings = read()
        return { ...settings, silences: settings.silences.map(described), problem: null }
      } catch (error) {
        return { ...DEFAULT_LEAK_SETTINGS, silences: [], problem: messageOf(error) }
      }
    },

    'leaks.respond': ({ responses }, origin) =>
      change(() => {
        const settings = read()
        store.actions.record('leak-response', origin, responses)
        save({ ...settings, responses: { ...settings.responses, ...responses } })
        return null
      }),

    'leaks.reset': (_input, origin) =>
      change(() => {
        clearSilencedCounts(store)
        store.actions.record('leak-response', origin, { reset: true })
        store.acknowledgements.remove(closedBySilences(store), origin)
        save(DEFAULT_LEAK_SETTINGS)
        return null
      }),

    'leaks.previewSilence': (target) => described(silenceFor(workspace, target)),

    'leaks.silence': (target, origin) =>
      change(() => {
        const silence = silenceFor(workspace, target)
        const settings = read()
        const silences = [...settings.silences.filter((other) => !isSame(silence, other)), silence]
        const { covered } = recountSilenced(store, settings.silences, silences)
        index.refresh()
        const alerts = covered.filter((id) => isOpenAlert(index.flagsOf(id) ?? 0))
        store.actions.record('silence', origin, {
          scope: silence.scope,
          label: silence.label,
          isSilenced: true,
        })
        const { actionId } = store.acknowledgements.add(alerts, origin, SILENCE_NOTE)
        save({ ...settings, silences })
        return { silence: described(silence), events: covered.length, actionId }
      }),

    'leaks.undoSilence': (wanted, origin) => ({ reopened: undoSilence(wanted, origin) }),

    'leaks.unsilence'(wanted, origin) {
      undoSilence(wanted, origin)
      return null
    },
  }
}
