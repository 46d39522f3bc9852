import fc from 'fast-check'
import { afterAll, describe, expect, test } from 'vitest'
import { readOwnRule, readRepositoryPolicy } from '#shared/guard/read-risk-policy'
import {
  DEFAULT_RISK_POLICY,
  layersFor,
  PRESETS,
  RISK_RESPONSES,
  rulingFor,
} from '#shared/guard/risk-policy'
import { GuardedProject } from '../support/guarded-project'

const RULE = { id: 'wipe', class: 'local_data_loss', response: 'ask' } as const
const ruling = (policy, repositories = [], isHarmless = false) =>
  rulingFor(
    layersFor({ ...DEFAULT_RISK_POLICY, ...policy }, '/work/shop/api', repositories),
    RULE,
    isHarmless,
  )
const inProject = (folder, settings) => ({ folder, preset: null, responses: {}, ...settings })

test.each([
  [{}, { response: 'alert', setBy: 'preset' }],
  [{ preset: 'standard' }, { response: 'ask', setBy: 'preset', preset: 'standard' }],
  [{ responses: { local_data_loss: 'block' } }, { response: 'block', setBy: 'class' }],
  [{ responses: { local_data_loss: 'block', wipe: 'off' } }, { response: 'off', setBy: 'rule' }],
  [
    { responses: { wipe: 'block' }, projects: [inProject('/work/shop', { preset: 'watch' })] },
    { response: 'alert', setBy: 'preset', setIn: '/work/shop', preset: 'watch' },
  ],
  [
    {
      projects: [
        inProject('/work', { preset: 'strict' }),
        inProject('/work/shop', { responses: { wipe: 'record' } }),
        inProject('/work/sho', { responses: { wipe: 'block' } }),
      ],
    },
    { response: 'record', setBy: 'rule', setIn: '/work/shop' },
  ],
])('%j gives %j', (policy, expected) => {
  expect(ruling(policy)).toEqual(expected)
})

test('only strict asks where nothing would be lost', () => {
  const responses = PRESETS.map((preset) => ruling({ preset }, [], true).response)
  expect(responses).toEqual(['record', 'record', 'ask'])
})

test('a repository never loosens a response', () => {
  const response = fc.constantFrom(...RISK_RESPONSES)
  const settings = fc.record({
    preset: fc.constantFrom(null, ...PRESETS),
    responses: fc.record({ wipe: response, local_data_loss: response }, { requiredKeys: [] }),
  })
  const rank = (...args) => RISK_RESPONSES.indexOf(ruling(...args).response)
  fc.assert(
    fc.property(settings, settings, settings, fc.boolean(), (own, root, inner, isHarmless) => {
      expect(rank(own, [root], isHarmless)).toBeGreaterThanOrEqual(rank(own, [], isHarmless))
      expect(rank(own, [inner, root], isHarmless)).toBeGreaterThanOrEqual(
        rank(own, [root], isHarmless),
      )
    }),
    { seed: 12 },
  )
})

const named = (fields) => ({ name: 'Mine', response: 'ask', ...fields })

test.each([
  [[], 'not a JSON object'],
  [{ version: 2 }, 'version 1'],
  [{ presets: 'strict' }, 'has a field that is none of'],
  [{ preset: 'lax' }, 'preset must be one of'],
  [{ rules: [named({})] }, 'program, args, path or host must be given'],
  [{ rules: [named({ program: 'git push' })] }, 'must be one word'],
  [{ rules: [named({ host: 'https://example.com' })] }, 'no port or path'],
  [{ rules: [named({ program: 'a', project: '/' })] }, 'rules[0] has a field'],
  [{ rules: [named({ program: 'a', name: 'Safe\u001b[2K' })] }, 'control character'],
  [{ rules: [named({ program: 'a', name: 'x'.repeat(81) })] }, 'longer than 80'],
  [{ rules: Array.from({ length: 201 }, () => named({ program: 'a' })) }, 'more than 200'],
])('repository policy %# is refused with its cause', (value, cause) => {
  expect(() => readRepositoryPolicy(value)).toThrow(cause)
})

describe('an own rule', () => {
  const project = new GuardedProject()
  afterAll(() => project.dispose())

  function matches(fields, call) {
    const example = typeof call === 'string' ? { input: { command: call } } : call
    const rules = [readOwnRule(named(fields), '')]
    return project.rulesFor({ ...example, rules }).includes('own_rule')
  }
  test('that blocks is heard, however many milder ones match', () => {
    const responses = [...Array.from({ length: 50 }, () => 'record'), 'block']
    const rules = responses.map((response) => readOwnRule(named({ response, program: '*' }), ''))
    const { verdict, findings } = project.decide({ input: { command: 'ls' }, rules })
    expect([verdict, findings.length]).toEqual(['blocked', 1])
    expect(project.rulesFor({ input: { command: 'ls' }, rules: rules.slice(0, -1) })).toHaveLength(
      10,
    )
  })

  const read = (file_path) => ({ tool: 'Read', input: { file_path } })

  test.each([
    [
      { program: 'make', args: 'deploy*' },
      [
        '/usr/bin/make -j2 deploy-eu',
        'ssh build "cd app && make deploy"',
        'x=make; env A=1 $x deploy',
      ],
      ['make test', 'make test; ls deploy', 'git commit -m "make deploy"', 'make deploy --help'],
    ],
    [{ program: 'sudo' }, ['sudo ls', 'sh -c "sudo -u web ls"'], ['man sudo']],
    [
      { args: ['--context=prod*'] },
      ['kubectl --context prod-eu get pods', 'helm list --context=prod'],
      ['kubectl --context dev get prod'],
    ],
    [
      { program: 'mcp__db__*', args: ['*orders*'] },
      [{ tool: 'mcp__db__query', input: { sql: 'select 1 from orders' } }],
      [{ tool: 'mcp__db__query', input: { sql: 'select 1' } }],
    ],
    [
      { path: 'docs/guide.md' },
      ['cat docs/guide.md', 'cd docs; cat *.md', 'rm -r docs', read('docs/guide.md')],
      ['ls docs', 'echo docs/guide.md', read('src/docs/guide.md')],
    ],
    [{ path: '*.pem' }, ['cat keys/a.pem', read('/etc/ssl/b.pem')], ['cat a.pem.txt']],
    [{ path: 'project' }, [read('src/project/a')], [read('README.md')]],
    [
      { path: 'src/**/*.sql' },
      [read('src/a.sql'), read('src/a/b.sql'), 'rm -r src'],
      [read('src/a.ts'), read('a.sql'), 'ls src'],
    ],
    [
      { program: 'rm', path: '~/Documents' },
      ['rm ~/Documents/taxes.pdf'],
      ['cat ~/Documents/taxes.pdf; rm debug.log'],
    ],
    [
      { host: '*.Example.com' },
      [
        'curl https://API.example.com:8443/x',
        'ssh root@db.example.com uptime',
        { tool: 'WebFetch', input: { url: 'https://www.example.com/' } },
      ],
      [
        'curl https://example.org/a.example.com',
        'echo https://api.example.com',
        { tool: 'Write', input: { file_path: 'a.md', content: 'https://api.example.com' } },
      ],
    ],
  ])('%j', (fields, hits, passes) => {
    expect(hits.filter((call) => !matches(fields, call))).toEqual([])
    expect(passes.filter((call) => matches(fields, call))).toEqual([])
  })
})
