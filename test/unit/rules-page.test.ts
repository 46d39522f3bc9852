import { join } from 'node:path'
import { format, resolveConfig } from 'prettier'
import { expect, test } from 'vitest'
import { CLASS_IDS, RISK_RULES } from '#shared/guard/catalogue'
import { CHECKS } from '#shared/guard/checks/index'
import { PRESETS, presetResponse, RISK_CLASSES } from '#shared/guard/risk-policy'
import { ROOT } from '../support/sandbox'

const MAX_EXAMPLES = 3

const INTRODUCTION = `# Rules

These are the guard's built-in rules. [Policy](policy.md) explains the presets and how to change a response. The
examples are text for \`perch check\`; do not run them. Many depend on what is on the disk, and assume a repository with
uncommitted work.

This page is made from the checks in \`shared/guard/checks/\`. To rewrite it, run
\`npx vitest run --project core test/unit/rules-page.test.ts --update\`.`

function examplesOf({ examples }) {
  const commands = (all = []) =>
    all.filter((one) => typeof one === 'string' && /^.{1,110}$/.test(one) && !/<\w+>/.test(one))
  const lines = [
    ['# Raises it', examples.hits],
    ['# Loses nothing now, so it is only recorded', examples.harmless],
    ['# Does not raise it', examples.passes],
  ].flatMap(([heading, all]) =>
    commands(all).length > 0 ? [heading, ...commands(all).slice(0, MAX_EXAMPLES)] : [],
  )
  return lines.length > 0 ? ['```text', ...lines, '```'].join('\n') : ''
}

const section = (check) =>
  `### \`${check.id}\`\n\n**${check.explanation.title}.** ${check.explanation.meaning}\n\n${examplesOf(check)}`

const table = (head, rows) =>
  [head, head.map(() => '-'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n')

function page() {
  const classes = CLASS_IDS.flatMap((id) => {
    const rules = RISK_RULES.filter((rule) => rule.class === id)
    const rows = rules.map((rule) => [
      `\`${rule.id}\``,
      rule.severity,
      ...PRESETS.map((preset) => presetResponse(preset, rule)),
    ])
    return [
      `## ${RISK_CLASSES[id]}\n\nThe id of this class is \`${id}\`.`,
      table(['Rule', 'Severity', ...PRESETS.map((preset) => `Under \`${preset}\``)], rows),
      ...rules.map(section),
    ]
  })
  return [
    INTRODUCTION,
    ...classes,
    '## Rules outside the classes',
    'No preset changes these. They follow your tripwires, your allowlist and your own rules, or protect Perch itself.',
    ...CHECKS.filter((check) => !check.class).map(section),
  ].join('\n\n')
}

test('docs/rules.md describes the checks as they are', async () => {
  const path = join(ROOT, 'docs/rules.md')
  const options = { ...(await resolveConfig(path)), filepath: path }
  const wrapped = await format(page(), { ...options, proseWrap: 'always', printWidth: 120 })
  await expect(await format(wrapped, options)).toMatchFileSnapshot(path)
})
