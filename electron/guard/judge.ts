import type { AgentKind } from '#shared/agents/kinds'
import type { Masker } from '#shared/detection/masker'
import type { GuardHost } from '#shared/guard/context'
import { decide, failClosed } from '#shared/guard/decide'
import type { Decision, HookEvent } from '#shared/guard/event'
import { LARGE_TEXT } from '#shared/guard/large-results'
import { logError } from '../platform/errors'
import type { Environment } from '../platform/places'
import type { MaskSettings } from '../state/masker'
import { loadCheckContext } from './context'
import { withinDeadline } from './deadline'
import { libraries, maskerOf } from './masking'
import { causeOf } from './stdio'
import { adviceFor } from './unchecked'

/** The event names a large file, and checking that would keep other agents waiting. */
export class NeedsOwnProcess extends Error {}

function readingLittle(host: GuardHost): GuardHost {
  return {
    ...host,
    readText(path) {
      const text = host.readText(path)
      if (text !== null && text.length > LARGE_TEXT) throw new NeedsOwnProcess()
      return text
    },
  }
}

/** Also gives the masker for the event's records, from the files that the checks have read. */
export function judge(
  kind: AgentKind,
  event: HookEvent,
  env: Environment,
  mayTakeLong = true,
): [Decision, Masker] {
  let settings: MaskSettings | undefined
  const masker = () => maskerOf(env, settings)
  try {
    const context = loadCheckContext(env, event.agent, libraries)
    if (!mayTakeLong) context.host = readingLittle(context.host)
    const { detectors, decoys } = context.leaks
    settings = { tripwires: context.tripwires, detectors, scanner: decoys }
    return [withinDeadline(() => decide(event, context)), masker()]
  } catch (error) {
    if (error instanceof NeedsOwnProcess) throw error
    logError('check an event', error)
    return [failClosed(event, causeOf(error), adviceFor(event.through ?? kind, error)), masker()]
  }
}
