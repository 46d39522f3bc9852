import { z } from 'zod'
import { messageOf, UserError } from '../util/errors'
import { isMethod, schemas, type Input, type Method, type Output, type Reply } from './contract'
import type { ActionOrigin } from './events'

export type Handlers<Names extends Method = Method> = {
  [M in Names]: (input: Input<M>, origin: ActionOrigin) => Output<M> | Promise<Output<M>>
}

export type MethodsOf<Prefix extends string> = Extract<Method, `${Prefix}.${string}`>

export type Dispatch = (method: unknown, input: unknown, origin: ActionOrigin) => Promise<Reply>

/** The one way in to a set of handlers. It checks the input and never throws. */
export function dispatcherFor(
  handlers: Partial<Handlers>,
  onError: (task: `answer ${Method}`, error: unknown) => void,
): Dispatch {
  function run<M extends Method>(method: M, input: unknown, origin: ActionOrigin) {
    const handler: Handlers[M] | undefined = handlers[method]
    const checked = schemas[method].input.safeParse(input)
    if (!handler) throw new UserError('No such method.')
    if (!checked.success)
      throw new UserError(`Bad input for ${method}: ${z.prettifyError(checked.error)}`)
    return handler(checked.data, origin)
  }

  return async (method, input, origin) => {
    try {
      if (!isMethod(method)) throw new UserError('No such method.')
      return { ok: true, value: await run(method, input, origin) }
    } catch (error) {
      if (isMethod(method)) onError(`answer ${method}`, error)
      return { ok: false, error: messageOf(error) }
    }
  }
}
