import { z } from 'zod'
import { isMethod, schemas, type Method, type Reply } from '#shared/api/contract'
import type { ActionOrigin } from '#shared/api/events'
import { messageOf, UserError } from '#shared/text/errors'
import { eventHandlers } from './handlers/events'
import type { Handlers, Runner } from './handlers/handler'
import { sourceHandlers } from './handlers/sources'
import { statusHandlers } from './handlers/status'
import type { Workspace } from './workspace'

export type Dispatch = (method: unknown, input: unknown, origin: ActionOrigin) => Promise<Reply>

/** The one way in to the monitor's features. It checks the input and never throws. */
export function createApi(workspace: Workspace, runner: Runner): Dispatch {
  const handlers: Handlers = {
    ...statusHandlers(workspace, runner),
    ...eventHandlers(workspace, runner),
    ...sourceHandlers(workspace, runner),
  }

  function run<M extends Method>(method: M, input: unknown, origin: ActionOrigin) {
    const checked = schemas[method].input.safeParse(input)
    if (!checked.success)
      throw new UserError(`Bad input for ${method}: ${z.prettifyError(checked.error)}`)
    return handlers[method](checked.data, origin)
  }

  return async (method, input, origin) => {
    try {
      if (!isMethod(method)) throw new UserError('No such method.')
      return { ok: true, value: await run(method, input, origin) }
    } catch (error) {
      return { ok: false, error: messageOf(error) }
    }
  }
}
