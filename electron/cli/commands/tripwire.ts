import { Argument, Option, type Command } from 'commander'
import type { Call } from '#shared/api/contract'
import type { TripwireStatus } from '#shared/features/tripwires/api'
import { plural } from '#shared/util/plural'
import { printable } from '#shared/util/printable'
import {
  DECOY_KINDS,
  RESPONSES,
  type DecoyKind,
  type Response,
} from '#shared/detection/tripwires/kinds'
import { namesFolder } from '#shared/util/paths'
import { fullPath } from '../arguments'
import { toJson } from '#shared/util/plain-output'
import { EXIT, print, table, warn } from '../output'
import { pipedText, readSecret } from '../secret-input'
import { withSession } from '../session'

interface Options {
  json?: boolean
  label?: string
  seen?: Response
  sent?: Response
  edits?: 'block' | 'allow'
  agents?: boolean
}

const api = <Result>(work: (call: Call) => Promise<Result>) => withSession(({ call }) => work(call))
const blocksEdits = ({ edits }: Options) => edits && edits === 'block'

function rowOf(tripwire: TripwireStatus): string[] {
  const { id, kind, label, state, trips } = tripwire
  const common = [id, kind, label, state, String(trips)]
  if (tripwire.kind !== 'file') {
    const { onSeen, onSent, path, file } = tripwire
    return [
      ...common,
      `seen: ${onSeen}, sent: ${onSent}`,
      path === null ? 'not planted' : `${path} (${file})`,
    ]
  }
  const { paths, files, changeCount } = tripwire
  const place = paths.length === 1 ? paths[0]! : plural(paths.length, 'path')
  return [
    ...common,
    tripwire.blocksEdits ? 'edits blocked' : 'alert',
    `${place} (${plural(files, 'file')}, ${changeCount} changed)`,
  ]
}

function show(tripwires: TripwireStatus[], { json }: Options): Promise<void> {
  if (json)
    return print(
      tripwires.map((tripwire) =>
        toJson({ ...tripwire, createdAt: new Date(tripwire.createdAt).toISOString() }),
      ),
    )
  return print(
    table([
      ['ID', 'KIND', 'LABEL', 'STATE', 'TRIPS', 'RESPONSE', 'WHERE'],
      ...tripwires.map(rowOf),
    ]),
  )
}

async function create(
  kind: DecoyKind,
  path: string | undefined,
  { json, label, seen, sent }: Options,
): Promise<void> {
  const typed = kind === 'custom' ? await readSecret('Value (not shown): ') : undefined
  const made = await api((call) =>
    call('tripwires.create', { kind, label, path, value: typed, onSeen: seen, onSent: sent }),
  )
  if (json) return print(toJson({ ...made, kind }))
  const fields = Object.entries({
    id: made.id,
    value: made.value,
    secret: made.secret,
    path: made.path,
  })
  await print(table(fields.flatMap(([name, text]) => (text ? [[name, text]] : []))))
  if (made.value) warn('Perch keeps only a hash, so the value is not shown again.')
}

async function test(id: string, { json }: Options): Promise<void> {
  const run = (text?: string) => api((call) => call('tripwires.test', { id, text }))
  const isTerminal = process.stdin.isTTY
  let result = await run((await pipedText()).trim())
  if (isTerminal && result.outcome === 'cannot-test' && result.message.includes('Paste'))
    result = await run(await readSecret('Paste the value (not shown): '))
  await print(json ? toJson(result) : printable(result.message))
  if (result.outcome !== 'trips') process.exitCode = EXIT.failed
}

