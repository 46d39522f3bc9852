import { spawnSync } from 'node:child_process'
import { copyFileSync } from 'node:fs'
import { join, posix } from 'node:path'
import { expect, test } from 'vitest'
import { newSandbox } from '../support/monitor'
import { ROOT } from '../support/sandbox'

type Import = [from: string, to: string]

/** From the bottom up. Each may import those before it, and none after it. */
const LAYERS = [
  ['util', 'detection', 'agents', 'guard', 'events', 'features/leaks'].map(
    (name) => `shared/${name}`,
  ),
  ['platform', 'state', 'install', 'guard', 'host', 'monitor', 'cli'].map(
    (name) => `electron/${name}`,
  ),
  ['db', 'ingest', 'features/leaks'].map((name) => `electron/monitor/${name}`),
  ['db', 'query', 'features/leaks'].map((name) => `electron/monitor/${name}`),
]
const downwards = LAYERS.flatMap((layers) =>
  layers.flatMap((upper, at) => layers.slice(0, at).map((lower): Import => [upper, lower])),
)

const MONITOR = 'electron/monitor'
const FEATURES = `${MONITOR}/features`

const ALLOWED: Import[] = [
  ...downwards.map(([upper, lower]): Import => [`${upper}/a`, `${lower}/b`]),
  ['shared/api/contract', 'shared/features/leaks/api'],
  ['shared/api/events', 'shared/events/b'],
  ['shared/features/status/api', 'shared/api/events'],
  ['shared/features/status/api', 'shared/features/sources/api'],
  [`${FEATURES}/status/a`, `${FEATURES}/leaks/index`],
  [`${FEATURES}/status/a`, `${MONITOR}/workspace`],
  [`${FEATURES}/status/a`, 'shared/features/leaks/score'],
  [`${FEATURES}/index`, `${FEATURES}/leaks/index`],
  [`${MONITOR}/monitor`, `${FEATURES}/recovery/index`],
  [`${MONITOR}/api`, `${FEATURES}/index`],
  [`${MONITOR}/query/search/a`, `${MONITOR}/db/b`],
  ['electron/cli/commands/a', `${FEATURES}/leaks/index`],
  ['electron/main/a', 'electron/host/b'],
  ['electron/main/a', 'electron'],
]

const REFUSED: Import[] = [
  ...downwards.map(([upper, lower]): Import => [`${lower}/a`, `${upper}/b`]),
  ...LAYERS[0].map((folder): Import => [`${folder}/a`, 'electron/platform/b']),
  ...[...LAYERS[1], ...LAYERS[2], `${MONITOR}/query`].flatMap((folder): Import[] => [
    [`${folder}/a`, 'electron'],
    [`${folder}/a`, 'electron/main/b'],
  ]),
  ['shared/guard/checks/a', 'shared/api/events'],
  ['shared/api/contract', 'electron/platform/b'],
  ['shared/api/events', 'shared/features/leaks/api'],
  ['shared/api/events', 'shared/api/contract'],
  ['shared/features/status/a', 'shared/api/contract'],
  ['shared/features/status/a', 'shared/features/leaks/score'],
  ['electron/guard/a', 'better-sqlite3'],
  ['electron/main/a', `${MONITOR}/api`],
  ['electron/cli/commands/a', `${FEATURES}/leaks/summary`],
  [`${MONITOR}/ingest/a`, `${MONITOR}/query/b`],
  [`${MONITOR}/query/a`, `${MONITOR}/ingest/b`],
  [`${MONITOR}/query/search/a`, `${MONITOR}/workspace`],
  [`${MONITOR}/db/a`, `${MONITOR}/workspace`],
  [`${MONITOR}/workspace`, `${FEATURES}/leaks/index`],
  [`${MONITOR}/workspace`, `${MONITOR}/monitor`],
  [`${MONITOR}/monitor`, `${FEATURES}/leaks/summary`],
  [`${FEATURES}/status/a`, `${FEATURES}/leaks/summary`],
  [`${FEATURES}/status/a`, `${FEATURES}/index`],
  [`${FEATURES}/status/a`, `${MONITOR}/monitor`],
]

function spellings([from, to]: Import): string[] {
  if (!to.includes('/')) return [to]
  const relative = posix.relative(posix.dirname(from), to).replace(/^(?!\.)/, './')
  return [...new Set([`#${to}`, relative, relative.replace(/\/index$/, '')])]
}

/** Lints each import in every spelling, as a value and as a type, under the project's own rules. */
function lint(imports: Import[]): { text: string; isRefused: boolean }[] {
  const sandbox = newSandbox()
  const files = new Map<string, string[]>()
  const cases = imports.flatMap(([from, to]) => {
    const file = `${from}.ts`
    const lines = files.get(file) ?? []
    files.set(file, lines)
    // A feature may take types from the contract.
    const kinds =
      from.includes('shared/features') && to.endsWith('/contract') ? [''] : ['', 'type ']
    return spellings([from, to]).flatMap((source) =>
      kinds.map((kind) => {
        const line = lines.push(`import ${kind}{ x${lines.length} } from '${source}'`)
        return { place: `${file}:${line}`, text: `${file}: ${lines.at(-1)}` }
      }),
    )
  })
  for (const [file, lines] of files) sandbox.write(join(sandbox.home, file), lines.join('\n'))
  copyFileSync(join(ROOT, '.oxlintrc.json'), join(sandbox.home, '.oxlintrc.json'))

  const oxlint = join(ROOT, 'node_modules/oxlint/bin/oxlint')
  const { stdout } = spawnSync(process.execPath, [oxlint, '-f', 'json', 'electron', 'shared'], {
    cwd: sandbox.home,
    env: sandbox.env,
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
  })
  const refused = JSON.parse(stdout)
    .diagnostics.filter(({ code }) => code.includes('no-restricted-imports'))
    .map(({ filename, labels }) => `${filename.replaceAll('\\', '/')}:${labels[0].span.line}`)
  return cases.map(({ place, text }) => ({ text, isRefused: refused.includes(place) }))
}

test('lint refuses every import that crosses a border', () => {
  expect(lint(REFUSED).filter(({ isRefused }) => !isRefused)).toEqual([])
})

test('lint lets imports point down', () => {
  expect(lint(ALLOWED).filter(({ isRefused }) => isRefused)).toEqual([])
})
