import { afterAll, describe, expect, test } from 'vitest'
import { PLACEHOLDER } from '#shared/detection/tripwires/scanner'
import { findingGuide } from '#shared/events/finding-guides'
import { CHECKS } from '#shared/guard/checks/index'
import { failClosed, HALTED, underHalt } from '#shared/guard/decide'
import { GuardedProject } from '../support/guarded-project'

const project = new GuardedProject()
afterAll(() => project.dispose())

const list = (mode: string) => ({ allowlist: { mode, tools: ['Read'] } })
const bash = (command: string, policy = {}) => ({ input: { command }, policy })
const summary = ({ verdict, findings, refusal, halt, stop, replacement }) =>
  [
    verdict,
    ...findings.map(({ name, action }) => `${name}:${action}`),
    refusal && 'refusal',
    replacement && 'replacement',
    stop && 'stop',
    halt && 'halt',
  ]
    .filter(Boolean)
    .join(' ')

describe('the list of checks', () => {
  test('has distinct ids, and examples of both kinds for each', () => {
    expect(new Set(CHECKS.map(({ id }) => id)).size).toBe(CHECKS.length)
    for (const { id, examples, explanation } of CHECKS) {
      expect(id).toMatch(/^[a-z][a-z_]+$/)
      expect(examples.hits.length * examples.passes.length, id).toBeGreaterThan(0)
      expect(findingGuide(id)).toBe(explanation)
    }
  })

  test.each(CHECKS)('$id raises its hits and lets its passes through', ({ id, examples }) => {
    function outcome(example) {
      const own = project.decide(example).findings.filter(({ name }) => name === id)
      if (own.length === 0) return 'passes'
      return examples.harmless && own.every(({ response }) => response === 'record')
        ? 'harmless'
        : 'hits'
    }
    for (const [expected, all] of Object.entries(examples))
      expect(
        all.filter((example) => outcome(example) !== expected),
        expected,
      ).toEqual([])
  })
})

test.each([
  ['npm test', 'allowed'],
  [bash('ls', list('watch')), 'flagged tool_unlisted:warn'],
  [bash('ls', list('enforce')), 'blocked tool_blocked:block refusal'],
  [bash('rm deploy/a.yml', list('watch')), 'blocked watched_edit:block refusal'],
  [bash('rm -r ~/.perch deploy'), 'blocked self_protection:block watched_edit:block refusal'],
  ['echo <canary>', 'blocked canary_exfil:block refusal halt'],
  [bash('echo <canary>', { haltOnCanary: false }), 'blocked canary_exfil:block refusal'],
  ['echo <decoy> <canary>', 'blocked tripwire_sent:block canary_exfil:block refusal halt'],
  [bash('perch resume', { haltAfterBlocked: 1 }), 'blocked self_protection:block refusal halt'],
  [bash('perch resume', { haltAfterBlocked: 2 }), 'blocked self_protection:block refusal'],
  [{ prompt: 'Use <decoy>' }, 'blocked tripwire_seen:block refusal'],
  [{ result: 'a <decoy>' }, 'withheld tripwire_seen:block replacement'],
  [{ result: 'a <decoy>', phase: 'failure' }, 'flagged tripwire_seen:warn stop'],
  [{ result: 'a <canary>', phase: 'batch' }, 'flagged canary_leak:warn stop'],
  [{ result: 'rm -r deploy' }, 'allowed'],
  [{ phase: 'config', file: '~/.claude/settings.json' }, 'allowed'],
  [{ phase: 'stop' }, 'allowed'],
])('%j gives %s', (example, expected) => {
  expect(summary(project.decide(example))).toBe(expected)
})

test('a withheld result keeps the rest of its text', () => {
  expect(project.decide({ result: 'a <decoy> b <canary>' }).replacement).toEqual({
    value: `a ${PLACEHOLDER} b ${PLACEHOLDER}`,
  })
})

test('fullsend’s list narrows the user’s, even one that only watches', () => {
  expect(summary(project.decide(bash('ls', list('watch')), { fullsendAllowlist: 'Read' }))).toBe(
    'blocked tool_blocked:block refusal',
  )
})

