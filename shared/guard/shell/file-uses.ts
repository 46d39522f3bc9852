import { lastPathPart } from '#shared/util/paths'
import { argumentUses, each, type NamedPath } from './argument-uses'
import { gitCommand } from './git'
import { upstreamOf, type Invocation } from './invocations'
import { INSPECTORS, PACKERS, READERS, SENDERS, TAKES_TEXT } from './programs'

/** The paths that each invocation names, and what it plainly does with them. */
export function shellUses(invocations: Invocation[]): NamedPath[][] {
  // What is read on the way into a network program is sent.
  const upstream = upstreamOf(invocations.filter(({ program }) => SENDERS.has(program)))
  return invocations.map((invocation) => {
    const { program, reads, writes } = invocation
    const feedsSender = upstream.has(invocation)
    const uses = argumentUses(invocation).map(([use, path]): NamedPath => {
      const isPassedOn =
        use === 'read' ? !INSPECTORS.has(program) : use === 'unknown' && PACKERS.has(program)
      return [feedsSender && isPassedOn ? 'send' : use, path]
    })
    return [
      ...uses,
      ...each(feedsSender || SENDERS.has(program) ? 'send' : 'read', reads),
      ...each('write', writes),
    ]
  })
}

export function onlyReads(invocation: Invocation): boolean {
  const { program, writes, args } = invocation
  const isReader =
    TAKES_TEXT.has(program) ||
    READERS.has(program) ||
    INSPECTORS.has(program) ||
    /grep$|^rg$/.test(program) ||
    (program === 'git' && /^(?:grep|log|diff)$/.test(gitCommand(args).subcommand))
  return (
    isReader &&
    writes.every((path) => path === '/dev/null') &&
    argumentUses(invocation).every(([use]) => use !== 'write')
  )
}

/** Names that a command is told to leave out of a folder. */
export function exclusions(invocations: Invocation[]): string[] {
  const patterns = invocations.flatMap(({ args }) =>
    args.flatMap((arg, at) =>
      args[at - 1] === '--exclude' ? arg : (/^--exclude=(.+)/.exec(arg)?.[1] ?? []),
    ),
  )
  return patterns.map(lastPathPart)
}