export function addTripwireCommand(program: Command): void {
  const tripwire = program.command('tripwire').description('decoy secrets and watched files')
  const command = (usage: string, description: string) =>
    tripwire.command(usage).description(description).option('--json', 'print JSON')
  const kind = () =>
    new Argument('<kind>', 'custom reads your own value from a prompt or stdin').choices(
      DECOY_KINDS,
    )
  const edits = () =>
    new Option('--edits <what>', 'whether the guard lets agents edit the files').choices([
      'block',
      'allow',
    ])
  const withResponses = (target: Command) =>
    target
      .addOption(
        new Option(
          '--seen <response>',
          'in a result or prompt (at first: block, which withholds it)',
        ).choices(RESPONSES),
      )
      .addOption(
        new Option(
          '--sent <response>',
          'in a tool’s input (at first: halt, which also blocks)',
        ).choices(RESPONSES),
      )

  withResponses(command('new', 'make a decoy, and print its value once').addArgument(kind()))
    .option('--label <text>', 'a name for it')
    .action((chosen: DecoyKind, options: Options) => create(chosen, undefined, options))

  withResponses(
    command('plant', 'make a decoy in a new file; never overwrites').addArgument(kind()),
  )
    .argument(
      '<path>',
      'the new file, or a folder to make one in',
      (typed) => fullPath(typed) + (namesFolder(typed) ? '/' : ''),
    )
    .option('--label <text>', 'a name for it')
    .action((chosen: DecoyKind, path: string, options: Options) => create(chosen, path, options))

  command('watch', 'alert when a file, or any file in a folder, is changed, added or deleted')
    .argument('[path]', 'with --agents, a project to include', fullPath)
    .option(
      '--agents',
      'watch what steers agents: their settings, hooks, instructions and MCP servers',
    )
    .option('--label <text>', 'a name for it')
    .addOption(edits())
    .action(async (path: string | undefined, options: Options, self: Command) => {
      if (path === undefined && !options.agents) self.error('error: give a path, or --agents')
      const common = { blocksEdits: blocksEdits(options) }
      const watch = await api((call) =>
        options.agents
          ? call('tripwires.watchAgentFiles', { ...common, project: path })
          : call('tripwires.watch', { ...common, path: path!, label: options.label }),
      )
      await show([watch], options)
    })

  command('list', 'list tripwires and their states').action(async (options: Options) => {
    const all = await api((call) => call('tripwires.list', {}))
    if (all.length > 0) await show(all, options)
    else if (!options.json) warn('No tripwires yet. Try `perch tripwire plant env .`.')
  })

  command(
    'test <id>',
    'a dry run on the planted file, or on a value from stdin; exits 1 unless it trips',
  ).action(test)

  withResponses(command('set <id>', 'change what a tripwire does'))
    .addOption(edits())
    .action(async (id: string, options: Options) =>
      show(
        [
          await api((call) =>
            call('tripwires.update', {
              id,
              onSeen: options.seen,
              onSent: options.sent,
              blocksEdits: blocksEdits(options),
            }),
          ),
        ],
        options,
      ),
    )

  for (const [name, isPaused] of [
    ['pause', true],
    ['arm', false],
  ] as const) {
    command(
      `${name} <id>`,
      isPaused ? 'switch a tripwire off for now' : 'switch a paused tripwire on again',
    ).action(async (id: string, options: Options) =>
      show([await api((call) => call('tripwires.update', { id, isPaused }))], options),
    )
  }

  command('accept <id>', 'take the watched files’ present state as right').action(
    async (id: string, options: Options) =>
      show([await api((call) => call('tripwires.accept', { id }))], options),
  )

  command('revoke <id>', 'delete a tripwire, and what Perch planted for it').action(
    async (id: string, { json }: Options) => {
      const result = await api((call) => call('tripwires.revoke', { id }))
      await print(json ? toJson(result) : printable(result.message))
    },
  )

  command('import', 'arm the decoys that are armed in Sonomos Canary')
    .argument('[path]', 'a canaries.jsonl (default: Canary’s usual folders)', fullPath)
    .action(async (path: string | undefined, { json }: Options) => {
      const result = await api((call) => call('tripwires.import', { path }))
      result.skipped.forEach((reason) => warn(`Skipped ${reason}`))
      await print(json ? toJson(result) : `Imported ${plural(result.imported, 'decoy')}.`)
    })
}
