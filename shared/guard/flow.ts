import type { Call } from './call'
import { isChange } from './file-use'
import type { Invocation } from './shell/invocations'
import { joinPath } from './shell/state'

/** What reaches a program, by each of the three ways. */
export interface Arrivals<Data> {
  input?: Data
  args?: Data
  file?: Data
}

/** Follows some kind of data along a shell line, through pipes, substitutions and the files that it is saved in. */
export class Flow<Data> {
  /** By path. */
  readonly saved = new Map<string, Data>()
  readonly arrivals = new Map<Invocation, Arrivals<Data>>()

  /** `outputOf` says what a program gives out. `savedBy` names the files that it writes without being told to. */
  constructor(
    private readonly call: Call,
    outputOf: (invocation: Invocation, arrivals: Arrivals<Data>) => Data | undefined,
    savedBy: (invocation: Invocation) => string[] = () => [],
  ) {
    const outputs = new Map<Invocation, Data | undefined>()
    const files = new Map<Invocation | undefined, Call['files']>()
    for (const file of call.files) if (!files.get(file.by)?.push(file)) files.set(file.by, [file])
    // Of a pipeline's stages, the last is the one whose output arrives.
    const last = (sources: Invocation[]) =>
      sources.map((from) => outputs.get(from)).findLast(Boolean)
    for (const invocation of call.programs) {
      const own = files.get(invocation) ?? []
      const arrivals = {
        input: last(invocation.piped),
        args: last(invocation.substituted),
        file: own
          .map(({ use, path }) => (use === 'write' ? undefined : this.saved.get(path)))
          .find(Boolean),
      }
      this.arrivals.set(invocation, arrivals)
      const output = outputOf(invocation, arrivals)
      if (output === undefined) continue
      outputs.set(invocation, output)
      const named = [...invocation.writes, ...savedBy(invocation)]
      const paths = [
        ...own.filter(isChange).map(({ path }) => path),
        ...named.map((path) => this.locate(invocation, path)),
      ]
      for (const path of paths)
        if (!/^\/(?:dev\/(?!shm)|proc\/)/.test(path)) this.saved.set(path, output)
    }
  }

  /** What the line saves in a file that a program names. */
  savedIn(invocation: Invocation, path: string): Data | undefined {
    return this.saved.size > 0 ? this.saved.get(this.locate(invocation, path)) : undefined
  }

  private locate(invocation: Invocation, path: string): string {
    return (
      this.call.locate(invocation, path) ??
      joinPath(invocation.state.folder, path.replace(/^\.\//, ''))
    )
  }
}