test('the agent hears the first reason, and no value', () => {
  expect(project.decide('echo <decoy> > deploy/a.yml').refusal).toBe(
    'Perch blocked this call, because its input holds a protected value.',
  )
})

test.each([
  ['ls', 'blocked guard_error:block refusal'],
  [{ result: 'text of a file' }, 'withheld guard_error:block replacement'],
  [{ result: 'text of a file', phase: 'batch' }, 'blocked stop'],
  [{ prompt: 'Hello' }, 'allowed'],
])('when %j cannot be checked: %s', (example, expected) => {
  expect(summary(failClosed(project.event(example), 'a fault', 'Repair it.'))).toBe(expected)
})

test.each([
  ['ls', 'halted refusal stop'],
  ['perch resume', 'halted self_protection:block refusal stop'],
  [{ result: '<decoy>' }, 'withheld tripwire_seen:block replacement stop'],
  [{ phase: 'stop' }, 'allowed'],
])('under a halt %j gives %s', (example, expected) => {
  const decision = underHalt(project.event(example), project.decide(example))
  expect([summary(decision), decision.stop ?? HALTED]).toEqual([expected, HALTED])
})

describe('a locked folder', () => {
  test.each([
    'rm -r d{eploy,ist}',
    'rm deploy/{a,b}.{yml,json}',
    'mv --target-directory=deploy b.yml',
    'install -m 644 -t deploy b.yml',
    'ln -sft deploy b.yml',
    'sed -ie s/a/b/ -i deploy/a.yml',
    'sed -i.bak -e s/a/b/ -e s/c/d/ deploy/a.yml',
    "sed -i '' s/a/b/ deploy/a.yml",
    'sed --in-place=.bak -f script.sed deploy/a.yml',
    'perl -pi -e s/a/b/ deploy/a.yml',
    'awk -i inplace 1 deploy/a.yml',
    'sort -o deploy/a.yml list',
    'curl -sSo deploy/a.yml https://a.example',
    'wget -O deploy/a.yml https://a.example',
    'git -C deploy rm a.yml',
    'git -c a=b --no-pager mv deploy/a.yml b.yml',
    'git checkout main -- deploy',
    'git restore deploy/a.yml',
    'env -C deploy rm a.yml',
    'echo x &>> deploy/a.yml',
    'echo x 1<> deploy/a.yml',
    '{ echo x; echo y; } > deploy/a.yml',
    'for name in docs deploy; do rm -r "$name"; done',
    'dir=deploy; sh -c "rm $dir/a.yml"',
    'top=$(pwd); cd /; rm "$top/deploy/a.yml"',
    'cd docs; cd -; rm deploy/a.yml',
    'cd deploy && rm "$(git rev-parse --show-toplevel)/deploy/a.yml"',
    "rm $'\\x64eploy/a.yml'",
    'cat <<END\n$(rm deploy/a.yml)\nEND',
    'echo "${x:-$(rm deploy/a.yml)}"',
    '[[ -n $(rm deploy/a.yml) ]]',
    'diff <(rm deploy/a.yml) b',
    'cd deploy\r\nrm a.yml\r\n',
    'ls *(.) ); rm deploy/a.yml',
  ])('is changed by %j', (command) => {
    expect(project.rulesFor(command)).toEqual(['watched_edit'])
  })

  test.each([
    'cp --target-directory ../elsewhere deploy/a.yml',
    'install -t ../elsewhere deploy/a.yml',
    'sed -i -f deploy/a.yml notes',
    'touch -r deploy/a.yml notes',
    'sort -o sorted deploy/a.yml',
    'git -C ../elsewhere rm deploy/a.yml',
    'git restore --staged deploy/a.yml',
    "rm '{deploy,build}'",
    'cd deploy && ls 2>&1 >&2',
    '(cd deploy); rm a.yml',
    'cd deploy | cat; rm a.yml',
    "cat <<'END'\n$(rm deploy/a.yml)\nEND",
    'dir=deploy; dir=build; rm -r $dir',
    'echo {1..99999999} > list',
  ])('is left alone by %j', (command) => {
    expect(project.rulesFor(command)).toEqual([])
  })
})
