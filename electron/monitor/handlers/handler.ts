import type { Input, Method, Output } from '#shared/api/contract'
import type { ActionOrigin } from '#shared/api/events'
import type { SourceHealth } from '../store/watched'

export type Handlers<Names extends Method = Method> = {
  [M in Names]: (input: Input<M>, origin: ActionOrigin) => Output<M> | Promise<Output<M>>
}

export type MethodsOf<Prefix extends string> = Extract<Method, `${Prefix}.${string}`>

/** What handlers need from whoever runs them: the monitor, or a command on its own. */
export interface Runner {
  health(path: string): SourceHealth | undefined
  problem(): string | null
  onChange(): void
  onSourcesChanged(): void
}
